"""The lists in which characters and encounters are ticked."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from byrnie.ui.widgets.text import shortened
from byrnie_rules.encounters import Encounter
from byrnie_rules.records import Character, Group

_ID = Qt.ItemDataRole.UserRole


class TickList(QListWidget):
    edited = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._listed: list[tuple[str, str]] = []
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemChanged.connect(self.edited)

    def show_characters(self, characters: Sequence[Character], ticked: Collection[str]) -> None:
        self._show([(each.id, _label(each)) for each in characters], ticked)

    def show_encounters(self, encounters: Sequence[Encounter], ticked: Collection[str]) -> None:
        labels = (shortened(each.name) + " (fought)" * each.fought for each in encounters)
        self._show([(it.id, label) for it, label in zip(encounters, labels, strict=True)], ticked)

    def _show(self, listed: list[tuple[str, str]], ticked: Collection[str]) -> None:
        self.blockSignals(True)
        if listed != self._listed:
            self._listed = listed
            self.clear()
            for key, label in listed:
                QListWidgetItem(label, self).setData(_ID, key)
        for place, (key, _) in enumerate(listed):
            state = Qt.CheckState.Checked if key in ticked else Qt.CheckState.Unchecked
            self.item(place).setCheckState(state)
        self.blockSignals(False)

    def ticked(self) -> set[str]:
        items = map(self.item, range(self.count()))
        return {item.data(_ID) for item in items if item.checkState() is Qt.CheckState.Checked}


def _label(character: Character) -> str:
    name = shortened(" ".join(character.name.split()))
    return name if character.group is Group.PARTY else f"{name} ({character.group.value})"
