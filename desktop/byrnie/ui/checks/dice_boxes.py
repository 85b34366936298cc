"""A box for each throw of a check, which says how many dice it takes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from byrnie.ui.tokens import FIELD_WIDTH, ROOMY, SMALL, TIGHT, Tone, px
from byrnie.ui.widgets.inputs import LineInput
from byrnie.ui.widgets.layout import Button, Card, column, holding, row
from byrnie.ui.widgets.rolling import DiceInput
from byrnie.ui.widgets.text import FittedLabel, Label, plain_tip
from byrnie_rules.errors import InputError
from byrnie_rules.throws import Entry, Throw
from byrnie_rules.wording import counted

LABEL_WIDTH = FIELD_WIDTH * 3 // 4


class ThrowBox(QWidget):
    """The faces of one throw, or for a pool its successes instead."""

    def __init__(self, label_width: int = LABEL_WIDTH) -> None:
        super().__init__()
        self.throw = Throw(0, 6)
        self.name, self.how_many = FittedLabel(bold=True), Label(tone=Tone.MUTED, scale=SMALL)
        self.faces, self.successes = DiceInput(), LineInput("Successes", "successes")
        self.successes.setToolTip(plain_tip("How many, in place of the faces. Type b for a botch."))
        self.successes.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.successes.setFixedWidth(self.fontMetrics().horizontalAdvance("successes") + px(ROOMY))
        self._counted = holding(row(Label("or", Tone.MUTED), self.successes))
        self.faces.textEdited.connect(self.successes.clear)
        self.successes.textEdited.connect(self.faces.clear)
        label = holding(column(self.name, self.how_many, gap=0), label_width)
        self.setLayout(row(label, (self.faces, 1), self._counted))

    def ask_for(self, name: str, throw: Throw, alone: bool) -> None:
        self.throw = throw
        self.name.setText(name)
        self.how_many.setText(str(throw))
        self.faces.setPlaceholderText(f"Type {counted(throw.count, 'face')}")
        self.faces.setAccessibleName("Real dice" if alone else f"Dice: {name}")
        self.faces.setAccessibleDescription(str(throw))
        self.successes.setAccessibleName("Successes" if alone else f"Successes: {name}")
        self._counted.setVisible(throw.tn is not None)

    @property
    def typed(self) -> bool:
        return bool(self.throw.count and (self.faces.text() + self.successes.text()).strip())

    def entry(self) -> Entry:
        if not self.typed:
            return None
        if self.successes.text().strip():
            with self._refusing(self.successes):
                return self.throw.tally(self.successes.text())
        with self._refusing(self.faces):
            return self.throw.read(self.faces.faces or ())

    @contextmanager
    def _refusing(self, field: LineInput) -> Iterator[None]:
        """What is refused stays selected, to be typed over."""
        try:
            yield
        except InputError as error:
            field.setFocus()
            field.selectAll()
            raise InputError(f"{self.name.text()}: {error}") from None

    def clear(self) -> None:
        self.faces.clear()
        self.successes.clear()


class DiceCard(Card):
    rolled = Signal()

    def __init__(self) -> None:
        self.button, self._rows = Button("Roll", picture="checks", main=True), column(gap=TIGHT)
        self._none = Label("There is nothing to roll.", Tone.MUTED)
        super().__init__("Your dice, or Byrnie's", self._rows, self._none, beside=self.button)
        self.boxes: list[ThrowBox] = []
        self._asked = 0
        self.button.clicked.connect(self.rolled)

    def ask_for(self, throws: Sequence[tuple[str, Throw]]) -> None:
        while len(self.boxes) < len(throws):
            self._add_box()
        self._asked, real = len(throws), sum(bool(throw.count) for _, throw in throws)
        for place, box in enumerate(self.boxes):
            name, throw = throws[place] if place < len(throws) else ("", Throw(0, 6))
            box.ask_for(name, throw, alone=real == 1)
            box.setVisible(bool(throw.count))
        self._none.setVisible(not real)
        self._name_the_button()

    def _add_box(self) -> None:
        box = ThrowBox()
        for field in (box.faces, box.successes):
            field.returnPressed.connect(self.button.click)
            field.textChanged.connect(self._name_the_button)
        self.boxes.append(box)
        self._rows.addWidget(box)

    def _name_the_button(self) -> None:
        typed = [box.typed for box in self.boxes if box.throw.count]
        self.button.setText(
            "Roll" if not any(typed) else "Use these" if all(typed) else "Roll the rest"
        )

    def entries(self) -> list[Entry]:
        return [box.entry() for box in self.boxes[: self._asked]]

    def clear(self) -> None:
        for box in self.boxes:
            box.clear()

    def enter(self) -> None:
        next((box.faces for box in self.boxes if box.throw.count), self.button).setFocus()
