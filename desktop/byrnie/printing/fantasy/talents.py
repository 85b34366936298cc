"""A sheet's spells, turning, magic items, and the abilities of race and class."""

from byrnie.printing.blocks import Prose, Section, Tile, Tiles
from byrnie.printing.figures import spaced, tally
from byrnie.printing.flow import Block
from byrnie.printing.marks import BODY, FIGURE, SMALL, STRONG, tick
from byrnie.printing.table import PAD, Cells, Col, Subhead, Table, middle
from byrnie.printing.text import Text, joined, wrap
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.turning import turnable
from byrnie_rules.wording import counted

MOST_USES_BOXED = 30
_ROOM_FOR_USES = 160.0


def prepared_spells(profile: FantasyProfile, blank: bool) -> Block:
    spells, slots = profile.character.spells, dict(enumerate(profile.spell_slots, 1))
    rows: list[Cells | Subhead] = [("", spaced([tick()] * 3)) for _ in range(8 * blank)]
    for level in sorted({*slots, *(each.level for each in spells if each.slots)}):
        has = SMALL(f"   {counted(slots.get(level, 0), 'slot')}")
        rows.append(Subhead((STRONG(f"Level {level}"), has)))
        rows += [
            (BODY.at(10)(each.name), tally(each.slots, each.cast))
            for each in spells
            if each.level == level and each.slots
        ]
        rows += [("", tally(1))] * min(slots.get(level, 0) - profile.prepared(level), 2)
    table = Table([Col(style=SMALL), Col(width=54, align=1)], rows, 15)
    return Section("Spells", table, hint="a box for each one prepared")


def spellbook(profile: FantasyProfile) -> Block:
    columns = [
        Col("Spell", 96, STRONG),
        middle("Level", 28),
        Col("Range", 62, SMALL),
        Col("Duration", 62, SMALL),
        Col("Effect", style=SMALL),
    ]
    rows = [
        (it.name, str(it.level), it.range, it.duration, joined([it.effect, it.notes], "\n"))
        for it in sorted(profile.character.spells, key=lambda it: it.level)
    ]
    return Section("Spellbook", Table(columns, rows, 15, from_top=True, leeway=4))


def turning(profile: FantasyProfile) -> Block:
    needs = turnable(profile)
    tiles = [Tile(undead.label, need) for undead, need in needs.items()]
    rows = (Tiles(tiles[at : at + 5], FIGURE) for at in range(0, len(tiles), 5))
    certain = "" if all(map(str.isdigit, needs.values())) else "; T turns, D also damages"
    return Section("Turn undead", *rows, hint=f"reach this on a d20{certain}")


def special_abilities(profile: FantasyProfile) -> Block:
    notes = (
        Prose((STRONG.at(9.2)(f"{each.name}. "), each.effect), BODY.at(9.2), above=3)
        for each in profile.special_abilities
    )
    return Section("Special abilities", *notes)


def use_boxes(item: FantasyItem, size: float = 7) -> Text:
    """One for each charge, or for each of a stack of potions."""
    uses = item.count if item.charges is None else item.charges
    return tally(uses, size=size) if 0 < uses <= MOST_USES_BOXED else f"{uses:,} left"


def magic_to_use(profile: FantasyProfile) -> Block:
    usable = (item for item in profile.items if item.can_be_used and item.ready)
    rows = [(item.full_name, use_boxes(item)) for item in usable]
    widest = max((wrap(boxes, BODY, _ROOM_FOR_USES)[0].width for _, boxes in rows), default=0)
    table = Table([Col(style=STRONG), Col(width=widest + 2 * PAD + 1, align=1)], rows, 17, leeway=6)
    return Section("Magic to use", table, hint="a box for each use")
