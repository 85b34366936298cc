"""Numbers that explain themselves on hover or focus."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from byrnie.ui.theme import Tone, font
from byrnie.ui.widgets.form import GRADE_TONES
from byrnie.ui.widgets.layout import paint_card, row
from byrnie_rules.explained import Explained
from byrnie_rules.wording import number, signed


def terms_tip(explained: Explained) -> str:
    """Each term with its rule and its grade."""
    muted = Tone.MUTED.colour.name()
    rows = [
        f"<tr><td style='white-space:pre'>{escape(term.label)}</td>"
        f"<td align=right><b>{signed(term.value) if place else number(term.value)}</b></td>"
        f"<td style='color:{muted}'>{escape(term.rule)}</td>"
        f"<td style='color:{GRADE_TONES.get(term.grade, Tone.MUTED).colour.name()}'>"
        f"<i>{term.grade.value}</i></td></tr>"
        for place, term in enumerate(explained.terms)
    ]
    body = "".join(rows) or "<tr><td>Nothing adds to it.</td></tr>"
    return (
        f"<qt><b>{escape(explained.label)}: {explained}</b><table cellpadding=3>{body}</table></qt>"
    )


class _TermsNote(QLabel):
    """Qt takes a tooltip away at the next key event, so the keyboard needs one of its own."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window, textFormat=Qt.TextFormat.RichText, margin=8)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def setVisible(self, visible: bool) -> None:
        """While it is up, any click takes it away, even one that leaves the focus where it is."""
        super().setVisible(visible)
        if window := self.window().windowHandle():
            (window.installEventFilter if visible else window.removeEventFilter)(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.Wheel):
            self.hide()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(Tone.ACCENT.colour)
            painter.setBrush(self.palette().base())
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
        super().paintEvent(event)


def show_terms(anchor: QWidget, beside: QRect, explained: Explained) -> None:
    """Under a part of `anchor`, or over it where there is no room, until `hide_terms`."""
    window = anchor.window()
    note = window.findChild(_TermsNote) or _TermsNote(window)
    note.setText(terms_tip(explained))
    note.adjustSize()
    below = anchor.mapTo(window, beside.bottomLeft()) + QPoint(0, 3)
    fits = below.y() + note.height() <= window.height()
    top = below.y() if fits else below.y() - beside.height() - note.height() - 5
    note.move(max(min(below.x(), window.width() - note.width()), 0), top)
    note.show()
    note.raise_()


def hide_terms(anchor: QWidget) -> None:
    only_children = Qt.FindChildOption.FindDirectChildrenOnly
    if note := anchor.window().findChild(_TermsNote, options=only_children):
        note.hide()


class NumberTile(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.explained = Explained("", ())
        self._text = ""
        self._small, self._large = font(0.9), font(1.7, bold=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_number(self, explained: Explained, text: str | None = None) -> None:
        """`text` stands in for the bare total, as with "+2" or "30 ft"."""
        text = text or str(explained)
        if (explained, text) == (self.explained, self._text):
            return
        before = self.sizeHint()
        self.explained, self._text = explained, text
        self.setAccessibleName(f"{explained.label} {text}")
        self.setAccessibleDescription(explained.working)
        if self.sizeHint() != before:
            self.updateGeometry()
        if self.hasFocus():
            hide_terms(self)
        self.update()

    def sizeHint(self) -> QSize:
        small, large = QFontMetrics(self._small), QFontMetrics(self._large)
        width = max(
            small.horizontalAdvance(self.explained.label), large.horizontalAdvance(self._text)
        )
        return QSize(min(max(width + 20, 72), 150), small.height() + large.height() + 10)

    def minimumSizeHint(self) -> QSize:
        return QSize(44, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_card(self, painter)
            painter.setFont(self._small)
            painter.setPen(Tone.MUTED.colour)
            top = QRect(3, 5, self.width() - 6, painter.fontMetrics().height())
            label = painter.fontMetrics().elidedText(
                self.explained.label, Qt.TextElideMode.ElideRight, top.width()
            )
            painter.drawText(top, Qt.AlignmentFlag.AlignCenter, label)
            painter.setFont(self._large)
            painter.setPen(Tone.PLAIN.colour)
            rest = self.rect().adjusted(0, top.bottom(), 0, -3)
            painter.drawText(rest, Qt.AlignmentFlag.AlignCenter, self._text)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            under = self.mapToGlobal(QPoint(0, self.height() - 12))
            QToolTip.showText(under, terms_tip(self.explained), self)
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            show_terms(self, self.rect(), self.explained)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        show_terms(self, self.rect(), self.explained)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        hide_terms(self)


class NumberStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[NumberTile] = []
        self._row = row(None, gap=6)
        self.setLayout(self._row)

    def show_numbers(self, numbers: Sequence[Explained]) -> None:
        while len(self.tiles) < len(numbers):
            self.tiles.append(NumberTile())
            self._row.insertWidget(len(self.tiles) - 1, self.tiles[-1])
        for tile, explained in zip(self.tiles, numbers, strict=False):
            tile.show_number(explained)
        for place, tile in enumerate(self.tiles):
            tile.setVisible(place < len(numbers))
