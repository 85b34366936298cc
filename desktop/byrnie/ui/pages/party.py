"""The Party page: everyone in one table, and gear moving between them and the stash."""

from typing import Any

from byrnie.ui.desk import Desk
from byrnie.ui.games import ui_for
from byrnie.ui.gear.item_list import ItemList
from byrnie.ui.gear.stash import ItemDialog, StashDialog
from byrnie.ui.page import Page
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.inputs import ChoiceInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, shortened, title
from byrnie_rules.records import Character, Group


class PartyPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        desk.selected.connect(self.invalidate)
        self._ui = ui_for(desk.campaign.game)
        self.group = ChoiceInput("Show", [*((g.label, g) for g in Group), ("Everyone", None)])
        titles = ["Name", *self._ui.party_titles, "Needs care"]
        self.table = Table(
            "Party",
            titles,
            stretch=(len(titles) - 1,),
            centred=range(1, len(titles) - 1),
            sortable=True,
            when_empty="Nobody here. Add someone with New character, or import a roster.",
        )
        self.carried = ItemList(desk, "Their gear", "No gear.", figures=False)
        self.stash = ItemList(
            desk, "The stash", "Empty. Whatever is put here belongs to all.", figures=False
        )
        self.to_stash = Button("To stash →", lambda: self.carried.give_to(None))
        self.from_stash = Button("← Take", lambda: self.stash.give_to(desk.character_id))
        self.stash.buttons.insertWidget(0, Button("Details…", self._open_stashed))
        add = Button("Add…", lambda: StashDialog(desk).open(), picture="add")
        self._carried_card = Card("Gear", self.carried, beside=self.to_stash)
        stash = Card("The stash", self.stash, beside=row(self.from_stash, add))
        below = row((self._carried_card, 4), (stash, 4), (self._ui.party_panel(desk), 3))
        self.setLayout(
            column(
                row(title("Party"), None, Label("Show"), self.group), (self.table, 4), (below, 5)
            )
        )
        self.group.edited.connect(self.invalidate)
        self.table.picked.connect(self._pick)
        self.table.chosen.connect(lambda: desk.show_character(self.table.key))
        self.carried.table.chosen.connect(lambda: desk.go("character", self.carried.item))
        self.stash.table.chosen.connect(self._open_stashed)
        for items in (self.carried, self.stash):
            items.table.picked.connect(self._show_buttons)

    def refresh(self) -> None:
        group, character = self.group.value(), self.desk.character
        shown = [each.id for each in self.campaign.roster() if group in (None, each.group)]
        self.table.show_rows(shown, self._cells)
        self.table.select(self.desk.character_id)
        self._carried_card.heading.setText(shortened(character.name, 28) if character else "Gear")
        self._carried_card.setEnabled(character is not None)
        self.carried.show_owner(character.id if character else "")
        self.stash.show_owner(None)
        self._show_buttons()

    def _cells(self, character_id: str) -> Cells:
        character = self.campaign.find(Character, character_id)
        if character is None:
            return []
        care = [
            f"{item.name} {item.state}"
            for item in self.campaign.items(character_id)
            if item.needs_care
        ]
        numbers = self._ui.party_cells(self.campaign.profile(character))
        return [Cell(character.name, bold=True), *numbers, Cell(", ".join(care), Tone.WARNING)]

    def _pick(self) -> None:
        if self.table.key:
            self.desk.select(self.table.key)

    def _show_buttons(self) -> None:
        self.to_stash.setEnabled(self.carried.item is not None)
        self.from_stash.setEnabled(self.stash.item is not None and self.desk.character is not None)

    def _open_stashed(self) -> None:
        if item := self.stash.item:
            ItemDialog(self.desk, item).open()

    def reveal(self, target: Any) -> None:
        """An item in the stash."""
        self.stash.select(target.id)
        self.stash.table.setFocus()
        self._show_buttons()

    def enter(self) -> None:
        self.table.setFocus()
