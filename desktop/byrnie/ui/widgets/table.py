"""A read-only table whose rows are known by their keys."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from PySide6.QtCore import (
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView

from byrnie.ui.theme import Tone
from byrnie.ui.widgets.numbers import hide_terms, show_terms
from byrnie.ui.widgets.rows import Cell, Cells, Index, RowsModel
from byrnie_rules.explained import Explained
from byrnie_rules.wording import Number, search_key

__all__ = ["Cell", "Cells", "Table"]


class Table(QTableView):
    """Rows are known by their keys, so the selection follows a row wherever it moves."""

    # The user moved to another row.
    picked = Signal()
    # Enter or a double click.
    chosen = Signal()

    def __init__(
        self,
        name: str,
        titles: Sequence[str],
        *,
        stretch: Sequence[int] = (0,),
        centred: Sequence[int] = (),
        when_empty: str = "",
        header: bool = True,
        sortable: bool = False,
        wrap: bool = False,
    ) -> None:
        """The `stretch` columns share the spare width, and the others fit their contents."""
        super().__init__()
        self.when_empty, self._wrap = when_empty, wrap
        # A heading cannot be selected.
        self.is_heading: Callable[[Any], bool] = lambda key: False
        self._model = RowsModel(self)
        self._model.is_heading = lambda key: self.is_heading(key)
        self._given: Sequence[Hashable] = ()
        self._quiet = False
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(wrap)
        self.setAlternatingRowColors(header)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        top = self.horizontalHeader()
        top.setVisible(header)
        top.setHighlightSections(False)
        top.setMinimumSectionSize(24)
        top.setResizeContentsPrecision(60)
        top.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        top.setSortIndicatorShown(sortable)
        top.setSortIndicatorClearable(True)
        top.setSectionsClickable(sortable)
        top.sortIndicatorChanged.connect(lambda: self.show_rows(self._given, self._model.cells_of))
        if wrap:
            self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
            # Later, because a stretched column says that it has changed before it has.
            top.sectionResized.connect(
                lambda: QTimer.singleShot(0, self, self.resizeRowsToContents)
            )
        self.doubleClicked.connect(self.chosen)
        self.selectionModel().selectionChanged.connect(self._on_selection)
        self.set_titles(titles, stretch, centred)

    def set_titles(
        self, titles: Sequence[str], stretch: Sequence[int] = (0,), centred: Sequence[int] = ()
    ) -> None:
        self._model.beginResetModel()
        self._model.titles, self._model.centred, self._model.keys = titles, centred, ()
        self._model.endResetModel()
        self._fitted = [place for place in range(len(titles)) if place not in stretch]
        for place in range(len(titles)):
            mode = (
                QHeaderView.ResizeMode.Stretch
                if place in stretch
                else QHeaderView.ResizeMode.Interactive
            )
            self.horizontalHeader().setSectionResizeMode(place, mode)

    def show_rows(self, keys: Sequence[Hashable], cells_of: Callable[[Any], Cells]) -> None:
        model, selected = self._model, self.key
        self._given, model.cells_of, model.cache = keys, cells_of, {}
        keys = self._sorted(keys)
        if keys != model.keys:
            self._quiet = True
            scrolled = self.verticalScrollBar().value()
            model.beginResetModel()
            model.keys = keys
            model.endResetModel()
            self.select(selected, scroll=False)
            self.verticalScrollBar().setValue(scrolled)
            self._quiet = False
        self._fit()
        self.viewport().update()

    def show_list(self, rows: Sequence[Cells]) -> None:
        """For rows that have no key but their place."""
        self.show_rows(range(len(rows)), rows.__getitem__)

    def redraw(self) -> None:
        """The same rows, worked out again."""
        self._model.cache = {}
        self.viewport().update()

    def _fit(self) -> None:
        """Qt's own fitting asks for every role of every cell, which is ten times slower."""
        if not self._fitted and not self._wrap:
            return
        rows = [self._model.cells(key) for key in self._model.keys[:40]]
        header, width_of = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        for place in self._fitted:
            cells = (row[place] for row in rows)
            widths = [width_of(cell.text) * (1.15 if cell.bold else 1) for cell in cells]
            title = 0 if header.isHidden() else width_of(self._model.titles[place])
            title += 12 * header.isSortIndicatorShown()
            header.resizeSection(place, int(min(max(title, *widths, 0), 280)) + 20)
        if self._wrap:
            self.resizeRowsToContents()

    def _sorted(self, keys: Sequence[Hashable]) -> list[Hashable]:
        header = self.horizontalHeader()
        place = header.sortIndicatorSection()
        if not 0 <= place < len(self._model.titles):
            return list(keys)

        def rank(key: Hashable) -> tuple[bool, Number, str]:
            cell = self._model.cells(key)[place]
            return cell.rank is None, cell.rank or 0, search_key(cell.text)

        backwards = header.sortIndicatorOrder() is Qt.SortOrder.DescendingOrder
        return sorted(keys, key=rank, reverse=backwards)

    @property
    def keys(self) -> Sequence[Any]:
        return self._model.keys

    @property
    def key(self) -> Any:
        """The selected row's key, or None."""
        rows = self.selectionModel().selectedRows()
        return self._model.keys[rows[0].row()] if rows else None

    def texts(self) -> list[list[str]]:
        return [[cell.text for cell in self._model.cells(key)] for key in self._model.keys]

    def select(self, key: Any, scroll: bool = True) -> None:
        """Without `picked`, which is for the user's own moves."""
        was_quiet, self._quiet = self._quiet, True
        self.setAutoScroll(scroll)
        if key in self._model.keys:
            across = max(self.currentIndex().column(), 0)
            self.setCurrentIndex(self._model.index(self._model.keys.index(key), across))
        else:
            self.selectionModel().clear()
        self.setAutoScroll(True)
        self._quiet = was_quiet

    def keep_one_selected(self) -> None:
        """The first, if the selected row has gone or there was none."""
        if self.key is None:
            self.select(next(iter(self.keys), None))

    def step(self, by: int) -> None:
        """To the next row up or down, or with none selected to the first."""
        start, by = (0, 1) if self.key is None else (self.currentIndex().row() + by, by or 1)
        for place in range(start, len(self.keys) if by > 0 else -1, by):
            if not self.is_heading(self.keys[place]):
                self.setCurrentIndex(self._model.index(place, 0))
                return

    def _on_selection(self) -> None:
        if not self._quiet:
            self.picked.emit()

    def sizeHintForRow(self, row: int) -> int:
        return super().sizeHintForRow(row) + 6

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.key is not None:
            self.chosen.emit()
            return
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before:
            self._explain_current()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self.key is None and event.reason() is Qt.FocusReason.TabFocusReason:
            self.step(0)

    def _explain_current(self) -> None:
        """The keyboard's way to a number's terms."""
        index = self.currentIndex()
        tip = self._model.cells(self.keys[index.row()])[index.column()].tip
        if isinstance(tip, Explained):
            show_terms(self.viewport(), self.visualRect(index), tip)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        hide_terms(self)

    def currentChanged(self, current: Index, previous: Index, /) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus():
            hide_terms(self)

    def sizeHint(self) -> QSize:
        return QSize(256, 96)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.keys:
            with QPainter(self.viewport()) as painter:
                painter.setPen(Tone.MUTED.colour)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(16, 4, -16, -4), flags, self.when_empty
                )
