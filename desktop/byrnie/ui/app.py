"""Starting the window."""

import signal
from pathlib import Path

from PySide6.QtWidgets import QApplication

from byrnie import __version__
from byrnie.ui.recovery import unexpected
from byrnie.ui.window import MainWindow


def application() -> QApplication:
    app = QApplication(["byrnie"])
    app.setApplicationName("Byrnie")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName("byrnie")
    return app


def open_window(app: QApplication, campaign: Path | None) -> MainWindow:
    window = MainWindow()
    unexpected.install(window)
    window.start(campaign)
    # So that text still being typed is saved. The window's timer lets Python see the signal.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: app.closeAllWindows())
    return window
