"""One character or foe in the GM's overview."""

from byrnie.printing.fantasy.arms import to_hit
from byrnie.printing.fantasy.fight_page import MOST_BOXES
from byrnie.printing.figures import grid, tally, unbroken
from byrnie.printing.marks import SMALL
from byrnie.printing.overview import BOLD, TEXT, Overview, foe_notes, key_number, who
from byrnie.printing.table import Cells, Col, middle
from byrnie.printing.text import Text, joined
from byrnie_rules.campaign import Campaign
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.profile import FantasyProfile


def _row(campaign: Campaign, character: FantasyCharacter) -> Cells:
    profile = FantasyProfile.of(campaign, character)
    block = profile.block
    numbers: list[tuple[str, object]] = [("Move", profile.move)]
    if block:
        numbers += [("HD", profile.hit_dice), ("Morale", block.morale)]
    else:
        numbers += profile.attributes.items()
    attacks = [
        (BOLD(unbroken(each.name)), "\xa0\xa0", to_hit(each.bonus), f",\xa0{each.damage}")
        for each in profile.attacks
    ]
    shields = ", ".join(item.title for item in profile.items if item.shield and item.ready)
    kit = joined([shields, BOLD("in the shield wall") if profile.in_wall else ""], ", ")
    saves = ((BOLD(save), "  ", key.label.split()[0]) for key, save in profile.saves.items())
    return (
        who(character, "" if block else TEXT(profile.in_brief)),
        key_number(profile.ac),
        joined(
            [
                grid(numbers, 27),
                joined(attacks, "\n" if len(attacks) < 4 else "    "),
                kit,
                foe_notes(character),
            ],
            "\n",
        ),
        joined(saves, "\n"),
        _hit_points(character),
    )


def _hit_points(character: FantasyCharacter) -> Text:
    full = character.max_hp
    boxes = tally(full, character.hp_lost, 6.5) if full <= MOST_BOXES / 2 else ""
    return joined([(BOLD.at(12)(character.hp), f" of {full}"), boxes], "\n")


OVERVIEW = Overview(
    [
        Col("Who"),
        middle("AC", 36),
        Col("Abilities and attacks", 228, TEXT),
        Col("Saves", 58, SMALL, parted=True),
        Col("Hit points", 90, SMALL, parted=True),
    ],
    _row,
)
