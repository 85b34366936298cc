"""A row for each member of the party: hit points, shields and ammunition."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from byrnie.actions.fantasy.battle import BattleReport
from byrnie.actions.fantasy.shields import replacements
from byrnie.actions.fantasy.tally import Tally
from byrnie.ui.desk import Desk
from byrnie.ui.theme import font
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, empty, holding, row, scrolling
from byrnie.ui.widgets.text import Label, hint, literal, plain_tip, shortened
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.battle_rows import BattleRow, battle_rows, shield_fates
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.settings import rules_of

# A large party is shown in parts, so that the page stays quick.
ROWS_AT_ONCE = 25
_TITLES = ("Fought", "Hit points left", "Shield", "Ammunition spent", "Fell")


class BattleGrid(QWidget):
    edited = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self.tally = desk, Tally()
        self._shown: object = None
        self._rows: Sequence[BattleRow] = ()
        # By the field of the tally and the record that it asks about.
        self._inputs: dict[tuple[str, str], Any] = {}
        self.part = ChoiceInput("Part of the party")
        self.part.edited.connect(self.show_party)
        self.tick = Button("Untick all", self._tick_all)
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(14)
        self._grid.setColumnStretch(2, 1)
        self._sheet = holding(column(self._grid, None))
        rows = (scrolling(column(self._sheet)), 1)
        self.setLayout(column(Card("The party", rows, beside=row(self.part, self.tick))))

    @property
    def _in_view(self) -> Sequence[BattleRow]:
        first = self.part.value() or 0
        return self._rows[first : first + ROWS_AT_ONCE]

    @property
    def _anyone_fought(self) -> bool:
        return any(self.tally.has_fought(each.character) for each in self._rows)

    def show_tally(self, tally: Tally) -> None:
        self.tally, self._shown = tally, None
        self.show_party()

    def show_party(self) -> None:
        campaign = self._desk.campaign
        self._rows = battle_rows(campaign)
        self._offer_parts()
        if (
            shown := (self._in_view, campaign.items(None, FantasyItem), rules_of(campaign))
        ) != self._shown:
            self._shown = shown
            self._lay_out()
        self._enable()

    def _offer_parts(self) -> None:
        count = len(self._rows)
        firsts = range(0, count, ROWS_AT_ONCE)
        self.part.offer([(f"{n + 1}–{min(n + ROWS_AT_ONCE, count)} of {count}", n) for n in firsts])
        self.part.setVisible(count > ROWS_AT_ONCE)
        self.tick.setVisible(count > 1)

    def _tick_all(self) -> None:
        ids = (each.character.id for each in self._rows)
        self.show_tally(self.tally.but(fought=dict.fromkeys(ids, not self._anyone_fought)))
        self.edited.emit()

    def _lay_out(self) -> None:
        # Each widget added to a visible grid lays all of it out again.
        self._sheet.hide()
        empty(self._grid)
        self._inputs = {}
        for across, name in enumerate(_TITLES if self._rows else ()):
            self._grid.addWidget(Label(name, Tone.MUTED, scale=0.9), 0, across)
        if not self._rows:
            self._grid.addWidget(hint("The party is empty. Add a character first."), 0, 0, 1, 4)
        for down, each in enumerate(self._in_view, 1):
            self._add_row(each, down)
        self._sheet.show()

    def _input(self, what: str, record_id: str, editor: Any, value: Any) -> Any:
        editor.show_value(value)
        editor.edited.connect(lambda: self._on_edit(what, record_id))
        self._inputs[what, record_id] = editor
        return editor

    def _add_row(self, member: BattleRow, down: int) -> None:
        who, tally, grid = member.character, self.tally, self._grid
        fought = FlagInput(f"{who.name} fought")
        fought.setText(literal(shortened(who.name, 22)))
        fought.setToolTip(plain_tip(who.name))
        fought.setFont(font(bold=True))
        grid.addWidget(self._input("fought", who.id, fought, tally.has_fought(who)), down, 0)
        hp = NumberInput(f"Hit points of {who.name}", 0, who.max_hp)
        self._input("hp", who.id, hp, tally.hp_of(who))
        grid.addLayout(row(hp, Label(f"of {who.max_hp}", Tone.MUTED), None), down, 1)
        shields = [row(*self._shield(each, who.name)) for each in member.shields]
        grid.addLayout(column(*shields, gap=3), down, 2)
        stacks = [self._stack(each, who.name) for each in member.ammunition]
        grid.addLayout(column(*stacks, gap=3), down, 3)
        fell = FlagInput(f"{who.name} fell", shown=False)
        grid.addWidget(self._input("fell", who.id, fell, tally.fell.get(who.id, False)), down, 4)

    def _shield(self, shield: FantasyItem, bearer: str) -> list[ChoiceInput]:
        name = shortened(shield.full_name, 24)
        fates = [(f"{name}: {fate}", blows) for fate, blows in shield_fates(shield)]
        fate = ChoiceInput(f"{shield.name} of {bearer}", fates)
        fate.setToolTip(plain_tip(shield.title))
        fate.setEnabled(len(fates) > 1)
        sources = [("No replacement", None), *replacements(self._desk.campaign, shield)]
        source = ChoiceInput(f"Replacement for {shield.name} of {bearer}", sources)
        self._input("blows", shield.id, fate, self.tally.blows_on(shield))
        self._input("replaced", shield.id, source, self.tally.replaced.get(shield.id))
        # A spare that was chosen may have gone since.
        if self.tally.replaced.get(shield.id) != source.value():
            self.tally = self.tally.entering("replaced", shield.id, None)
        return [fate, source]

    def _stack(self, stack: FantasyItem, bearer: str) -> Any:
        spent = NumberInput(f"{stack.name} spent by {bearer}", 0, stack.count, optional=True)
        left = Label(f"of {stack.count} ({shortened(stack.name, 16)})", Tone.MUTED)
        self._input("spent", stack.id, spent, self.tally.spent.get(stack.id))
        return row(spent, left, None)

    def _on_edit(self, what: str, record_id: str) -> None:
        # `report` complains of what is not a number.
        with suppress(InputError):
            self.tally = self.tally.entering(what, record_id, self._inputs[what, record_id].value())
        self._enable()
        self.edited.emit()

    def _enable(self) -> None:
        self.tick.setText("Untick all" if self._anyone_fought else "Tick all")
        for member in self._in_view:
            who = member.character
            fought = self.tally.has_fought(who)
            self._inputs["fell", who.id].setEnabled(fought)
            self._inputs["hp", who.id].setEnabled(fought and not self.tally.has_fallen(who))
            for shield in member.shields:
                self._inputs["replaced", shield.id].setVisible(self.tally.has_lost(shield))

    def report(self) -> BattleReport:
        """Its part of the report, or an error for a field that holds no number."""
        for editor in self._inputs.values():
            if editor.isEnabled():
                editor.value()
        return self.tally.report(self._rows)
