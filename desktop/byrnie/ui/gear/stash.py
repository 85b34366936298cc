"""The dialogs that stand in for a Gear tab, which the stash lacks."""

from byrnie.actions.items import add_item
from byrnie.ui.desk import Desk
from byrnie.ui.games import ui_for
from byrnie.ui.gear.picker import CataloguePicker, OwnEntryDialog
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import Button, row
from byrnie.ui.widgets.text import Label
from byrnie_rules.errors import InputError
from byrnie_rules.items import Item
from byrnie_rules.tables import Entry


class ItemDialog(Dialog):
    """The details of an item that no character's Gear tab shows."""

    def __init__(self, desk: Desk, item: Item) -> None:
        super().__init__(desk, item.name, "Done")
        self._desk, self._id = desk, item.id
        self.panel = ui_for(desk.campaign.game).item_panel(desk)
        self.cancel.hide()
        self.lay_out((self.panel, 1))
        self.resize(520, 600)
        desk.changed.connect(self._show_item)
        desk.refused.connect(self.notice.complain)
        self.finished.connect(desk.finish_typing)
        self._show_item()

    def _show_item(self) -> None:
        self.notice.clear()
        self.panel.show_item(self._desk.campaign.find(Item, self._id))


class StashDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Add to the stash", "Add")
        self._desk = desk
        self.picker = CataloguePicker(desk)
        self.picker.refresh()
        self.picker.table.doubleClicked.connect(self.ok.click)
        self.count = NumberInput("How many", 1, 999)
        own = Button("Make your own…", self._make_own)
        self.lay_out((self.picker, 1), row(own, None, Label("How many"), self.count))
        self.picker.search.setFocus()
        self.resize(560, 520)

    def _add(self, entry: Entry) -> None:
        count = self.count.value()
        self._desk.commit(lambda campaign: add_item(campaign, entry, None, count))

    def _make_own(self) -> None:
        dialog = OwnEntryDialog(self, self._desk.campaign.game, self._add)
        dialog.accepted.connect(self.accept)
        dialog.open()

    def submit(self) -> None:
        if self.picker.entry is None:
            raise InputError("Pick something from the catalogue, or make your own.")
        self._add(self.picker.entry)
