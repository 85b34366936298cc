"""What a battle brought: XP, coins and loot."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from pydantic import Field
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from byrnie.actions.fantasy.battle import Loot
from byrnie.ui.desk import Desk
from byrnie.ui.gear.picker import CataloguePicker, OwnEntryDialog
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import ChoiceInput, NumberInput
from byrnie.ui.widgets.layout import Button, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, hint
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.item import Figures
from byrnie_rules.fantasy.money import Purse
from byrnie_rules.fields import fields_of
from byrnie_rules.model import Model
from byrnie_rules.tables import Entry


class SpoilsDraft(Model):
    """The spoils as far as they are entered."""

    # XP and each kind of coin.
    amounts: dict[str, int] = Field(default_factory=dict)
    loot: tuple[Loot, ...] = ()


class Spoils(QWidget):
    edited = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._loot: list[Loot] = []
        self.xp = NumberInput("XP to share", optional=True)
        self.coins = {
            spec.key: NumberInput(f"{spec.label} to share", optional=True)
            for spec in fields_of(Purse)
        }
        self.table = Table("Loot", ["Item", "For"], header=False, when_empty="No items taken.")
        self.add = Button("Add loot…", lambda: LootDialog(desk, self._add).open(), picture="add")
        self.remove = Button("Remove", self._remove)
        self._inputs = {"xp": self.xp, **self.coins}
        for editor in self._inputs.values():
            editor.edited.connect(self.edited)
        self.table.picked.connect(lambda: self.remove.setEnabled(self.table.key is not None))
        coins = (part for key, editor in self.coins.items() for part in (Label(key), editor))
        shared = hint("XP and coins are shared among the survivors who fought.")
        self.setLayout(
            column(
                row(Label("XP"), self.xp, (shared, 1)),
                row(*coins, None, gap=5),
                row((self.table, 1), column(self.add, self.remove, None)),
            )
        )

    def _add(self, loot: Loot) -> None:
        self._loot.append(loot)
        self._show_loot()

    def _remove(self) -> None:
        del self._loot[self.table.key]
        self._show_loot()

    def _show_loot(self) -> None:
        self.table.show_list([[loot.title, self._taker(loot)] for loot in self._loot])
        self.remove.setEnabled(self.table.key is not None)
        self.edited.emit()

    def _taker(self, loot: Loot) -> str:
        taker = self._desk.campaign.find(FantasyCharacter, loot.owner)
        return taker.name if taker else "Someone who has left" if loot.owner else "The stash"

    @property
    def haul(self) -> SpoilsDraft:
        amounts = {}
        for key, editor in self._inputs.items():
            with suppress(InputError):
                if amount := editor.value():
                    amounts[key] = amount
        return SpoilsDraft(amounts=amounts, loot=tuple(self._loot))

    def show_draft(self, haul: SpoilsDraft) -> None:
        for key, editor in self._inputs.items():
            editor.show_value(haul.amounts.get(key))
        self._loot = list(haul.loot)
        self._show_loot()

    def report(self) -> dict[str, Any]:
        """Its part of a BattleReport."""
        coins = Purse.checked({key: editor.value() or 0 for key, editor in self.coins.items()})
        return {"xp": self.xp.value() or 0, "coins": coins, "loot": list(self._loot)}


class LootDialog(Dialog):
    def __init__(self, desk: Desk, taken: Callable[[Loot], None]) -> None:
        super().__init__(desk, "Add loot", "Add")
        self._desk, self._taken = desk, taken
        self.picker = CataloguePicker(desk)
        self.picker.refresh()
        self.picker.table.doubleClicked.connect(self.ok.click)
        party = [(each.name, each.id) for each in desk.campaign.party(FantasyCharacter)]
        self.taker = ChoiceInput("For", [("The stash", None), *party])
        self.count, self.plus = NumberInput("How many", 1, 999), NumberInput("Plus", -20, 20)
        how = row(
            Label("For"), (self.taker, 1), Label("How many"), self.count, Label("Plus"), self.plus
        )
        self.lay_out((self.picker, 1), how, row(Button("Make your own…", self._make_own), None))
        self.picker.search.setFocus()
        self.resize(580, 520)

    def _take(self, entry: Entry) -> None:
        figures = cast(Figures, entry)
        self._taken(Loot(figures, self.taker.value(), self.count.value(), self.plus.value()))

    def _make_own(self) -> None:
        dialog = OwnEntryDialog(self, self._desk.campaign.game, self._take)
        dialog.accepted.connect(self.accept)
        dialog.open()

    def submit(self) -> None:
        if self.picker.entry is None:
            raise InputError("Pick something from the catalogue, or make your own.")
        self._take(self.picker.entry)
