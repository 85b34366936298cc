"""Walking the window's views, and looking over what one shows."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
)

from byrnie.ui.pages.listing import PAGES
from byrnie.ui.simulation.left_out import LeftOut
from byrnie.ui.tokens import px
from byrnie.ui.widgets.numbers import NumberTile
from byrnie.ui.widgets.table import Table

DEEPEST_LAYOUT = 10
ARROW_AND_PADDING = 28
INPUTS = (
    QLineEdit,
    QAbstractSpinBox,
    QComboBox,
    QPlainTextEdit,
    QAbstractItemView,
    QAbstractButton,
)


def every_view(gm):
    """Go to each page and to each of its tabs in turn, and give its name."""
    titles = {page.key: page.title for page in PAGES}
    for key in gm.window.workspace.keys:
        page = gm.go(titles[key])
        bar = next((each for each in gm.visible(QTabBar) if page.isAncestorOf(each)), None)
        for place in range(bar.count() if bar else 1):
            if bar:
                bar.setCurrentIndex(place)
            gm.settle()
            yield f"{titles[key]} {bar.tabText(place) if bar else ''}".strip()


def inputs(gm):
    """Without the inner parts of other inputs, such as a spin box's line."""
    found = [each for each in gm.visible() if isinstance(each, INPUTS)]
    return [
        each for each in found if not isinstance(each.parent(), (*INPUTS, QHeaderView, QTabBar))
    ]


def name_of(widget):
    return widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())


def clipped(gm):
    """The texts on screen that have too little room."""
    found, shown = [], gm.visible()
    # An answer from the background may just have come in, and still wait for its layout.
    for _ in range(DEEPEST_LAYOUT):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    for each in shown:
        width_of = each.fontMetrics().horizontalAdvance
        if isinstance(each, Table):
            found += each.clipped()
        elif isinstance(each, QLabel) and isinstance(each.parent(), LeftOut):
            # It is meant to be cut short, and the button beside it shows the whole.
            continue
        elif isinstance(each, QLabel) and each.wordWrap():
            found += [each.text()] * (each.heightForWidth(each.width()) > each.height() + 1)
        elif isinstance(each, QLabel | QAbstractButton) and each.text():
            found += [each.text()] * (each.sizeHint().width() > each.width() + 1)
        elif isinstance(each, QComboBox):
            text = each.currentText()
            found += [text] * (width_of(text) + px(ARROW_AND_PADDING) > each.width())
        elif isinstance(each, QAbstractSpinBox):
            found += [each.text()] * (width_of(each.text()) > each.findChild(QLineEdit).width())
        elif isinstance(each, NumberTile):
            found += [each.accessibleName()] * (each.minimumSizeHint().width() > each.width())
    return found
