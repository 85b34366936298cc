"""An encounter's notes: the GM's own, and what is read out at the table."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy

from byrnie.actions.encounters import edit_encounter
from byrnie.ui.desk import Action, Desk
from byrnie.ui.encounters.part import EncounterPart
from byrnie.ui.tokens import CONTROL_HEIGHT, WIDE, px
from byrnie.ui.widgets.form import bind, show_stored
from byrnie.ui.widgets.inputs import TextInput
from byrnie.ui.widgets.layout import Card, row, see_through
from byrnie_rules.encounters import Encounter

_NOTES = {
    "gm_notes": ("GM's notes", "What the foes want, and what they hide."),
    "notes": ("For the players", "What they see, to read out."),
}


class NotesCards(EncounterPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._editors = {key: TextInput(*words) for key, words in _NOTES.items()}
        cards = []
        for key, editor in self._editors.items():
            editor.setFrameShape(TextInput.Shape.NoFrame)
            editor.setMinimumHeight(px(CONTROL_HEIGHT) * 2)
            editor.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            editor.document().setDocumentMargin(0)
            see_through(editor)
            bind(desk, editor, partial(self._writing, key))
            cards.append((Card(editor.accessibleName(), (editor, 1)), 1))
        self.setLayout(row(*cards, gap=WIDE))

    def _writing(self, key: str, text: str) -> Action:
        return self.action(edit_encounter, **{key: text})

    def show_encounter(self, encounter: Encounter) -> None:
        super().show_encounter(encounter)
        for key, editor in self._editors.items():
            show_stored(self.desk, editor, getattr(encounter, key))
