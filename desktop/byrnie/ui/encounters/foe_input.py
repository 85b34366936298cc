"""The line in which foes are typed. It suggests names for the one that is being typed."""

import re

from PySide6.QtCore import QStringListModel, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCompleter

from byrnie.actions.encounter_lists import foe_names
from byrnie.ui.desk import Desk
from byrnie.ui.widgets.inputs import LineInput
from byrnie_rules.wording import search_key

MOST_SUGGESTED = 8
# All before the name that is being typed: the earlier foes, and its own count.
_BEFORE = re.compile(r"(?:.*(?:[,;] *| and | with ))?(?:[0-9]+ *(?:[x×] )?)?", re.DOTALL)


class FoeInput(LineInput):
    entered = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__("Add foes", "Add foes: a huscarl, six raiders and two wolves")
        self._desk = desk
        self._before = ""
        self._names = QStringListModel(self)
        self._completer = QCompleter(self._names, self)
        self._completer.setWidget(self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.activated.connect(self._complete)
        self.textEdited.connect(self._suggest)
        self.returnPressed.connect(self._enter)

    def _suggest(self, text: str) -> None:
        before = _BEFORE.match(text)
        self._before = before[0] if before else ""
        typed = search_key(text.removeprefix(self._before).strip())
        names = foe_names(self._desk.campaign) if len(typed) > 1 else []
        found = [each for each in names if typed in search_key(each)]
        found.sort(key=lambda each: (not search_key(each).startswith(typed), len(each)))
        self._names.setStringList(found[:MOST_SUGGESTED])
        if found:
            self._completer.complete()
        else:
            self._close_suggestions()

    def _close_suggestions(self) -> None:
        if popup := self._completer.popup():
            popup.hide()

    def _complete(self, name: str) -> None:
        self.setText(self._before + name)

    def _enter(self) -> None:
        popup = self._completer.popup()
        if popup and popup.isVisible() and (picked := popup.selectionModel().selectedIndexes()):
            self._complete(picked[0].data())
        self._close_suggestions()
        if self.text().strip():
            self.entered.emit(self.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Several lines do not fit in the field, so they are added as they are pasted."""
        pasting = event.matches(QKeySequence.StandardKey.Paste)
        if pasting and "\n" in (pasted := QGuiApplication.clipboard().text().strip()):
            self.entered.emit(pasted)
        else:
            super().keyPressEvent(event)
