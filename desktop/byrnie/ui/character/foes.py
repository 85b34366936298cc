"""Adding foes to the roster, as many as wanted."""

from byrnie.actions.foes import add_to_roster
from byrnie.ui.desk import Desk
from byrnie.ui.foes.dialog import FoeBrowserDialog
from byrnie_rules.records import Character


class FoesDialog(FoeBrowserDialog):
    def __init__(self, desk: Desk) -> None:
        def add(text: str) -> None:
            edit = desk.commit(lambda campaign: add_to_roster(campaign, text))
            desk.show_character(next(each.id for each in edit.put if isinstance(each, Character)))

        super().__init__(desk, add, "Each is a numbered character of its own, under Others.")
