"""The Notes and History tabs."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QFormLayout

from byrnie.actions.characters import edit_character
from byrnie.ui.desk import Action, Desk
from byrnie.ui.page import CharacterView
from byrnie.ui.widgets.form import bind, show_stored
from byrnie.ui.widgets.history import HistoryTable
from byrnie.ui.widgets.inputs import ChoiceInput, TextInput
from byrnie.ui.widgets.layout import Card, column, row
from byrnie_rules.game import Profile
from byrnie_rules.realm import Place, Ruler
from byrnie_rules.records import Character


class NotesTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.inputs: dict[str, Any] = {
            "notes": TextInput("Notes", "Whatever should stand on their sheet."),
            "gm_notes": TextInput("GM-only notes", "These never reach a players' document."),
            "home": ChoiceInput("Home"),
            "lord": ChoiceInput("Lord"),
        }
        for key, editor in self.inputs.items():
            bind(desk, editor, partial(self._edit, key))
        ties = QFormLayout()
        ties.addRow("Home", self.inputs["home"])
        ties.addRow("Lord", self.inputs["lord"])
        right = column(
            Card("In the realm", ties), (Card("GM-only notes", self.inputs["gm_notes"]), 1)
        )
        self.setLayout(row((Card("Notes", self.inputs["notes"]), 3), (right, 2)))

    def _edit(self, key: str, value: Any) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: edit_character(campaign, character_id, **{key: value})

    def show_character(self, character: Character, profile: Profile) -> None:
        places = [(place.name, place.id) for place in self.campaign.all(Place)]
        rulers = [(ruler.title, ruler.id) for ruler in self.campaign.all(Ruler)]
        self.inputs["home"].offer(
            [("None" if places else "Add places on the Realm page", None), *places]
        )
        self.inputs["lord"].offer(
            [("None" if rulers else "Add rulers on the Realm page", None), *rulers]
        )
        for key, editor in self.inputs.items():
            show_stored(self.desk, editor, getattr(character, key))


class HistoryTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.table = HistoryTable(
            "Battles, wounds, loot and advancement are written here as they happen.", wide=True
        )
        self.setLayout(column(self.table))

    def show_character(self, character: Character, profile: Profile) -> None:
        self.table.show_history(self.campaign, character.id)
