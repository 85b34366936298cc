"""A read-only table whose rows are known by their keys."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import (
    QItemSelectionModel,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from byrnie.ui.painting import paint_box
from byrnie.ui.theme import capitals_font, font
from byrnie.ui.tokens import (
    FIELD_WIDTH,
    PANEL_WIDTH,
    ROW_HEIGHT,
    SMALL,
    TIGHT,
    WIDE,
    Surface,
    Tone,
    px,
)
from byrnie.ui.widgets.cells import Cells, paint_cell, width_of, wrapped_height
from byrnie.ui.widgets.layout import see_through
from byrnie.ui.widgets.numbers import hide_terms, show_terms
from byrnie.ui.widgets.rows import Index, RowsModel
from byrnie_rules.explained import Explained
from byrnie_rules.wording import Number, search_key

# Not Qt's standard keys for deleting, which under X11 include Ctrl+D. A Mac's is Backspace.
DELETE_KEYS = ("Del", "Backspace")
ROWS_MEASURED = 80
_ONLY_THIS_ROW = (
    QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows
)
_THIS_ROW_TOO = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows


class _Painter(QStyledItemDelegate):
    def __init__(self, table: "Table") -> None:
        super().__init__(table)
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index, /) -> None:
        self._table.paint_at(painter, option, index)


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
        many: bool = False,
        ruled: bool = True,
        snug: bool = False,
    ) -> None:
        """The `stretch` columns share the spare width, and the others fit their contents.

        With `many`, several rows can be selected. A `snug` table asks for the height of its rows.
        """
        super().__init__()
        self.when_empty, self._wrap = when_empty, wrap
        self._ruled, self._snug = ruled, snug
        # A heading cannot be selected.
        self.is_heading: Callable[[Any], bool] = lambda key: False
        self._model = RowsModel(self)
        self._model.is_heading = lambda key: self.is_heading(key)
        self._given: Sequence[Hashable] = ()
        self._quiet = False
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        modes = QAbstractItemView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if many else modes.SingleSelection)
        self.setItemDelegate(_Painter(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        see_through(self)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(wrap)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT))
        top = self.horizontalHeader()
        top.setVisible(header)
        top.setFont(font(SMALL))
        top.setAutoFillBackground(False)
        top.viewport().setAutoFillBackground(False)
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
        model, selected = self._model, [self.key, *self.selected_keys]
        self._given, model.cells_of, model.cache = keys, cells_of, {}
        keys = self._sorted(keys)
        if keys != model.keys:
            self._quiet = True
            scrolled = self.verticalScrollBar().value()
            model.beginResetModel()
            model.keys = keys
            model.endResetModel()
            self.select_all_of(selected)
            self.verticalScrollBar().setValue(scrolled)
            self._quiet = False
            if self._snug:
                self.updateGeometry()
        self._fit()
        self.viewport().update()

    def show_list(self, rows: Sequence[Cells]) -> None:
        """For rows that have no key but their place."""
        self.show_rows(range(len(rows)), rows.__getitem__)

    def redraw(self, keys: Iterable[Hashable] | None = None) -> None:
        """These rows, or all, worked out again."""
        cache = self._model.cache
        stale = [each for each in (list(cache) if keys is None else keys) if cache.pop(each, None)]
        if len(stale) == 1 and stale[0] in self.keys:
            self.viewport().update(self._row_box(self.keys.index(stale[0])))
        elif stale:
            self.viewport().update()

    def _fit(self) -> None:
        """Qt's own fitting asks for every role of every cell, which is ten times slower."""
        if not self._fitted and not self._wrap:
            return
        rows = [self._model.cells(key) for key in self._model.keys[:ROWS_MEASURED]]
        for place in self._fitted:
            widest = max([self._title_width(place), *(width_of(row[place]) for row in rows)])
            self.horizontalHeader().resizeSection(place, min(widest, px(PANEL_WIDTH)) + px(TIGHT))
        if self._wrap:
            self.resizeRowsToContents()

    def _title_width(self, place: int) -> int:
        header = self.horizontalHeader()
        words = header.fontMetrics().horizontalAdvance(self._model.titles[place])
        return 0 if header.isHidden() else words + px(WIDE) * (1 + header.isSortIndicatorShown())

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
        """The selected row's key, or None. Of several, the one that was picked last."""
        places = self._selected_places()
        current = self.currentIndex().row()
        return self.keys[current if current in places else places[0]] if places else None

    @property
    def selected_keys(self) -> list[Any]:
        return [self.keys[place] for place in self._selected_places()]

    def _selected_places(self) -> list[int]:
        selection = self.selectionModel().selection()
        spans = (selection.at(each) for each in range(selection.size()))
        places = {place for span in spans for place in range(span.top(), span.bottom() + 1)}
        return [place for place in sorted(places) if not self.is_heading(self.keys[place])]

    def clipped(self) -> list[str]:
        """The titles and texts that their columns are too narrow for."""
        header, rows = self.horizontalHeader(), map(self._model.cells, self.keys[:ROWS_MEASURED])
        cells = [] if self._wrap else [each for row in rows for each in enumerate(row)]
        narrow = [
            it.text
            for at, it in cells
            if it.text and width_of(it, note=False) > self.columnWidth(at)
        ]
        titles = enumerate(() if header.isHidden() else self._model.titles)
        return narrow + [it for at, it in titles if self._title_width(at) > self.columnWidth(at)]

    def texts(self) -> list[list[str]]:
        return [[cell.text for cell in self._model.cells(key)] for key in self._model.keys]

    def select(self, key: Any, scroll: bool = True) -> None:
        """Without `picked`, which is for the user's own moves."""
        was_quiet, self._quiet = self._quiet, True
        self.setAutoScroll(scroll)
        if key in self._model.keys:
            across = max(self.currentIndex().column(), 0)
            index = self._model.index(self._model.keys.index(key), across)
            self.selectionModel().setCurrentIndex(index, _ONLY_THIS_ROW)
        else:
            self.selectionModel().clear()
        self.setAutoScroll(True)
        self._quiet = was_quiet

    def select_all_of(self, keys: Sequence[Any]) -> None:
        """The first that is there becomes the current row. The view does not scroll."""
        places = {key: place for place, key in enumerate(self.keys)}
        found = [each for each in keys if each in places]
        self.select(found[0] if found else None, scroll=False)
        was_quiet, self._quiet = self._quiet, True
        for key in found[1:]:
            self.selectionModel().select(self._model.index(places[key], 0), _THIS_ROW_TOO)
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
                self.selectionModel().setCurrentIndex(self._model.index(place, 0), _ONLY_THIS_ROW)
                return

    def _on_selection(self) -> None:
        if not self._quiet:
            self.picked.emit()

    def sizeHintForRow(self, row: int) -> int:
        cells = enumerate(self._model.cells(self.keys[row]) if self._wrap else ())
        heights = (wrapped_height(cell, self.columnWidth(place)) for place, cell in cells)
        return max([px(ROW_HEIGHT), *heights])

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
        self.viewport().update()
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
        self.viewport().update()
        hide_terms(self)

    def currentChanged(self, current: Index, previous: Index, /) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus():
            hide_terms(self)

    def sizeHint(self) -> QSize:
        rows = max(len(self.keys), 1) if self._snug else 3
        header = self.horizontalHeader()
        top = 0 if header.isHidden() else header.sizeHint().height()
        height = (
            self.verticalHeader().length() if self._snug and self.keys else rows * px(ROW_HEIGHT)
        )
        return QSize(px(FIELD_WIDTH), top + height)

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(self.sizeHint())

    def paint_heading(self, painter: QPainter, box: QRect, key: Hashable) -> None:
        painter.setFont(capitals_font())
        painter.setPen(Tone.HEADING.colour)
        box = box.adjusted(px(TIGHT) * 3 // 2, px(TIGHT), 0, 0)
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, self._model.cells(key)[0].text.strip())

    def paint_at(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, across, box = index.row(), index.column(), option.rect
        if self.is_heading(self.keys[place]):
            if across == 0:
                self.paint_heading(painter, self._row_box(place), self.keys[place])
            return
        if option.state & QStyle.StateFlag.State_Selected:
            line = Tone.ACCENT.wash(0.6) if self.hasFocus() else None
            painter.save()
            painter.setClipRect(box)
            paint_box(painter, self._row_box(place), Surface.SELECTED.colour, line)
            painter.restore()
        elif self._ruled and place + 1 < len(self.keys):
            painter.fillRect(box.left(), box.bottom(), box.width(), 1, Surface.LINE.wash(0.7))
        paint_cell(painter, box, self._model.cell(index), across in self._model.centred, self._wrap)

    def _row_box(self, place: int) -> QRect:
        header = self.horizontalHeader()
        return QRect(
            -header.offset(),
            self.rowViewportPosition(place),
            header.length(),
            self.rowHeight(place),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.keys:
            with QPainter(self.viewport()) as painter:
                painter.setPen(Tone.MUTED.colour)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(px(WIDE), 0, -px(WIDE), 0),
                    flags,
                    self.when_empty,
                )
