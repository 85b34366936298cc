"""What else a battle leaves: wounds, loot, money and Spiritual Attribute points."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from byrnie.actions.items import holder_name, new_items
from byrnie.actions.steel.battle import Aftermath, Loot, Points, describe
from byrnie.ui.desk import Desk
from byrnie.ui.steel.wound_picker import WoundPicker
from byrnie.ui.widgets.form import Form
from byrnie.ui.widgets.inputs import ChoiceInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Button, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, heading, shortened
from byrnie_rules.errors import InputError
from byrnie_rules.records import Character
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Gear
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.traits import MOST_SPIRITUAL_POINTS


class AftermathPanel(QWidget):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._catalogue_of: object = None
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
            wrap=True,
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
        for down, (name, (inputs, add)) in enumerate(lines.items(), 1):
            grid.addWidget(heading(name.capitalize()), down, 0)
            grid.addLayout(inputs, down, 1)
            grid.addWidget(Button(f"Add {name}", partial(self._try, add)), down, 2)
        self.setLayout(column(grid, self.notice, (self.table, 1), row(None, self.remove)))
        self.who.edited.connect(self._offer_spirits)
        self.loot.returnPressed.connect(lambda: self._try(self._loot))
        self.table.picked.connect(self._offer_removal)

    def refresh(self) -> None:
        campaign = self._desk.campaign
        self.who.offer(
            [*((each.name, each.id) for each in campaign.party(Character)), ("The stash", None)]
        )
        if self._catalogue_of is not rules_of(campaign):
            self._catalogue_of = rules_of(campaign)
            self.loot.suggest(entry.name for entry in rules_of(campaign).catalogue)
        self._offer_spirits()
        self.show_entries(self.entries)

    def show_entries(self, entries: Iterable[tuple[str | None, Aftermath]]) -> None:
        """Without those of anyone who has left the campaign."""
        campaign = self._desk.campaign
        self.entries = [
            (who, what) for who, what in entries if who is None or campaign.find(Character, who)
        ]
        self.table.show_list(
            [
                [shortened(holder_name(campaign, who), 30), describe(what)]
                for who, what in self.entries
            ]
        )
        self._offer_removal()
        self.changed.emit()

    def _offer_removal(self) -> None:
        self.remove.setEnabled(self.table.key is not None)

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

    def _wound(self) -> None:
        self.wound.make(self._character(), rules_of(self._desk.campaign), self._add)

    def _loot(self) -> None:
        campaign, name = self._desk.campaign, self.loot.text()
        if not name.strip():
            raise InputError("Type what the loot is.")
        entry = rules_of(campaign).entry_named(name) or Gear.checked({"name": name})
        loot = Loot.checked({"entry": entry, "count": self.count.value()})
        # Too many of a thing are refused now, and not when the whole battle is applied.
        new_items(campaign, entry, None, loot.count)
        self._add(loot)
        self.loot.clear()
        self.count.show_value(1)

    def _money(self) -> None:
        self._character()
        purse = Purse.checked(self.coins.values())
        if not purse:
            raise InputError("Type how many coins they get.")
        self._add(purse)

    def _points(self) -> None:
        name = self._character().name
        if self.spirit.value() is None:
            raise InputError(f"{name} has no Spiritual Attributes yet.")
        self._add(Points.checked({"attribute": self.spirit.value(), "points": self.points.value()}))

    def _try(self, add: Callable[[], None]) -> None:
        self.notice.clear()
        try:
            add()
        except InputError as error:
            self.notice.complain(error)

    def _add(self, what: Aftermath) -> None:
        self.show_entries([*self.entries, (self.who.value(), what)])

    def _remove(self) -> None:
        del self.entries[self.table.key]
        self.show_entries(self.entries)
