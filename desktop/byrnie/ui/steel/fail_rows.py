"""The after-battle rows: who fought, which weapons they used, and each weapon's Fail roll."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pydantic import Field
from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from byrnie.ui.steel.fail_odds import CONDITION_TONES
from byrnie.ui.steel.weapon_row import LONGEST_NAME, WeaponRow
from byrnie.ui.theme import font
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.inputs import FlagInput
from byrnie.ui.widgets.layout import Rule, holding, row
from byrnie.ui.widgets.text import Label, literal, plain_tip, shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.model import Model
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.settings import SteelRules, rules_of
from byrnie_rules.steel.weapons_used import weapons_to_roll


class Marks(Model):
    """Where the rows differ from a fresh form, by the ids of characters and weapons."""

    absent: tuple[str, ...] = ()
    used: dict[str, bool] = Field(default_factory=dict)
    dice: dict[str, str] = Field(default_factory=dict)


class Fighter:
    """One member's tick, and the rows of their weapons."""

    def __init__(self) -> None:
        self.rule, self.fought = Rule(), FlagInput("Fought")
        self.unarmed = Label("No unbroken weapon", Tone.MUTED)
        self.widgets = (self.rule, self.fought, self.unarmed)
        self.fought.show_value(True)
        self.rows: dict[str, WeaponRow] = {}

    def show_name(self, name: str) -> None:
        self.fought.setAccessibleName(f"{name} fought")
        self.fought.setText(literal(shortened(name, LONGEST_NAME)))
        self.fought.setToolTip(plain_tip(name))


class FailRows(QWidget):
    """Rows are kept from one change of the campaign to the next, with what is ticked and typed."""

    changed = Signal()
    # Enter was pressed in this row's dice.
    entered = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.fighters: dict[str, Fighter] = {}
        self.rows: list[WeaponRow] = []
        self._arranged: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 4, 0)
        self._grid.setVerticalSpacing(3)
        self._grid.setHorizontalSpacing(10)
        self._grid.setColumnStretch(2, 1)
        self.everyone = FlagInput("Everyone fought")
        self.everyone.setText("Fought")
        self.everyone.setToolTip("Ticks or unticks everyone.")
        self.everyone.setFont(font(0.9))
        self.everyone.edited.connect(self._tick_everyone)
        self._add_titles()
        self._title_count = self._grid.count()
        self.changed.connect(self._show_everyone)

    @property
    def fought(self) -> list[str]:
        return [key for key, each in self.fighters.items() if each.fought.value()]

    @property
    def counted(self) -> list[WeaponRow]:
        return [each for each in self.rows if each.counts]

    @property
    def marks(self) -> Marks:
        return Marks(
            absent=tuple(key for key, each in self.fighters.items() if not each.fought.value()),
            used={r.item.id: r.used.value() for r in self.rows if r.used.value() != r.item.at_hand},
            dice={r.item.id: r.dice.text() for r in self.rows if r.dice.text()},
        )

    def show_marks(self, marks: Marks) -> None:
        with self._as_one_change():
            for key, fighter in self.fighters.items():
                fighter.fought.show_value(key not in marks.absent)
            for each in self.rows:
                each.used.show_value(marks.used.get(each.item.id, each.item.at_hand))
                each.dice.show_value(marks.dice.get(each.item.id, ""))

    def roll_all(self) -> None:
        with self._as_one_change():
            for each in self.rows:
                each.roll()

    def show_party(self, campaign: Campaign) -> None:
        party = {member.id: member for member in campaign.party(SteelCharacter)}
        with self._as_one_change():
            for key in self.fighters.keys() - party.keys():
                self._show_weapons(self.fighters[key], [], rules_of(campaign))
                _discard(self.fighters[key].widgets)
            self.fighters = {key: self.fighters.get(key) or self._new_fighter() for key in party}
            for key, fighter in self.fighters.items():
                fighter.show_name(party[key].name)
                self._show_weapons(
                    fighter, weapons_to_roll(campaign, party[key]), rules_of(campaign)
                )
            self.rows = [r for each in self.fighters.values() for r in each.rows.values()]
            order = [(key, list(each.rows)) for key, each in self.fighters.items()]
            if order != self._arranged:
                self._arranged = order
                self._arrange()

    @contextmanager
    def _as_one_change(self) -> Iterator[None]:
        with QSignalBlocker(self):
            yield
        self.changed.emit()

    def _new_fighter(self) -> Fighter:
        fighter = Fighter()
        fighter.fought.toggled.connect(self.changed)
        return fighter

    def _show_weapons(
        self, fighter: Fighter, weapons: Sequence[SteelItem], rules: SteelRules
    ) -> None:
        old, fighter.rows = fighter.rows, {}
        for item in weapons:
            weapon = old.pop(item.id, None) or self._new_row(item, rules, fighter)
            weapon.show_item(item, rules)
            fighter.rows[item.id] = weapon
        for weapon in old.values():
            _discard(weapon.widgets)
            weapon.deleteLater()

    def _new_row(self, item: SteelItem, rules: SteelRules, fighter: Fighter) -> WeaponRow:
        weapon = WeaponRow(self, item, rules, fighter.fought)
        weapon.changed.connect(self.changed)
        weapon.dice.returnPressed.connect(lambda: self.entered.emit(weapon))
        return weapon

    def _arrange(self) -> None:
        # Hidden meanwhile, or Qt would lay out the whole grid again for each widget that appears.
        focused = self.window().focusWidget()
        self.hide()
        while self._grid.count() > self._title_count:
            self._grid.takeAt(self._grid.count() - 1)
        down = 1
        for fighter in self.fighters.values():
            self._grid.addWidget(fighter.rule, down, 0, 1, 6)
            self._grid.addWidget(fighter.fought, down + 1, 0)
            self._grid.addWidget(fighter.unarmed, down + 1, 1, 1, 2)
            fighter.unarmed.setVisible(not fighter.rows)
            for place, weapon in enumerate(fighter.rows.values(), down + 1):
                for across, widget in enumerate(weapon.widgets, 1):
                    self._grid.addWidget(widget, place, across)
            down += 1 + max(len(fighter.rows), 1)
        self.show()
        if focused and focused.isVisible():
            focused.setFocus()

    def _add_titles(self) -> None:
        self._grid.addWidget(self.everyone, 0, 0)
        for across, text in {1: "Used", 3: "Fail roll", 4: "Dice", 5: "Result"}.items():
            self._grid.addWidget(Label(text, Tone.MUTED, scale=0.9), 0, across)
        odds = [Label(each.label, tone, scale=0.9) for each, tone in CONDITION_TONES.items()]
        for label in odds:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid.addWidget(holding(row(*((label, 1) for label in odds), gap=0)), 0, 2)

    def _tick_everyone(self) -> None:
        absent = () if self.everyone.value() else tuple(self.fighters)
        self.show_marks(self.marks.but(absent=absent))

    def _show_everyone(self) -> None:
        self.everyone.show_value(len(self.fought) == len(self.fighters))


def _discard(widgets: Sequence[QWidget]) -> None:
    for widget in widgets:
        widget.hide()
        widget.deleteLater()
