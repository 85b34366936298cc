"""Wherever the program can roll, the user can type the faces instead."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from byrnie.actions.check_setup import RolledAction
from byrnie.storage.edit import Edit
from byrnie.ui.desk import Desk
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import LineInput
from byrnie.ui.widgets.layout import Button, Part, row
from byrnie.ui.widgets.text import Label
from byrnie_rules.dice import Dice, RolledDice, parse_faces, with_faces
from byrnie_rules.errors import InputError

T = TypeVar("T")


class DiceInput(LineInput):
    def __init__(self, name: str = "Real dice") -> None:
        super().__init__(name, "Real dice, such as 7 3")

    @property
    def faces(self) -> tuple[int, ...] | None:
        """None while nothing is typed."""
        return parse_faces(self.text()) if self.text().strip() else None

    def run(self, rule: Callable[[Dice], T]) -> T:
        """On the typed faces, or else on dice that the program rolls."""
        try:
            faces = self.faces
            return rule(RolledDice()) if faces is None else with_faces(faces, rule)
        except InputError:
            # What is refused stays selected, to be typed over.
            self.selectAll()
            QTimer.singleShot(0, self, self.setFocus)
            raise


class Roller(QWidget):
    """A field for real dice, and the button that uses them or rolls."""

    rolled = Signal()

    def __init__(self, text: str = "Roll") -> None:
        super().__init__()
        self.dice = DiceInput()
        self.button = Button(text, self.rolled.emit, picture="checks", main=True)
        self.dice.returnPressed.connect(self.button.click)
        self.dice.textChanged.connect(
            lambda typed: self.button.setText("Use these" if typed.strip() else text)
        )
        self.setLayout(row((self.dice, 1), self.button))

    def commit(self, desk: Desk, action: RolledAction) -> Edit:
        """Raises, for the caller to show beside the dice."""
        edit = desk.commit(lambda campaign: self.dice.run(lambda dice: action(campaign, dice)))
        self.dice.clear()
        return edit


class RollDialog(Dialog):
    """One roll that changes the campaign. It stays open to show what happened."""

    committed = Signal(str)

    def __init__(
        self, desk: Desk, name: str, lead: str, action: RolledAction, *parts: Part
    ) -> None:
        super().__init__(desk, name, "Roll")
        self._desk, self._action = desk, action
        self.lead = Label(lead, wrap=True)
        self.dice = DiceInput()
        self.dice.textChanged.connect(
            lambda typed: self.ok.setText("Use these" if typed else "Roll")
        )
        self.lay_out(self.lead, *parts, self.dice)
        self.dice.setFocus()

    def submit(self) -> str:
        edit = self._desk.commit(lambda c: self.dice.run(lambda dice: self._action(c, dice)))
        self.committed.emit(edit.news)
        return edit.news
