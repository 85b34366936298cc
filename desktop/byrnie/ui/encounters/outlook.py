"""The Encounters page's right-hand column."""

from PySide6.QtCore import Signal

from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.widgets.layout import Card, column
from byrnie.ui.widgets.numbers import NumberStrip
from byrnie.ui.widgets.text import hint
from byrnie_rules.combatants import specimen_of
from byrnie_rules.encounters import Encounter, Foe


class Outlook(View):
    # `verdicts` has changed.
    judged = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        # By encounter id, a few words for the list beside the page, such as "party wins 71%".
        self.verdicts: dict[str, str] = {}
        self._encounter_id: str | None = None
        self._foe_id: str | None = None
        self._numbers, self._about = NumberStrip(), hint()
        self._card = Card("Foe", self._numbers, self._about)
        self.setLayout(column(self._card, None))

    def show_encounter(self, encounter_id: str | None, foe_id: str | None) -> None:
        """Which encounter is shown, and which of its rows is selected."""
        if (encounter_id, foe_id) != (self._encounter_id, self._foe_id):
            self._encounter_id, self._foe_id = encounter_id, foe_id
            self.invalidate()

    @property
    def encounter(self) -> Encounter | None:
        return self.campaign.find(Encounter, self._encounter_id)

    @property
    def foe(self) -> Foe | None:
        foes = self.encounter.foes if self.encounter else ()
        return next((each for each in foes if each.id == self._foe_id), None)

    def refresh(self) -> None:
        one = specimen_of(self.campaign, self.foe) if self.foe else None
        self._card.setVisible(one is not None)
        if one:
            self._card.heading.setText(one.character.name)
            self._numbers.show_numbers(one.profile(self.campaign).headline[:5])
            self._about.setText(", ".join(each.title for each in one.items))
