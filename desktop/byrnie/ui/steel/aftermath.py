"""What else a battle leaves: wounds, loot, money and Spiritual Attribute points."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from byrnie.actions.steel.battle import Aftermath, Loot, Points, describe
from byrnie.ui.desk import Desk
from byrnie.ui.steel.wounds import WoundPicker
from byrnie.ui.widgets.form import Form
from byrnie.ui.widgets.inputs import ChoiceInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Button, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, heading
from byrnie_rules.errors import InputError
from byrnie_rules.records import Character
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Gear
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.traits import MOST_SPIRITUAL_POINTS


class AftermathPanel(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.entries: list[tuple[str | None, Aftermath]] = []
        self.who = ChoiceInput("For")
        self.wound = WoundPicker()
        self.loot = LineInput("Loot", "From the catalogue, or anything else")
        self.count = NumberInput("How many", 1, 999)
        self.coins = Form(Purse, columns=3)
        self.spirit = ChoiceInput("Spiritual Attribute")
        self.points = NumberInput("Points", 1, MOST_SPIRITUAL_POINTS)
        self.notice = Notice()
        self.table = Table(
            "Aftermath",
            ["Who", "What"],
            stretch=(1,),
            when_empty="What you add here is applied together with the Fail rolls.",
        )
        self.remove = Button("Remove", self._remove)
        grid = QGridLayout()
        lines = {
            "wound": (row(self.wound), self._wound),
            "loot": (row((self.loot, 1), Label("How many"), self.count), self._loot),
            "money": (row(self.coins), self._money),
            "points": (row((self.spirit, 1), Label("Points"), self.points), self._points),
        }
        grid.addWidget(heading("For"), 0, 0)
        grid.addWidget(self.who, 0, 1)
        for down, (name, (inputs, make)) in enumerate(lines.items(), 1):
            grid.addWidget(heading(name.capitalize()), down, 0)
            grid.addLayout(inputs, down, 1)
            grid.addWidget(Button(f"Add {name}", partial(self._add, make)), down, 2)
        self.setLayout(column(grid, self.notice, (self.table, 1), row(None, self.remove)))
        self.who.edited.connect(self._offer_spirits)
        self.loot.returnPressed.connect(lambda: self._add(self._loot))
        self.table.picked.connect(self._show_entries)

    def refresh(self) -> None:
        campaign = self._desk.campaign
        self.who.offer(
            [*((each.name, each.id) for each in campaign.party(Character)), ("The stash", None)]
        )
        if self.loot.completer() is None:
            self.loot.suggest(entry.name for entry in campaign.rules.catalogue)
        self.entries = [
            each for each in self.entries if not each[0] or campaign.find(Character, each[0])
        ]
        self._offer_spirits()
        self._show_entries()

    def clear(self) -> None:
        self.entries = []
        self._show_entries()

    def _character(self) -> SteelCharacter:
        if self.who.value() is None:
            raise InputError("Only items can go to the stash. Pick a character.")
        return self._desk.campaign.get(SteelCharacter, self.who.value())

    def _offer_spirits(self) -> None:
        character = self._desk.campaign.find(SteelCharacter, self.who.value())
        spirits = [
            (f"{s.title} (has {s.points})", s) for s in (character.spiritual if character else ())
        ]
        self.spirit.offer(spirits or [("No Spiritual Attributes", None)])

    def _wound(self) -> Aftermath:
        return self.wound.wound(self._character(), self._desk.campaign.rules)

    def _loot(self) -> Aftermath:
        name = self.loot.text()
        entry = self._desk.campaign.rules.entry_named(name) or Gear.checked({"name": name})
        loot = Loot(entry, self.count.value())
        self.loot.clear()
        self.count.show_value(1)
        return loot

    def _money(self) -> Aftermath:
        self._character()
        if purse := Purse.checked(self.coins.values()):
            return purse
        raise InputError("Type how many coins they get.")

    def _points(self) -> Aftermath:
        name = self._character().name
        if self.spirit.value() is None:
            raise InputError(f"{name} has no Spiritual Attributes yet.")
        return Points(self.spirit.value(), self.points.value())

    def _add(self, make: Callable[[], Aftermath]) -> None:
        try:
            self.entries.append((self.who.value(), make()))
        except InputError as error:
            self.notice.complain(error)
            return
        self.notice.clear()
        self._show_entries()

    def _remove(self) -> None:
        del self.entries[self.table.key]
        self._show_entries()

    def _show_entries(self) -> None:
        campaign = self._desk.campaign
        names = {each.id: each.name for each in campaign.all(Character)} if self.entries else {}
        self.table.show_list(
            [[names.get(who or "", "The stash"), describe(what)] for who, what in self.entries]
        )
        self.remove.setEnabled(self.table.key is not None)
        self.changed.emit()
