"""Copying a stock foe, as many times as wanted."""

from byrnie.actions.characters import MOST_COPIES, muster_foes
from byrnie.ui.desk import Desk
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, hint
from byrnie_rules.errors import InputError
from byrnie_rules.foes import StockFoe


class FoesDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Add foes", "Add")
        self._desk = desk
        self._foes = {foe.id: foe for foe in desk.campaign.rules.table(StockFoe)}
        self.table = Table(
            "Stock foes",
            ["Foe", "In a fight", "Gear"],
            stretch=(2,),
            when_empty="There are no stock foes. Add some under House rules, Tables.",
        )
        self.table.show_rows(list(self._foes), self._cells)
        self.table.step(0)
        self.table.chosen.connect(self.ok.click)
        self.count = NumberInput("How many", 1, MOST_COPIES)
        about = hint("Each is a numbered character of its own, under Others.")
        self.lay_out((self.table, 1), row(Label("How many"), self.count, (about, 1)))
        self.resize(880, 400)

    def _cells(self, foe_id: str) -> Cells:
        campaign, pattern = self._desk.campaign, self._foes[foe_id]
        try:
            foe, items = pattern.muster(pattern.name, campaign.rules)
        except InputError as error:
            return [pattern.name, "", Cell(str(error), Tone.BAD)]
        profile = campaign.game.profile_of(foe, items, campaign.rules)
        gear = ", ".join(item.title for item in items)
        return [
            Cell(pattern.name, bold=True, tip=foe.notes),
            profile.in_brief,
            Cell(gear, Tone.MUTED),
        ]

    def submit(self) -> None:
        if self.table.key is None:
            raise InputError("Pick a foe from the list.")
        foe, count = self.table.key, self.count.value()
        edit = self._desk.commit(lambda campaign: muster_foes(campaign, foe, count))
        self._desk.show_character(edit.put[0].id)
