"""The history of an item or a character, newest first."""

from collections.abc import Sequence

from byrnie.ui.theme import Tone
from byrnie.ui.widgets.table import Cell, Table
from byrnie_rules.dice import faces_text
from byrnie_rules.records import Event


class HistoryTable(Table):
    def __init__(self, when_empty: str) -> None:
        titles = ["When", "What happened", "Dice"]
        super().__init__("History", titles, stretch=(0, 1), when_empty=when_empty, wrap=True)
        self._shown: Sequence[Event] | None = None

    def show_history(self, history: Sequence[Event]) -> None:
        if history != self._shown:
            self._shown = history
            self.show_list(
                [
                    [Cell(event.occasion, Tone.MUTED), event.text, faces_text(event.dice)]
                    for event in reversed(history)
                ]
            )
