"""A table's cells, worked out a row at a time as the rows come into view."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)

from byrnie.ui.theme import Tone, font
from byrnie.ui.widgets.numbers import terms_tip
from byrnie.ui.widgets.text import plain_tip
from byrnie_rules.explained import Explained
from byrnie_rules.wording import Number

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_TEXT, _TIP, _INK, _FONT, _ALIGN = (
    int(role)
    for role in (
        Qt.ItemDataRole.DisplayRole,
        Qt.ItemDataRole.ToolTipRole,
        Qt.ItemDataRole.ForegroundRole,
        Qt.ItemDataRole.FontRole,
        Qt.ItemDataRole.TextAlignmentRole,
    )
)


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone = Tone.PLAIN
    bold: bool = False
    # Shown on hover: a number's terms, or else plain text.
    tip: Explained | str = ""
    # What it sorts by, if not by its text.
    rank: Number | None = None


Cells = Sequence[Cell | Explained | str]


def _cell(value: Cell | Explained | str) -> Cell:
    if isinstance(value, Explained):
        return Cell(str(value), tip=value, rank=value.total)
    return Cell(value) if isinstance(value, str) else value


class RowsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.titles: Sequence[str] = ()
        self.centred: Sequence[int] = ()
        self.keys: Sequence[Hashable] = ()
        self.cells_of: Callable[[Any], Cells] = lambda key: ()
        # A heading cannot be selected.
        self.is_heading: Callable[[Any], bool] = lambda key: False
        self.cache: dict[Hashable, list[Cell]] = {}

    def cells(self, key: Hashable) -> list[Cell]:
        if key not in self.cache:
            cells = [_cell(value) for value in self.cells_of(key)]
            self.cache[key] = cells + [Cell("")] * (len(self.titles) - len(cells))
        return self.cache[key]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.titles)

    def flags(self, index: Index) -> Qt.ItemFlag:
        heading = not index.isValid() or self.is_heading(self.keys[index.row()])
        return Qt.ItemFlag.NoItemFlags if heading else _SELECTABLE

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> Any:
        if orientation is Qt.Orientation.Vertical or section >= len(self.titles):
            return None
        if role == _ALIGN:
            return Qt.AlignmentFlag.AlignCenter if section in self.centred else _LEFT
        return self.titles[section] if role == _TEXT else None

    def data(self, index: Index, role: int = _TEXT) -> Any:
        if role == _ALIGN:
            return Qt.AlignmentFlag.AlignCenter if index.column() in self.centred else None
        if role not in (_TEXT, _TIP, _INK, _FONT):
            return None
        cell = self.cells(self.keys[index.row()])[index.column()]
        if role == _TEXT:
            return cell.text
        if role == _INK:
            return None if cell.tone is Tone.PLAIN else cell.tone.colour
        if role == _FONT:
            return font(bold=True) if cell.bold else None
        if isinstance(cell.tip, Explained):
            return terms_tip(cell.tip)
        return plain_tip(cell.tip or (cell.text if len(cell.text) > 16 else ""))
