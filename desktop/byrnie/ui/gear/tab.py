"""The Gear tab: what is worn, carried and stowed, beside the catalogue."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from byrnie.actions.items import add_item, new_items
from byrnie.ui.desk import Desk
from byrnie.ui.games import ui_for
from byrnie.ui.gear.item_list import ItemList
from byrnie.ui.gear.picker import CataloguePicker, OwnEntryDialog
from byrnie.ui.page import CharacterView
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import Button, column, holding, row
from byrnie.ui.widgets.tabs import Tabs
from byrnie.ui.widgets.text import Label, Notice
from byrnie_rules.comparison import shifts
from byrnie_rules.errors import InputError
from byrnie_rules.game import Profile
from byrnie_rules.items import Carry, Item
from byrnie_rules.records import Character
from byrnie_rules.tables import Entry


class GearTab(CharacterView):
    """A game's subclass gives the picture on the left, and draws it in `show_figure`."""

    def __init__(self, desk: Desk, figure: QWidget | None = None) -> None:
        super().__init__(desk)
        self.items = ItemList(desk, "Gear", "Nothing yet. Pick something from the catalogue.")
        self.picker = CataloguePicker(desk)
        self.count = NumberInput("How many", 1, 999)
        self.add = Button("Add", self._add, picture="add", main=True)
        self.preview = Notice()
        own = Button("Make your own…", self._make_own)
        catalogue = holding(
            column((self.picker, 1), row(own, None, Label("How many"), self.count, self.add), gap=6)
        )
        panel = ui_for(desk.campaign.game).item_panel
        self.side = Tabs(
            "Catalogue or item",
            {"Catalogue": lambda: catalogue, "Selected item": lambda: panel(desk)},
        )
        lists = column((row((self.items, 6), (self.side, 5), gap=12), 1), self.preview)
        self.setLayout(row(figure, (lists, 1), gap=12) if figure else lists)
        self.items.table.picked.connect(self._on_item)
        self.items.table.chosen.connect(lambda: self.side.open("Selected item"))
        self.picker.table.picked.connect(self._on_entry)
        self.picker.table.chosen.connect(self._add)
        self.side.currentChanged.connect(self.invalidate)

    def show_figure(self, profile: Any, trial: Any) -> None:
        """`trial` is the profile with the previewed item on, or None."""

    def show_character(self, character: Character, profile: Profile) -> None:
        self.items.show_owner(character.id)
        self.picker.refresh()
        if self.side.title == "Selected item":
            self.side.tab("Selected item").show_item(self.items.item)
        self.add.setEnabled(self.picker.entry is not None)
        self._show_preview(character, profile)

    def reveal(self, item_id: str) -> None:
        self.catch_up()
        self.items.select(item_id)
        self.items.table.setFocus()
        self._on_item()

    def _on_item(self) -> None:
        self.picker.table.select(None)
        self.side.open("Selected item")
        self.invalidate()

    def _on_entry(self) -> None:
        self.items.select(None)
        self.invalidate()

    def _tried(self, character: Character) -> tuple[str, Sequence[Item]] | None:
        """What is being tried, and all the gear that the character would then have."""
        items: list[Item] = self.campaign.items(character.id)
        if entry := self.picker.entry:
            return f"With {entry.name}", [*items, *new_items(self.campaign, entry, character.id)]
        if item := self.items.item:
            ready = item.held_by(character.id)
            tried = item.but(carry=Carry.STOWED) if item.carry is ready.carry else ready
            what = f"With {item.name} {tried.carry.value}"
            return what, [tried if each.id == item.id else each for each in items]
        return None

    def _show_preview(self, character: Character, profile: Profile) -> None:
        tried = self._tried(character)
        if tried is None:
            self.preview.say("Select an item to see what it would change.", Tone.MUTED)
            self.show_figure(profile, None)
            return
        trial = self.campaign.game.profile(self.campaign.trial(tried[1]), character)
        changes = [str(shift) for shift in shifts(profile, trial) if shift.headline]
        warnings = [each for each in trial.warnings if each not in profile.warnings]
        effect = ",  ".join(changes) or "the numbers above stay as they are"
        self.preview.say(
            "  ".join([f"{tried[0]}: {effect}.", *warnings]),
            Tone.WARNING if warnings else Tone.ACCENT,
        )
        self.show_figure(profile, trial)

    def _add(self) -> None:
        if entry := self.picker.entry:
            try:
                count = self.count.value()
            except InputError as error:
                self.desk.refuse(error)
                return
            if self.desk.do(add_item, entry, self.desk.character_id, count):
                self.count.show_value(1)
                self.picker.table.select(None)
                self.picker.search.selectAll()
                self.invalidate()

    def _make_own(self) -> None:
        owner = self.desk.character_id

        def add(entry: Entry) -> None:
            self.desk.commit(lambda campaign: add_item(campaign, entry, owner))

        OwnEntryDialog(self, self.campaign.game, add).open()
