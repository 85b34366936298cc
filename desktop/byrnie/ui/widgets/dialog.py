"""Dialogs that show their errors inline, and the system's file pickers."""

from pathlib import Path

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QWidget

from byrnie.ui.tokens import DIALOG_WIDTH, PAGE_MARGIN, WIDE, px
from byrnie.ui.widgets.layout import Button, Part, column, holding
from byrnie.ui.widgets.tab_order import move_focus
from byrnie.ui.widgets.text import Notice
from byrnie_rules.errors import ByrnieError


def window_of(owner: QObject | None) -> QWidget | None:
    """The window that a widget or a Desk belongs to."""
    while owner is not None and not isinstance(owner, QWidget):
        owner = owner.parent()
    return owner.window() if owner else None


class Dialog(QDialog):
    """Fill it with `lay_out`, override `submit`, and show it with `open`."""

    def __init__(self, owner: QObject | None, name: str, ok: str = "OK") -> None:
        super().__init__(window_of(owner))
        self.setWindowTitle(name)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(px(DIALOG_WIDTH))
        self.notice = Notice()
        self.buttons = QDialogButtonBox()
        self.ok = Button(ok, main=True)
        self.buttons.addButton(self.ok, QDialogButtonBox.ButtonRole.AcceptRole)
        self.cancel = self.buttons.addButton("Cancel", QDialogButtonBox.ButtonRole.RejectRole)
        self.buttons.accepted.connect(self._try)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, *parts: Part) -> None:
        self._body = holding(column(*parts))
        self.setLayout(
            column((self._body, 1), self.notice, self.buttons, gap=WIDE, margin=PAGE_MARGIN)
        )
        self.ok.setDefault(True)

    def resize_within_screen(self, size: tuple[int, int]) -> None:
        self.resize(QSize(*map(px, size)).boundedTo(self.screen().availableSize()))

    def submit(self) -> str | None:
        """Do the work, or raise a ByrnieError. Return a report to keep the dialog open on it."""
        return None

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        return move_focus(forwards, self) or super().focusNextPrevChild(forwards)

    def _try(self) -> None:
        try:
            report = self.submit()
        except ByrnieError as error:
            self.notice.complain(error)
            self._make_room()
            return
        if report is None:
            self.accept()
            return
        self.notice.say(report)
        self._body.setEnabled(False)
        self.ok.hide()
        self.cancel.setText("Close")
        self.cancel.setDefault(True)
        self.cancel.setFocus()
        self._make_room()

    def _make_room(self) -> None:
        """For the notice. Qt would take it from the rest, where that has text that wraps."""
        if (layout := self.layout()) and layout.hasHeightForWidth():
            needed = layout.minimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))


def ask_to_open(owner: QObject, name: str, kinds: str, folder: Path | None = None) -> Path | None:
    path, _ = QFileDialog.getOpenFileName(window_of(owner), name, str(folder or ""), kinds)
    return Path(path) if path else None


def ask_to_save(owner: QObject, name: str, kinds: str, suggested: Path) -> Path | None:
    """The suggested ending is added where the user leaves it out."""
    chosen, _ = QFileDialog.getSaveFileName(window_of(owner), name, str(suggested), kinds)
    if not chosen:
        return None
    path = Path(chosen)
    if path.suffix.lower() == suggested.suffix.lower():
        return path
    path = path.with_name(path.name + suggested.suffix)
    # The picker has not asked about replacing a file of this name.
    return ask_to_save(owner, name, kinds, path) if path.exists() else path
