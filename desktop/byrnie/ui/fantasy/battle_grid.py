"""A row for each member of the party: hit points, shields and ammunition."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from byrnie.actions.fantasy.battle import Fared
from byrnie.actions.fantasy.shields import replacements
from byrnie.ui.theme import Tone, font
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput, NumberInput
from byrnie.ui.widgets.layout import column, empty, row
from byrnie.ui.widgets.text import Label, hint, literal, plain_tip, shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.battle_rows import BattleRow, battle_rows, shield_fates
from byrnie_rules.fantasy.item import FantasyItem

_TITLES = ("Fought", "Hit points left", "Shield", "Ammunition spent", "Fell")


class BattleGrid(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self._rows: Sequence[BattleRow] = ()
        # By what it asks and of which record, in the order that they are filled in.
        self.inputs: dict[tuple[str, str], Any] = {}
        # What the user has touched outlives a change to the campaign.
        self._touched: dict[tuple[str, str], Any] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(14)
        self._grid.setColumnStretch(2, 1)
        self.setLayout(column(self._grid, None))

    def forget(self) -> None:
        self._touched, self._shown = {}, None

    def show_party(self, campaign: Campaign) -> None:
        rows = battle_rows(campaign)
        if (shown := (rows, campaign.items(None), campaign.rules)) == self._shown:
            return
        self._shown, self._rows, self.inputs = shown, rows, {}
        # Each widget added to a visible grid lays all of it out again.
        self.hide()
        empty(self._grid)
        for across, name in enumerate(_TITLES if rows else ()):
            self._grid.addWidget(Label(name, Tone.MUTED, scale=0.9), 0, across)
        if not rows:
            self._grid.addWidget(hint("The party is empty. Add a character first."), 0, 0, 1, 4)
        for down, each in enumerate(rows, 1):
            self._add_row(campaign, each, down)
        self._enable()
        self.show()

    def _input(self, what: str, record_id: str, editor: Any, value: Any = None) -> Any:
        key = (what, record_id)
        editor.show_value(self._touched.get(key, value))
        editor.edited.connect(lambda: self._on_edit(key))
        self.inputs[key] = editor
        return editor

    def _add_row(self, campaign: Campaign, member: BattleRow, down: int) -> None:
        who = member.character
        fought = self._input("fought", who.id, FlagInput(f"{who.name} fought"), True)
        fought.setText(literal(shortened(who.name, 22)))
        fought.setFont(font(bold=True))
        hp = self._input(
            "hp", who.id, NumberInput(f"Hit points of {who.name}", 0, who.max_hp), who.hp
        )
        self._grid.addWidget(fought, down, 0)
        self._grid.addLayout(row(hp, Label(f"of {who.max_hp}", Tone.MUTED), None), down, 1)
        shields = [row(*self._shield(campaign, each, who.name)) for each in member.shields]
        self._grid.addLayout(column(*shields, gap=3), down, 2)
        stacks = [self._stack(each, who.name) for each in member.ammunition]
        self._grid.addLayout(column(*stacks, gap=3), down, 3)
        fell = self._input("fell", who.id, FlagInput(f"{who.name} fell", shown=False), False)
        self._grid.addWidget(fell, down, 4)

    def _shield(self, campaign: Campaign, shield: FantasyItem, bearer: str) -> list[ChoiceInput]:
        fates = [(f"{shield.full_name}: {fate}", blows) for fate, blows in shield_fates(shield)]
        fate = ChoiceInput(f"{shield.name} of {bearer}", fates)
        fate.setToolTip(plain_tip(shield.title))
        fate.setEnabled(len(fates) > 1)
        sources = [("No replacement", None), *replacements(campaign, shield)]
        source = ChoiceInput(f"Replacement for {shield.name} of {bearer}", sources)
        return [
            self._input("blows", shield.id, fate, ()),
            self._input("replaced", shield.id, source),
        ]

    def _stack(self, stack: FantasyItem, bearer: str) -> Any:
        spent = NumberInput(f"{stack.name} spent by {bearer}", 0, stack.count, optional=True)
        left = Label(f"of {stack.count} ({shortened(stack.name, 16)})", Tone.MUTED)
        return row(self._input("spent", stack.id, spent), left, None)

    def _on_edit(self, key: tuple[str, str]) -> None:
        try:
            self._touched[key] = self.inputs[key].value()
        except InputError:
            self._touched.pop(key, None)
        self._enable()
        self.edited.emit()

    def _enable(self) -> None:
        for member in self._rows:
            who = member.character.id
            fought = self.inputs["fought", who].value()
            fell = fought and self.inputs["fell", who].value()
            self.inputs["fell", who].setEnabled(fought)
            self.inputs["hp", who].setEnabled(fought and not fell)
            for shield in member.shields:
                last = shield_fates(shield)[-1][1]
                gone = len(self.inputs["blows", shield.id].value()) == len(last)
                self.inputs["replaced", shield.id].setVisible(gone)
                self.inputs["replaced", shield.id].setEnabled(gone)

    def _values(self, what: str) -> dict[str, Any]:
        asked = ((key[1], editor) for key, editor in self.inputs.items() if key[0] == what)
        return {key: e.value() for key, e in asked if e.isEnabled() and e.value()}

    def report(self) -> dict[str, Any]:
        """Its part of a BattleReport."""
        fell = self._values("fell")
        fought = {
            who: Fared(0, fell=True) if who in fell else Fared(self.inputs["hp", who].value())
            for who in self._values("fought")
        }
        return {"fought": fought} | {w: self._values(w) for w in ("blows", "replaced", "spent")}
