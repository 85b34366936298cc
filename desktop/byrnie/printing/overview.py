"""The GM's overview: everyone in one table, about eight to a page."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from byrnie.printing.blocks import Prose, Section, masthead
from byrnie.printing.flow import Content
from byrnie.printing.marks import ASIDE, BODY, INK, LARGE, NAME, SMALL, STRONG, Box
from byrnie.printing.table import Cells, Col, Subhead, Table
from byrnie.printing.text import Text, joined
from byrnie_rules.campaign import Campaign
from byrnie_rules.explained import Explained
from byrnie_rules.records import Character, Group, Side

ROW_HEIGHT = 72.0
TEXT, BOLD = BODY.at(9.2), STRONG.at(9.2)


class Overview(NamedTuple):
    columns: Sequence[Col]
    row: Callable[[Campaign, Any], Cells]


def who(character: Character, *more: Text) -> Text:
    return joined([NAME.at(11.5)(character.name), SMALL(character.player), *more], "\n")


def key_number(value: Explained) -> Box:
    return Box(28, 26, 4, LARGE.at(18 if len(str(value)) < 3 else 14)(value), colour=INK, weight=1)


def foe_notes(character: Character) -> Text:
    """A foe has no sheet on the table to read them from."""
    return ASIDE(character.notes) if character.side is not Side.PARTY else ""


def overview(
    campaign: Campaign, game: Overview, characters: Sequence[Character], gm: bool
) -> Content:
    groups = {group: [each for each in characters if each.group is group] for group in Group}
    rows: list[Cells | Subhead] = []
    for group, members in groups.items():
        if members and len(members) < len(characters):
            rows.append(Subhead(STRONG(group.label)))
        rows += [game.row(campaign, each) for each in members]
    secrets = [(each.name, each.gm_notes) for each in characters if gm and each.gm_notes]
    return [
        masthead(campaign, "GM's overview"),
        Table(game.columns, rows, ROW_HEIGHT, from_top=True, leeway=7)
        if rows
        else Prose("There is nobody here yet."),
        Section("GM-only notes", Table([Col("", 110, STRONG), Col()], secrets, from_top=True)),
    ]
