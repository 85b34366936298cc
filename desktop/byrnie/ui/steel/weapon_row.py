"""One weapon's line on the After battle page: its odds, its dice and what they do to it."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from byrnie.ui.steel.fail_odds import CONDITION_TONES, fail_chances, fail_dice_text, outlook
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.inputs import FlagInput
from byrnie.ui.widgets.odds import OddsStrip
from byrnie.ui.widgets.rolling import DiceInput
from byrnie.ui.widgets.text import Label, literal, plain_tip, shortened
from byrnie_rules.dice import faces_for, faces_text, with_faces
from byrnie_rules.errors import InputError
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.settings import SteelRules
from byrnie_rules.steel.wear import Condition

LONGEST_NAME = 20


class WeaponRow(QObject):
    changed = Signal()

    def __init__(
        self, parent: QWidget, item: SteelItem, rules: SteelRules, fought: FlagInput
    ) -> None:
        super().__init__(parent)
        self.fought = fought
        # What the dice leave of it. None while it is not used, or its dice are missing or wrong.
        self.now: Condition | None = None
        self.problem = ""
        self.used, self.odds = FlagInput("Used"), OddsStrip()
        self.pool, self.dice, self.result = Label(tone=Tone.MUTED), DiceInput(), Label()
        self.widgets = (self.used, self.odds, self.pool, self.dice, self.result)
        width_of = self.dice.fontMetrics().horizontalAdvance
        self.dice.setPlaceholderText("")
        self.dice.setFixedWidth(width_of("10 10 10") + 24)
        self.result.setFixedWidth(width_of("▲ Still damaged") + 6)
        self.used.show_value(item.at_hand)
        self._describe(item, rules)
        self.dice.edited.connect(self._on_typing)
        for signal in (self.dice.textChanged, self.used.toggled, fought.toggled):
            signal.connect(self._show_result)

    def show_item(self, item: SteelItem, rules: SteelRules) -> None:
        if item.at_hand != self.item.at_hand:
            self.used.show_value(item.at_hand)
        if item != self.item or rules.settings != self.fail.rules.settings:
            self._describe(item, rules)

    def _describe(self, item: SteelItem, rules: SteelRules) -> None:
        self.item, self.fail = item, item.fail_roll(rules)
        mark = " ▲" if item.needs_care else ""
        self.used.setAccessibleName(f"{item.name} was used")
        self.used.setText(literal(shortened(item.title, LONGEST_NAME) + mark))
        self.used.setToolTip(
            plain_tip(f"{item.title}, {item.condition.value}. {outlook(self.fail)}")
        )
        self.odds.show_odds(fail_chances(self.fail))
        self.pool.setText(fail_dice_text(self.fail))
        self.pool.setToolTip(plain_tip(f"{self.pool.text()}: {item.fail_dice(rules).working}"))
        self.dice.setAccessibleName(f"Dice for {item.name}")
        self._show_result()

    @property
    def counts(self) -> bool:
        return self.used.value() and self.fought.value()

    @property
    def faces(self) -> tuple[int, ...] | None:
        """None while it waits for dice. A weapon with no Fail dice never waits."""
        return self.dice.faces or (None if self.fail.pool else ())

    def roll(self) -> None:
        if self.counts and not self.dice.text().strip():
            self.dice.setText(faces_text(faces_for(self.fail.roll)))

    def _on_typing(self) -> None:
        self.used.show_value(True)
        self.fought.show_value(True)

    def _show_result(self) -> None:
        self.now, self.problem = None, ""
        try:
            if self.counts and (faces := self.faces) is not None:
                self.now = with_faces(faces, self.fail.roll)[0]
        except InputError as error:
            self.problem = f"{self.item.name}: {error}"
        self.result.say(*self._words())
        self.result.setToolTip(plain_tip(self.problem))
        self.changed.emit()

    def _words(self) -> tuple[str, Tone]:
        if self.problem:
            return "Check the dice", Tone.MUTED if self.dice.hasFocus() else Tone.BAD
        if self.now is None:
            return "" if self.counts else "Not used", Tone.MUTED
        if self.now is Condition.DAMAGED and self.now is self.item.condition:
            return "▲ Still damaged", Tone.MUTED
        return self.now.marked, CONDITION_TONES[self.now]
