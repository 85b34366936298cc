"""A dialog for several pools at once. Each can be typed, or left for the program to roll."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFormLayout

from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.layout import column, scrolling
from byrnie.ui.widgets.odds import Chance
from byrnie.ui.widgets.rolling import DiceInput
from byrnie.ui.widgets.text import Label, hint, shortened
from byrnie_rules.errors import InputError
from byrnie_rules.odds import mean
from byrnie_rules.steel.pool import PlannedRoll, roll_odds, success_odds
from byrnie_rules.steel.settings import SteelRules
from byrnie_rules.wording import percent

_TONES = {"success": Tone.GOOD, "failure": Tone.WARNING, "botch": Tone.BAD}


def pool_chances(wanted: PlannedRoll, rules: SteelRules) -> list[Chance]:
    odds = roll_odds(wanted.pool, wanted.tn, rules)
    return [Chance(key.capitalize(), chance, _TONES[key]) for key, chance in odds.items()]


class RollsDialog(Dialog):
    """`finish` gets all the faces, in the order of `wanted`, and may return a report."""

    def __init__(
        self,
        owner: QObject,
        name: str,
        lead: str,
        wanted: Sequence[PlannedRoll],
        finish: Callable[[Sequence[int]], str | None],
    ) -> None:
        super().__init__(owner, name, "Roll the rest" if wanted else "OK")
        self._finish = finish
        self.inputs = [(each, DiceInput(each.label)) for each in wanted if each.pool]
        form = QFormLayout()
        for each, dice in self.inputs:
            odds = success_odds(each.pool, each.tn)
            form.addRow(Label(str(replace(each, label=shortened(each.label, 40)))), dice)
            some, average = percent(1 - odds[0]), float(mean(odds))
            form.addRow(hint(f"At least one success {some}, on average {average:.1f}"))
        if self.inputs:
            self.lay_out(Label(lead, wrap=True), (scrolling(column(form, None)), 1))
            self.inputs[0][1].setFocus()
            self.resize(560, min(170 + 52 * len(self.inputs), 600))
        else:
            self.lay_out(Label(lead, wrap=True))

    def submit(self) -> str | None:
        faces = [face for wanted, dice in self.inputs for face in _faces(wanted, dice)]
        return self._finish(faces)


def _faces(wanted: PlannedRoll, typed: DiceInput) -> tuple[int, ...]:
    try:
        return typed.run(lambda dice: dice.pool(wanted.pool, wanted.tn))
    except InputError as error:
        raise InputError(f"{wanted.label}: {error}") from None
