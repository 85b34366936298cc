"""Keys that belong to one widget."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QWidget

CTRL_ENTER = ("Ctrl+Enter", "Ctrl+Return")


def press_on(button: QAbstractButton, *keys: str) -> None:
    """A button's own shortcut acts only after a pause, which quick typing overtakes.

    The first key is added to its tooltip.
    """
    for key in keys:
        QShortcut(QKeySequence(key), button, button.click)
    shown = key_text(keys[0])
    button.setToolTip(f"{button.toolTip()} ({shown})" if button.toolTip() else shown)


def while_focused(widget: QWidget, run: Callable[[], object], *keys: str) -> None:
    """These keys act only while the widget has the focus."""
    for key in keys:
        QShortcut(QKeySequence(key), widget, run).setContext(Qt.ShortcutContext.WidgetShortcut)


def key_text(key: str | QKeySequence) -> str:
    """As this system writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)
