"""Starting the window."""

import gc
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


def run(app: QApplication, campaign: Path | None) -> int:
    window = MainWindow()
    unexpected.install(window)
    window.start(campaign)
    gc.freeze()
    gc.enable()
    # So that text still being typed is saved. The window's timer lets Python see the signal.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: app.closeAllWindows())
    return app.exec()
