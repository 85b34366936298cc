"""Numbers that explain themselves on hover or focus."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from byrnie.ui.painting import paint_box, paint_focus
from byrnie.ui.theme import font
from byrnie.ui.tokens import FIGURE, GAP, HAIR, ROOMY, SMALL, WIDE, Surface, Tone, px
from byrnie.ui.widgets.form import GRADE_TONES
from byrnie.ui.widgets.layout import row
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
        super().__init__(window, textFormat=Qt.TextFormat.RichText, margin=px(GAP))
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
            paint_box(painter, self.rect(), Surface.CARD.colour, Tone.ACCENT.colour)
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


class Captioned(NamedTuple):
    """A number with other words than its own label and total."""

    explained: Explained
    label: str = ""
    text: str = ""


class NumberTile(QWidget):
    """A derived number over its label. A `divided` one has a line at its left."""

    def __init__(self, divided: bool = False) -> None:
        super().__init__()
        self._divided = divided
        self.explained = Explained("", ())
        self._text = self._label = ""
        self._small, self._large = font(SMALL), font(FIGURE, bold=True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_number(self, explained: Explained, text: str | None = None, label: str = "") -> None:
        """`text` stands in for the bare total, as with "+2" or "30 ft"."""
        text, label = text or str(explained), label or explained.label
        if (explained, text, label) == (self.explained, self._text, self._label):
            return
        before = self.sizeHint()
        self.explained, self._text, self._label = explained, text, label
        self.setAccessibleName(f"{explained.label} {text}")
        self.setAccessibleDescription(explained.working)
        if self.sizeHint() != before:
            self.updateGeometry()
        if self.hasFocus():
            hide_terms(self)
        self.update()

    def sizeHint(self) -> QSize:
        small, large = QFontMetrics(self._small), QFontMetrics(self._large)
        width = max(small.horizontalAdvance(self._label), large.horizontalAdvance(self._text))
        return QSize(width + px(ROOMY), small.height() + large.height() + px(HAIR))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() - QSize(px(WIDE), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        centred, down = Qt.AlignmentFlag.AlignCenter, QFontMetrics(self._large).height()
        with QPainter(self) as painter:
            top = (self.height() - self.sizeHint().height()) // 2
            if self.hasFocus():
                paint_focus(painter, self.rect())
            elif self._divided:
                painter.fillRect(
                    0, top + px(HAIR), 1, self.sizeHint().height(), Surface.LINE.colour
                )
            painter.setFont(self._large)
            painter.setPen(Tone.PLAIN.colour)
            painter.drawText(QRect(0, top, self.width(), down), centred, self._text)
            painter.setFont(self._small)
            painter.setPen(Tone.MUTED.colour)
            under = QRect(0, top + down, self.width(), painter.fontMetrics().height())
            painter.drawText(under, centred, self._label)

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


class InlineNumber(NumberTile):
    """A derived number after its label, on one small line."""

    def __init__(self, divided: bool = False) -> None:
        super().__init__(divided)
        self._large = font(SMALL, bold=True)

    def sizeHint(self) -> QSize:
        small, large = QFontMetrics(self._small), QFontMetrics(self._large)
        width = small.horizontalAdvance(f"{self._label} ") + large.horizontalAdvance(self._text)
        return QSize(width + px(WIDE), small.height() + px(HAIR) * 2)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        box, middle = self.rect().adjusted(px(WIDE) // 2, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            if self.hasFocus():
                paint_focus(painter, self.rect())
            painter.setFont(self._small)
            painter.setPen(Tone.MUTED.colour)
            painter.drawText(box, middle, self._label)
            box.setLeft(box.left() + painter.fontMetrics().horizontalAdvance(f"{self._label} "))
            painter.setFont(self._large)
            painter.setPen(Tone.PLAIN.colour)
            painter.drawText(box, middle, self._text)


class NumberStrip(QWidget):
    def __init__(self, inline: bool = False) -> None:
        super().__init__()
        self.tiles: list[NumberTile] = []
        self._kind = InlineNumber if inline else NumberTile
        self._row = row(None, gap=0)
        self.setLayout(self._row)

    def show_numbers(self, numbers: Sequence[Explained | Captioned]) -> None:
        while len(self.tiles) < len(numbers):
            self.tiles.append(self._kind(divided=bool(self.tiles)))
            self._row.insertWidget(len(self.tiles) - 1, self.tiles[-1])
        for tile, each in zip(self.tiles, numbers, strict=False):
            shown = each if isinstance(each, Captioned) else Captioned(each)
            tile.show_number(shown.explained, shown.text, shown.label)
        for place, tile in enumerate(self.tiles):
            tile.setVisible(place < len(numbers))
