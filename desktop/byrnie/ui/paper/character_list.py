"""The list of characters to tick."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from byrnie.ui.widgets.text import shortened
from byrnie_rules.records import Character, Group

_ID = Qt.ItemDataRole.UserRole


class CharacterList(QListWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._listed: list[tuple[str, str]] = []
        self.setAccessibleName("Characters to print")
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemChanged.connect(self.edited)

    def show_characters(self, characters: Sequence[Character], ticked: Collection[str]) -> None:
        listed = [(each.id, _label(each)) for each in characters]
        self.blockSignals(True)
        if listed != self._listed:
            self._listed = listed
            self.clear()
            for character_id, label in listed:
                QListWidgetItem(label, self).setData(_ID, character_id)
        for place, (character_id, _) in enumerate(listed):
            state = Qt.CheckState.Checked if character_id in ticked else Qt.CheckState.Unchecked
            self.item(place).setCheckState(state)
        self.blockSignals(False)

    def ticked(self) -> set[str]:
        items = map(self.item, range(self.count()))
        return {item.data(_ID) for item in items if item.checkState() is Qt.CheckState.Checked}


def _label(character: Character) -> str:
    name = shortened(" ".join(character.name.split()))
    return name if character.group is Group.PARTY else f"{name} ({character.group.value})"
