"""The history of an item or a character, newest first."""

from collections.abc import Sequence

from byrnie.ui.theme import Tone
from byrnie.ui.widgets.table import Cell, Table
from byrnie_rules.dice import faces_text
from byrnie_rules.records import Event


class HistoryTable(Table):
    def __init__(self, when_empty: str, wide: bool = False) -> None:
        """A narrow one puts each event in a single cell."""
        titles = ["When", "What happened", "Dice"] if wide else ["History"]
        super().__init__(
            "History", titles, stretch=(int(wide),), when_empty=when_empty, header=wide, wrap=True
        )
        self.setAlternatingRowColors(True)
        self._wide = wide
        self._shown: Sequence[Event] | None = None

    def show_history(self, history: Sequence[Event]) -> None:
        if history != self._shown:
            self._shown = history
            self.show_list([self._cells(event) for event in reversed(history)])

    def _cells(self, event: Event) -> list[Cell | str]:
        dice = faces_text(event.dice)
        if self._wide:
            return [Cell(event.occasion, Tone.MUTED), event.text, dice]
        when = f"{event.occasion}\n" if event.occasion else ""
        return [f"{when}{event.text}{f' Dice: {dice}' if dice else ''}"]
