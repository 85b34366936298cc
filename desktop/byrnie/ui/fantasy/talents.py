"""The Sheet tab's cards for turning undead, and for the abilities of race and class."""

from fractions import Fraction
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from byrnie.ui.desk import Desk
from byrnie.ui.tokens import TIGHT, px
from byrnie.ui.widgets.cells import Cell
from byrnie.ui.widgets.chips import Chips
from byrnie.ui.widgets.layout import Button, Card, column, empty
from byrnie.ui.widgets.text import Label, shortened
from byrnie_rules.fantasy.callings import SpecialAbility
from byrnie_rules.fantasy.d20 import D20
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.turning import ALWAYS, DESTROYS, TURN_UNDEAD, turnable
from byrnie_rules.wording import percent

_CERTAIN = {ALWAYS: "Always turned.", DESTROYS: "Always turned, and damaged by 1d8 a level."}


class TurningCard(Card):
    def __init__(self, desk: Desk) -> None:
        self.chips = Chips("Turn undead")
        roll = Button(
            "Roll…", partial(desk.go, "checks", TURN_UNDEAD.key), picture="checks", quiet=True
        )
        roll.setAccessibleName("Roll to turn undead")
        super().__init__("Turn undead", self.chips, None, beside=roll)

    def show_profile(self, profile: FantasyProfile) -> None:
        needs = turnable(profile).items()
        self.chips.show_chips([Cell(f"{it.label} {need}", tip=_odds(need)) for it, need in needs])
        self.setVisible(bool(needs))


def _odds(need: str) -> str:
    if need in _CERTAIN:
        return _CERTAIN[need]
    chance = Fraction(sum(face >= int(need) for face in D20), len(D20))
    return f"{need} or more on a d20: {percent(chance)}."


class SpecialAbilitiesCard(Card):
    def __init__(self) -> None:
        self._shown: list[SpecialAbility] = []
        self.lines = column(gap=TIGHT)
        super().__init__("Special abilities", self.lines, None)

    def show_profile(self, profile: FantasyProfile) -> None:
        if profile.special_abilities != self._shown:
            self._shown = profile.special_abilities
            empty(self.lines)
            grid = QGridLayout()
            grid.setColumnStretch(1, 1)
            grid.setVerticalSpacing(px(TIGHT))
            self.lines.addLayout(grid)
            for down, each in enumerate(self._shown):
                name = Label(shortened(each.name, 24), bold=True)
                grid.addWidget(name, down, 0, Qt.AlignmentFlag.AlignTop)
                grid.addWidget(Label(each.effect, wrap=True), down, 1)
        self.setVisible(bool(self._shown))
