"""Shortcuts for buttons. A button's own acts only after a pause, which quick typing overtakes."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton

CTRL_ENTER = ("Ctrl+Enter", "Ctrl+Return")


def press_on(button: QAbstractButton, *keys: str) -> None:
    """The first is added to its tooltip."""
    for key in keys:
        QShortcut(QKeySequence(key), button, button.click)
    shown = QKeySequence(keys[0]).toString(QKeySequence.SequenceFormat.NativeText)
    button.setToolTip(f"{button.toolTip()} ({shown})" if button.toolTip() else shown)
