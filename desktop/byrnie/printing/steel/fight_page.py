"""The first page of a sheet: all that a fight needs, with the pools first."""

from byrnie.printing.blocks import Section, Tile, Tiles
from byrnie.printing.figures import NOTHING, figure, graded, spaced, track, working
from byrnie.printing.flow import Band, Block, Column, Content, Fallback, side_by_side
from byrnie.printing.marks import (
    BODY,
    FIGURE,
    INK,
    LABEL,
    LARGE,
    NAME,
    SMALL,
    STRONG,
    Box,
    field,
    pip,
    tick,
)
from byrnie.printing.sheet import Sheet
from byrnie.printing.steel import weapons
from byrnie.printing.steel.body import BodyFigure
from byrnie.printing.steel.dice_track import DICE_IN_A_ROW, DiceTrack
from byrnie.printing.table import Cells, Col, Subhead, Table, folded, middle
from byrnie.printing.text import Text, joined
from byrnie_rules.explained import Explained
from byrnie_rules.steel.attributes import Attribute
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Shield, Use
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.manoeuvres import OpenManoeuvre
from byrnie_rules.steel.profile import Pool, SteelProfile
from byrnie_rules.steel.traits import MOST_SPIRITUAL_ATTRIBUTES, MOST_SPIRITUAL_POINTS
from byrnie_rules.steel.wounds import Wound

SteelSheet = Sheet[SteelCharacter]

_WEAPON_COLUMNS = (
    Col("Weapon"),
    middle("Pool", 28, FIGURE, parted=True),
    middle("Length", 48, parted=True),
    *(middle("Swing", 32, FIGURE, parted=True), middle("Dmg", 40)),
    *(middle("Thrust", 34, FIGURE, parted=True), middle("Dmg", 30)),
    middle("DTN", 32, FIGURE, parted=True),
    middle("Fail roll", 54, parted=True),
    middle("Condition", 98, SMALL, parted=True),
)


def fight_page(sheet: SteelSheet, profile: SteelProfile) -> Content:
    return [
        side_by_side([_pools(sheet, profile)], [_spiritual(sheet)], shares=(1.6, 1)),
        DiceTrack(DICE_IN_A_ROW if sheet.blank else int(profile.combat_pool)),
        side_by_side([_attributes(sheet)], [_derived(sheet, profile)], shares=(1.6, 1)),
        _weapons(sheet, profile),
        _body_and_blows(sheet, profile),
    ]


def _body_and_blows(sheet: SteelSheet, profile: SteelProfile) -> Band:
    """A veteran's many pools and weapons leave less room, and the manoeuvres then come last."""
    harness, manoeuvres, table = profile.harness, _manoeuvres(sheet, profile), _wounds(sheet)
    av = {} if sheet.blank else {location: int(each) for location, each in harness.av.items()}
    hint = graded("AV by location", *(t.grade for each in harness.av.values() for t in each.terms))
    costs = [_penalty(sheet, each) for each in (harness.cp_penalty, harness.move_penalty)]
    columns = [Col(width=27), Col(style=SMALL)]
    wounds = Section("Wounds", table, hint="level = margin + damage − TO − AV")
    hurt, filler = [_tracks(sheet, profile), wounds], table.filler(*_NO_WOUND)

    def crowded() -> Content:
        figure = Section("Armour", BodyFigure(av, 0.74), hint=hint)
        across = Table(columns * 2, folded(costs, 2), 22, ruled=False)
        right = Column([Section("Penalties", across), *hurt], 2.45, filler)
        return [Band([Column([figure]), right]), manoeuvres]

    armour = Section("Armour", BodyFigure(av), Table(columns, costs, 22, ruled=False), hint=hint)
    return Band(
        [Column([armour]), Column([manoeuvres, *hurt], 2.45, filler)], if_crowded=Fallback(crowded)
    )


def _pools(sheet: SteelSheet, profile: SteelProfile) -> Block:
    pools = sorted(profile.bought_pools, key=lambda pool: pool is not profile.main_pool)
    rows = [_pool(pool, profile, first=pool is pools[0]) for pool in pools]
    if sheet.blank:
        rows = [(_dice_box("", first=not place), "", "") for place in range(3)]
    elif not rows:
        bare = profile.combat_pool
        rows = [(_dice_box(str(bare), first=True), ("Untrained\n", working(bare)), "")]
    other = "On foot" if sheet.character.in_saddle else "Mounted"
    columns = [middle("", 44), Col(style=SMALL), middle("", 44, LABEL)]
    rows = [(box, text, (f"{other}\n", more) if more else "") for box, text, more in rows]
    hint = "in the saddle" if sheet.character.in_saddle else ""
    if sheet.blank:
        hint = "Reflex or Aim + proficiency − penalties"
    return Section("Combat Pools", Table(columns, rows), hint=hint)


def _dice_box(dice: str, first: bool) -> Box:
    if first:
        return Box(39, 33, 5, LARGE.at(27 if len(dice) < 3 else 20)(dice), colour=INK, weight=1.3)
    return Box(30, 21, 4, LARGE.at(16)(dice))


def _pool(pool: Pool, profile: SteelProfile, first: bool) -> Cells:
    name = NAME.at(13 if first else 11)(pool.name)
    sort = SMALL("  missile") if pool.proficiency.missile else ""
    other = profile.pool(pool.proficiency, in_saddle=not profile.character.in_saddle)
    text = (name, sort, "\n", working(pool.dice))
    return (_dice_box(str(pool.dice), first), text, NAME(other.dice))


def _spiritual(sheet: SteelSheet) -> Block:
    def points(held: int) -> Text:
        return spaced(pip(n < held) for n in range(MOST_SPIRITUAL_POINTS))

    rows: list[Cells] = [
        (joined([STRONG(each.kind.label), each.wording], "  "), points(each.points))
        for each in sheet.character.spiritual
    ]
    rows += [("", points(0))] * ((MOST_SPIRITUAL_ATTRIBUTES if sheet.blank else 4) - len(rows))
    table = Table([Col(style=BODY.at(9)), Col(width=54)], rows, 17.4 if sheet.blank else 15.5)
    return Section("Spiritual Attributes", table, hint="add when they apply")


def _attributes(sheet: SteelSheet) -> Block:
    scores = sheet.character.attributes
    return Tiles([Tile(each.value, sheet.shown(str(scores[each]))) for each in Attribute])


def _derived(sheet: SteelSheet, profile: SteelProfile) -> Block:
    numbers = (profile.reflex, profile.aim, profile.knockdown, profile.knockout, profile.move)
    return Tiles([Tile(each.label, sheet.shown(str(each))) for each in numbers])


def _weapons(sheet: SteelSheet, profile: SteelProfile) -> Block:
    rows = [_weapon(item, profile) for item in profile.weapons]
    rows += [_shield(i, i.figures) for i in profile.items if isinstance(i.figures, Shield)]
    spare = [""] * (len(_WEAPON_COLUMNS) - 1) + [weapons.condition_boxes(None)]
    table = Table(
        _WEAPON_COLUMNS,
        sheet.with_spare(rows, spare, least=min(max(len(rows) + 1, 4), 5), blank=5),
        19,
    )
    hint = "damage includes ST; c cut, p puncture, b blunt; +X adds Shock"
    return Section("Weapons and shields", table, hint=hint)


def _named(item: SteelItem, *more: Text) -> Text:
    name = NAME(weapons.name_of(item))
    sort = SMALL(weapons.sort_of(item))
    return joined([joined([name, sort], "  "), *more], "\n")


def _weapon(item: SteelItem, profile: SteelProfile) -> Cells:
    st, pool, weapon = profile.character.attributes.st, profile.weapon_pool(item), item.weapon
    assert weapon
    shot: Text = ""
    if Use.MISSILE in weapon.tns:
        reach = (", ", figure(weapon, "missile_range")) if weapon.missile_range else ""
        hit = ("Missile TN ", weapons.tn(item, Use.MISSILE))
        shot = (hit, ", damage ", _damage(item, Use.MISSILE, st), reach)
    return (
        _named(item, shot),
        str(pool.dice) if pool else NOTHING,
        figure(weapon, "length") if weapon.length else NOTHING,
        *(weapons.tn(item, Use.SWING), _damage(item, Use.SWING, st)),
        *(weapons.tn(item, Use.THRUST), _damage(item, Use.THRUST, st)),
        weapons.tn(item, Use.DEFENCE),
        weapons.fail_roll(item, profile.rules),
        weapons.condition_boxes(item.condition) if item.wears_out or item.needs_care else "",
    )


def _damage(item: SteelItem, use: Use, st: int) -> Text:
    if not item.weapon or use not in item.weapon.attacks:
        return ""
    return graded(item.weapon.damage_text(use, st), item.weapon.grade_of(f"{use.value}_dm"))


def _shield(item: SteelItem, shield: Shield) -> Cells:
    missiles = ("DTN ", figure(shield, "missile_tn"), " against missiles")
    return (_named(item), *[""] * 6, figure(shield, "defence_tn"), "", missiles)


def _penalty(sheet: SteelSheet, penalty: Explained) -> Cells:
    box = field(22, 18, None if sheet.blank else FIGURE(penalty))
    return (box, joined([STRONG(penalty.label), working(penalty)], "\n"))


def _manoeuvres(sheet: SteelSheet, profile: SteelProfile) -> Block:
    rows: list[Cells | Subhead] = []
    lists = [(pool.name, profile.manoeuvres(pool)) for pool in profile.bought_pools]
    for name, manoeuvres in lists:
        if manoeuvres:
            rows += [Subhead(STRONG.at(9)(name)), *folded([_cost(m) for m in manoeuvres], 3)]
    if sheet.blank:
        rows += [()] * 4
    rows.append(Subhead((STRONG.at(9)("Evasions"), SMALL("  cost the CP penalty"))))
    rows += folded([_cost(each, sheet.blank) for each in profile.evasions], 3)
    columns = [Col(style=BODY.at(9)), Col(width=32, style=STRONG)]
    table = Table(columns * 3, rows, 15 if sheet.blank else 12.5)
    return Section("Manoeuvres", table, hint="cost in dice (in brackets, to close the range too)")


def _cost(manoeuvre: OpenManoeuvre, blank: bool = False) -> Cells:
    name = joined([manoeuvre.name, SMALL(manoeuvre.note)], SMALL(", "))
    closing = "" if manoeuvre.closing_cost is None else SMALL(f" ({manoeuvre.closing_cost})")
    return (name, "" if blank else (graded(str(manoeuvre.cost), manoeuvre.grade), closing))


def _tracks(sheet: SteelSheet, profile: SteelProfile) -> Block:
    character, fatigue = sheet.character, int(profile.fatigue)
    ht, en = (10, 12) if sheet.blank else (character.attributes.ht, character.attributes.en)
    sleep = SMALL(f"\n{character.unrested} of it from missed sleep") if character.unrested else ""
    rows = [
        ("Fatigue", (track(max(12, fatigue), en, 12, fatigue), sleep), *_running(profile.pain)),
        ("HT lost", track(ht, ht, 12, character.ht_lost), *_running(profile.blood_loss)),
    ]
    columns = [Col("", 42, STRONG), Col(), Col("", 56, STRONG, align=1), Col(width=68, align=1)]
    return Section("Fatigue, Pain and bleeding", Table(columns, rows, 19, ruled=False))


def _running(value: Explained) -> Cells:
    """A total that changes in play: what it is now, with room for what it becomes."""
    return (value.label, (NAME(value), "  ", field(44)) if value.total else field(61))


_NO_WOUND: Cells = (*[""] * 6, tick())


def _wounds(sheet: SteelSheet) -> Table:
    columns = [
        Col("Location"),
        middle("Type", 46, parted=True),
        *(middle(title, 34, STRONG, parted=True) for title in ("Level", "Shock", "Pain")),
        middle("Blood Loss", 48, STRONG, parted=True),
        middle("Stanched", 44, parted=True),
    ]
    rows = [_wound(each) for each in sheet.character.wounds]
    return Table(columns, [*rows, _NO_WOUND], 16.5)


def _wound(wound: Wound) -> Cells:
    figures = (graded(str(n), wound.grade) for n in (wound.shock, wound.pain, wound.blood_loss))
    place = joined([wound.place.label, SMALL(wound.effect)], "  ")
    return (place, wound.damage.label, str(wound.level), *figures, tick(wound.stanched))
