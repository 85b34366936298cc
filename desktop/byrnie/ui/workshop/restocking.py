"""The card that says what a restocking would bring and cost, with the button that does it."""

from PySide6.QtWidgets import QSizePolicy

from byrnie.actions.restock import plan_restock, restock
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.tokens import ROW_HEIGHT, SMALL, SMALL_FACE, Tone, px
from byrnie.ui.widgets.cells import Cell
from byrnie.ui.widgets.face import face_picture
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import FittedLabel, plain_tip, shortened
from byrnie_rules.records import Character
from byrnie_rules.wording import listed

LONGEST_BILL = 80


class RestockCard(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.lines = Table("Restocking", ["What"], header=False, wrap=True)
        # It takes what the cards above it leave.
        self.lines.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.lines.setMinimumHeight(px(ROW_HEIGHT))
        self.button = Button("Restock", lambda: desk.do(restock))
        self.bill = FittedLabel("", Tone.MUTED, scale=SMALL)
        beside = row(self.bill, self.button)
        self.setLayout(column(Card("Supplies", (self.lines, 1), beside=beside)))

    def refresh(self) -> None:
        plan, full = plan_restock(self.campaign), self.campaign.rules.settings.full_quiver
        self.lines.when_empty = "Nobody lacks ammunition or a shield."
        served = {who.id for who, _, _ in plan.lines}
        others = (each for each in self.campaign.party(Character) if each.id not in served)
        cells = [
            *(self._cell(*line) for line in plan.lines),
            *filter(None, map(self._stock, others)),
        ]
        self.lines.show_list([[each] for each in cells])
        self.bill.setText(shortened(plan.bill, LONGEST_BILL) if plan.does_anything else "")
        self.bill.setToolTip(plain_tip(plan.bill))
        self.button.setEnabled(plan.does_anything)
        self.button.setToolTip(
            f"Replaces splintered shields and fills each quiver to {full}, from the stash first."
        )

    def _cell(self, who: Character, what: str, got: bool) -> Cell:
        text = f"{'' if got else '▲ '}{shortened(who.name, 30)}: {what}"
        face = face_picture(self.campaign, who, SMALL_FACE)
        return Cell(text, Tone.PLAIN if got else Tone.WARNING, picture=face)

    def _stock(self, who: Character) -> Cell | None:
        """The ammunition of one who needs no more."""
        held = [item.title for item in self.campaign.items(who.id) if item.is_ammunition]
        face = face_picture(self.campaign, who, SMALL_FACE)
        text = f"✓ {shortened(who.name, 30)} has {listed(held)}"
        return Cell(text, Tone.MUTED, picture=face) if held else None
