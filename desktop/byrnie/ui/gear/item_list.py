"""What a character or the stash holds, and the ways to move it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QMenu, QWidget

from byrnie.actions.items import carry_item, delete_item, holder_name, move_item
from byrnie.ui.desk import Desk
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import Button, column, row
from byrnie.ui.widgets.table import DELETE_KEYS, Table
from byrnie.ui.widgets.text import Label, literal, shortened
from byrnie_rules.items import Carry, Item
from byrnie_rules.records import Character, Group

_VERBS = {Carry.WORN: "Wear", Carry.CARRIED: "Carry", Carry.STOWED: "Stow"}


class ItemList(QWidget):
    def __init__(self, desk: Desk, name: str, when_empty: str, figures: bool = True) -> None:
        super().__init__()
        self._desk, self._figures = desk, figures
        titles = ["Item", "Figures", "Condition"] if figures else ["Item", "Condition"]
        self.table = Table(name, titles, stretch=(1 if figures else 0,), when_empty=when_empty)
        self.table.is_heading = lambda key: isinstance(key, Carry)
        self.table.setAlternatingRowColors(False)
        self.table.picked.connect(self._show_buttons)
        self.carry = {way: Button(verb, partial(self._carry, way)) for way, verb in _VERBS.items()}
        self.give = Button("Give to")
        self.give.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(lambda: self._list_takers(menu))
        self.delete = Button("Delete", self._delete)
        for keys in DELETE_KEYS:
            key = QShortcut(QKeySequence(keys), self.table, self._delete)
            key.setContext(Qt.ShortcutContext.WidgetShortcut)
        self.buttons = row(*self.carry.values(), None, self.give, self.delete, gap=4)
        for button in (*self.carry.values(), self.give, self.delete):
            button.setMinimumWidth(52)
        self.setLayout(column((self.table, 1), self.buttons, gap=6))

    @property
    def item(self) -> Item | None:
        return self._desk.campaign.find(Item, self.table.key)

    def show_owner(self, owner: str | None) -> None:
        items: list[Item] = self._desk.campaign.items(owner)
        keys: list[Carry | str] = []
        for way in Carry:
            ids = [item.id for item in items if item.carry is way]
            keys += [way, *ids] if ids and owner else ids
        self.table.show_rows(keys, self._cells)
        for button in self.carry.values():
            button.setVisible(owner is not None)
        self._show_buttons()

    def select(self, item_id: str | None) -> None:
        self.table.select(item_id)
        self._show_buttons()

    def _cells(self, key: Carry | str) -> Cells:
        if isinstance(key, Carry):
            return [Cell(key.label, Tone.MUTED, bold=True)]
        item = self._desk.campaign.find(Item, key)
        if item is None:
            return []
        name = Cell(f"{'  ' if item.owner else ''}{item.title}", tip=item.summary or item.title)
        state = Cell(
            item.state, Tone.WARNING if item.needs_care else Tone.MUTED, bold=item.needs_care
        )
        return [name, Cell(item.summary, Tone.MUTED), state] if self._figures else [name, state]

    def _show_buttons(self) -> None:
        item = self.item
        for way, button in self.carry.items():
            possible = item is not None and (way is not Carry.WORN or item.figures.wearable)
            button.setEnabled(possible and item is not None and item.carry is not way)
        self.give.setEnabled(item is not None)
        self.delete.setEnabled(item is not None)

    def _carry(self, way: Carry) -> None:
        if item := self.item:
            self.table.setFocus()
            self._desk.do(carry_item, item.id, way)

    def _delete(self) -> None:
        if item := self.item:
            self._desk.do(delete_item, item.id)

    def _list_takers(self, menu: QMenu) -> None:
        menu.clear()
        for old in menu.findChildren(QMenu):
            old.deleteLater()
        if not (item := self.item):
            return
        if item.owner:
            menu.addAction("The stash", lambda: self.give_to(None))
            menu.addSeparator()
        menus = {Group.PARTY: menu}
        for taker in self._desk.campaign.roster():
            if taker.id != item.owner:
                if taker.group not in menus:
                    menus[taker.group] = menu.addMenu(taker.group.label)
                self._add_taker(menus[taker.group], taker)

    def _add_taker(self, menu: QMenu, taker: Character) -> None:
        menu.addAction(literal(shortened(taker.name)), lambda: self.give_to(taker.id))

    def give_to(self, owner: str | None) -> None:
        if (item := self.item) and item.count > 1:
            SplitDialog(self._desk, item, owner).open()
        elif item:
            self._desk.do(move_item, item.id, owner)


class SplitDialog(Dialog):
    def __init__(self, desk: Desk, item: Item, owner: str | None) -> None:
        super().__init__(desk, "Give", "Give")
        self._desk, self._item, self._owner = desk, item, owner
        self.count = NumberInput("How many", 1, item.count)
        self.count.show_value(item.count)
        question = f"How many of {item.name} go to {holder_name(desk.campaign, owner)}?"
        self.lay_out(row((Label(question, wrap=True), 1), self.count))
        self.count.setFocus(Qt.FocusReason.TabFocusReason)

    def submit(self) -> None:
        count = self.count.value()
        self._desk.commit(lambda campaign: move_item(campaign, self._item.id, self._owner, count))
