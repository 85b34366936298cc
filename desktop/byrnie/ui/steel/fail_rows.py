"""The after-battle rows: who fought, which weapons they used, and each weapon's Fail roll."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from byrnie.ui.steel.fail_odds import CONDITION_TONES, fail_chances, fail_dice_text, outlook
from byrnie.ui.theme import Tone
from byrnie.ui.widgets.inputs import FlagInput
from byrnie.ui.widgets.layout import Rule, empty, row
from byrnie.ui.widgets.odds import OddsStrip
from byrnie.ui.widgets.rolling import DiceInput
from byrnie.ui.widgets.text import Label, literal, plain_tip, shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import faces_for, faces_text, with_faces
from byrnie_rules.errors import InputError
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.settings import SteelRules
from byrnie_rules.steel.weapons_used import weapons_to_roll
from byrnie_rules.steel.wear import Condition


class WeaponRow(QObject):
    changed = Signal()

    def __init__(
        self, parent: QWidget, item: SteelItem, rules: SteelRules, fought: FlagInput
    ) -> None:
        super().__init__(parent)
        self.item, self.fail, self.fought = item, item.fail_roll(rules), fought
        self.used = FlagInput(f"{item.name} was used")
        mark = " ▲" if item.needs_care else ""
        self.used.setText(literal(shortened(item.title, 22) + mark))
        self.used.setToolTip(
            plain_tip(f"{item.title}, {item.condition.value}. {outlook(self.fail)}")
        )
        self.used.show_value(item.at_hand)
        self.odds = OddsStrip()
        self.odds.show_odds(fail_chances(self.fail))
        self.dice = DiceInput(f"Dice for {item.name}")
        self.dice.setPlaceholderText("")
        self.pool = Label(fail_dice_text(self.fail), Tone.MUTED)
        self.pool.setToolTip(
            plain_tip(f"{fail_dice_text(self.fail)}: {item.fail_dice(rules).working}")
        )
        self.dice.setFixedWidth(self.dice.fontMetrics().horizontalAdvance("10 10 10") + 24)
        self.result = Label()
        self.result.setMinimumWidth(
            self.result.fontMetrics().horizontalAdvance("▲ Still damaged") + 6
        )
        self.dice.edited.connect(self._on_typing)
        for signal in (self.dice.textChanged, self.used.toggled, fought.toggled):
            signal.connect(self._show_result)

    @property
    def counts(self) -> bool:
        return self.used.value() and self.fought.value()

    @property
    def faces(self) -> tuple[int, ...] | None:
        """None while it waits for dice. A weapon with no Fail dice never waits."""
        return self.dice.faces or (None if self.fail.pool else ())

    def outcome(self) -> Condition | None:
        faces = self.faces
        return None if faces is None else with_faces(faces, self.fail.roll)[0]

    def roll(self) -> None:
        if self.counts and not self.dice.text().strip():
            self.dice.setText(faces_text(faces_for(self.fail.roll)))

    def _on_typing(self) -> None:
        self.used.show_value(True)
        self.fought.show_value(True)

    def _show_result(self) -> None:
        self.result.setToolTip("")
        try:
            now = self.outcome() if self.counts else None
        except InputError as error:
            self.result.say("Check the dice", Tone.MUTED if self.dice.hasFocus() else Tone.BAD)
            self.result.setToolTip(plain_tip(str(error)))
        else:
            self.result.say(*self._words(now))
        self.changed.emit()

    def _words(self, now: Condition | None) -> tuple[str, Tone]:
        if now is None:
            return "" if self.counts else "Not used", Tone.MUTED
        if now is Condition.DAMAGED and now is self.item.condition:
            return "▲ Still damaged", Tone.MUTED
        return now.marked, CONDITION_TONES[now]


class FailRows(QWidget):
    """What is ticked and typed survives changes to the campaign."""

    changed = Signal()
    # Enter was pressed in this row's dice.
    entered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.fought: dict[str, FlagInput] = {}
        self.rows: list[WeaponRow] = []
        self._shown: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setVerticalSpacing(3)
        self._grid.setHorizontalSpacing(10)
        self._grid.setColumnStretch(2, 1)

    def show_party(self, campaign: Campaign) -> None:
        party = [(each, weapons_to_roll(campaign, each)) for each in campaign.party(SteelCharacter)]
        shown = [(each.id, each.name, weapons) for each, weapons in party], campaign.rules.settings
        if shown == self._shown:
            return
        self._shown = shown
        fought = {key: box.value() for key, box in self.fought.items()}
        typed = {each.item.id: (each.used.value(), each.dice.text()) for each in self.rows}
        self._build(party, campaign.rules)
        for key, box in self.fought.items():
            box.show_value(fought.get(key, True))
        for each in self.rows:
            used, text = typed.get(each.item.id, (each.item.at_hand, ""))
            each.used.show_value(used)
            each.dice.setText(text)
            each.dice.textChanged.emit(text)

    def _build(
        self, party: Sequence[tuple[SteelCharacter, list[SteelItem]]], rules: SteelRules
    ) -> None:
        empty(self._grid)
        for old in self.rows:
            old.deleteLater()
        self.fought, self.rows = {}, []
        self._add_titles()
        down = 1
        for member, weapons in party:
            box = self.fought[member.id] = FlagInput(f"{member.name} fought")
            box.setText(literal(shortened(member.name, 22)))
            box.toggled.connect(self.changed)
            self._grid.addWidget(Rule(), down, 0, 1, 6)
            down += 1
            self._grid.addWidget(box, down, 0)
            if not weapons:
                self._grid.addWidget(Label("No unbroken weapon", Tone.MUTED), down, 1, 1, 2)
            for place, item in enumerate(weapons):
                self._add_row(WeaponRow(self, item, rules, box), down + place)
            down += max(len(weapons), 1)

    def _add_titles(self) -> None:
        for across, text in {
            0: "Fought",
            1: "Used",
            3: "Fail roll",
            4: "Dice",
            5: "Result",
        }.items():
            self._grid.addWidget(Label(text, Tone.MUTED, scale=0.9), 0, across)
        odds = [Label(each.label, tone, scale=0.9) for each, tone in CONDITION_TONES.items()]
        for label in odds:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.addLayout(row(*((label, 1) for label in odds), gap=0), 0, 2)

    def _add_row(self, weapon: WeaponRow, down: int) -> None:
        for across, widget in enumerate(
            (weapon.used, weapon.odds, weapon.pool, weapon.dice, weapon.result), 1
        ):
            self._grid.addWidget(widget, down, across)
        weapon.changed.connect(self.changed)
        weapon.dice.returnPressed.connect(lambda: self.entered.emit(weapon))
        self.rows.append(weapon)

    @property
    def counted(self) -> list[WeaponRow]:
        return [each for each in self.rows if each.counts]
