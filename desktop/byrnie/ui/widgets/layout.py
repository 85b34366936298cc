"""Rows, columns, cards and buttons, so that a page's layout reads like its picture."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from byrnie.ui.theme import Tone, font, icon, surface
from byrnie.ui.widgets.text import heading, literal

GAP = 8
PAGE_MARGIN = 12

# A widget or a layout, perhaps with its share of the spare room. None is empty space.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
B = TypeVar("B", bound=QBoxLayout)


def _filled(layout: B, parts: tuple[Part, ...], gap: int, margin: int) -> B:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        thing, stretch = part if isinstance(part, tuple) else (part, 0)
        if thing is None:
            layout.addStretch(1)
        elif isinstance(thing, QLayout):
            layout.addLayout(thing, stretch)
        else:
            layout.addWidget(thing, stretch)
    return layout


def row(*parts: Part, gap: int = GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def holding(layout: QLayout, width: int | None = None) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    if width:
        widget.setFixedWidth(width)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    """Takes the colour of whatever it stands on."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    content = holding(layout)
    layout.setContentsMargins(0, 0, 3, 0)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    area.viewport().setAutoFillBackground(False)
    return area


def empty(layout: QLayout) -> None:
    """Take out and delete all that a layout holds."""
    while (item := layout.takeAt(0)) is not None:
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)
            inner.deleteLater()


def see_through(widget: QWidget) -> None:
    """Let a list or a field show the ground that it stands on."""
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.Base, Qt.GlobalColor.transparent)
    widget.setPalette(palette)


def paint_card(widget: QWidget, painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Tone.ACCENT.colour if widget.hasFocus() else Tone.PLAIN.wash(0.14))
    painter.setBrush(surface())
    painter.drawRoundedRect(QRectF(widget.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


class Card(QWidget):
    """Things that belong together, under a heading. `beside` stands at the heading's right."""

    def __init__(self, name: str, *parts: Part, beside: Part = None) -> None:
        super().__init__()
        self.heading = heading(name)
        top = row(self.heading, None, beside) if beside else self.heading
        self.setLayout(column(top, *parts, gap=6, margin=10))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_card(self, painter)


class Rule(QWidget):
    """A faint line between groups."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(0, 1, self.width(), 1, Tone.PLAIN.wash(0.12))


class Button(QPushButton):
    """Enter presses it too, so that a page can be worked from the number pad."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        *,
        picture: str = "",
        main: bool = False,
    ) -> None:
        super().__init__(literal(text), autoDefault=False)
        if picture:
            self.setIcon(icon(picture))
        if main:
            self.setFont(font(bold=True))
        if action:
            self.clicked.connect(lambda: action())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)
