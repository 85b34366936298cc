"""The Spells tab: the slots of class and level, and a free list of spells."""

from byrnie.ui.desk import Desk
from byrnie.ui.page import CharacterView
from byrnie.ui.tokens import WIDE, Tone
from byrnie.ui.widgets.cells import Cell
from byrnie.ui.widgets.entry_list import EntryList
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.table import Table
from byrnie_rules.fantasy.character import FantasyCharacter, Spell
from byrnie_rules.fantasy.profile import FantasyProfile


class SpellsTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.slots = Table(
            "Spell slots",
            ["Spell level", "Slots", "Prepared"],
            centred=(1, 2),
            when_empty="No spell slots at this class and level.",
        )
        keys = ["name", "level", "prepared", "notes"]
        self.spells = EntryList(desk, "spells", Spell, keys, "None yet. Any spell can be added.")
        add = Button("Add a spell", lambda: self.spells.add(Spell(name="New spell")), picture="add")
        spells = Card("Spells", (scrolling(column(self.spells, None)), 1), beside=add)
        self.setLayout(row((Card("Spell slots", (self.slots, 1)), 2), (spells, 5), gap=WIDE))

    def show_character(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        self.spells.show_entries(character.spells)
        rows = []
        for level, slots in enumerate(profile.spell_slots, 1):
            prepared = profile.prepared(level)
            tone = Tone.WARNING if prepared > slots else Tone.PLAIN
            rows.append(
                [Cell(f"Level {level}"), Cell(str(slots), bold=True), Cell(str(prepared), tone)]
            )
        self.slots.show_list(rows)
