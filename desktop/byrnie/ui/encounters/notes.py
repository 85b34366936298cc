"""An encounter's notes: the GM's own, and what is read out at the table."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy

from byrnie.actions.encounters import edit_encounter
from byrnie.ui.desk import Action, Desk
from byrnie.ui.encounters.part import EncounterPart
from byrnie.ui.tokens import GAP, px
from byrnie.ui.widgets.form import bind, show_stored
from byrnie.ui.widgets.inputs import TextInput
from byrnie.ui.widgets.layout import Card, column, see_through
from byrnie_rules.encounters import Encounter

LEAST_LINES, MOST_LINES = 1, 12
_NOTES = {
    "gm_notes": ("GM's notes", "What the foes want, and what they hide."),
    "notes": ("For the players", "What they see, to read out."),
}


class _Note(TextInput):
    """It grows with its text, so that the page scrolls and not a slit inside it."""

    def __init__(self, name: str, placeholder: str) -> None:
        super().__init__(name, placeholder)
        self.setFrameShape(TextInput.Shape.NoFrame)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        see_through(self)
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit()

    def _fit(self) -> None:
        # A plain text's height is counted in lines.
        lines = round(self.document().size().height())
        bars = Qt.ScrollBarPolicy
        long = lines > MOST_LINES
        self.setVerticalScrollBarPolicy(bars.ScrollBarAsNeeded if long else bars.ScrollBarAlwaysOff)
        shown = min(max(lines, LEAST_LINES), MOST_LINES)
        self.setMinimumHeight(shown * self.fontMetrics().lineSpacing() + px(GAP))


class NotesCards(EncounterPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._editors = {key: _Note(*words) for key, words in _NOTES.items()}
        cards = []
        for key, editor in self._editors.items():
            bind(desk, editor, partial(self._writing, key))
            cards.append((Card(editor.accessibleName(), (editor, 1)), 1))
        self.setLayout(column(*cards))

    def _writing(self, key: str, text: str) -> Action:
        return self.action(edit_encounter, **{key: text})

    def show_encounter(self, encounter: Encounter) -> None:
        super().show_encounter(encounter)
        for key, editor in self._editors.items():
            show_stored(self.desk, editor, getattr(encounter, key))
