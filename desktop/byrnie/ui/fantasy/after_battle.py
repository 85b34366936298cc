"""The After battle page: the whole party's upkeep, reviewed and applied as one step."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from byrnie.actions.fantasy.battle import BattleReport, apply_battle, review_battle
from byrnie.actions.fantasy.characters import rest_party
from byrnie.ui.desk import Desk
from byrnie.ui.fantasy.battle_grid import BattleGrid
from byrnie.ui.fantasy.sendoff import SendoffDialog
from byrnie.ui.fantasy.spoils import Spoils
from byrnie.ui.page import Page
from byrnie.ui.theme import Tone
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import FlagInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, holding, row, scrolling
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, hint, title
from byrnie_rules.errors import ByrnieError
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.records import Side


class AfterBattlePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = LineInput("Battle", "Its name, for the histories")
        self.date = LineInput("Date of the battle", "In-game date")
        self.grid, self.spoils = BattleGrid(), Spoils(desk)
        self.review = Table(
            "Review", ["Change"], header=False, wrap=True, when_empty="Changes are listed here."
        )
        self.notice, self.fallen = Notice(), Notice()
        self.apply = Button("Apply", self._apply, main=True)
        rest = Button("Rest…", lambda: RestDialog(desk).open())
        review = Card("Review", (self.review, 1), row((self.notice, 20), None, self.apply))
        occasion = (Label("Battle"), (self.name, 2), Label("Date"), (self.date, 2))
        below = holding(row(Card("Spoils", self.spoils), (review, 1)))
        below.setFixedHeight(self.fontMetrics().height() * 13)
        self.setLayout(
            column(
                row(title("After battle"), None, *occasion, rest),
                self.fallen,
                (Card("The party", (scrolling(column(self.grid)), 1)), 1),
                below,
            )
        )
        for part in (self.grid, self.spoils):
            part.edited.connect(self._review)

    def refresh(self) -> None:
        if not self.date.isModified():
            self.date.show_value(self.campaign.details.date)
        self.grid.show_party(self.campaign)
        self._show_fallen()
        self._review()

    def _show_fallen(self) -> None:
        everyone = self.campaign.all(FantasyCharacter)
        waiting = [c for c in everyone if c.fallen and not c.memorial and c.side is Side.PARTY]
        if waiting:
            dead = waiting[-1]
            offer = ("Heroic sendoff…", lambda: SendoffDialog(self.desk, dead).open())
            self.fallen.say(f"{dead.name} has fallen, and has had no sendoff.", offer=offer)
        else:
            self.fallen.clear()

    def _report(self) -> BattleReport:
        name, date = (self.name.value().strip(), self.date.value().strip())
        return BattleReport(name, date, **self.grid.report(), **self.spoils.report())

    def _review(self) -> None:
        try:
            lines = review_battle(self.campaign, self._report())
        except ByrnieError as error:
            self.notice.complain(error)
            self.review.show_list([])
        else:
            self.notice.clear()
            self.review.show_list([[line] for line in lines])

    def _apply(self) -> None:
        try:
            report = self._report()
            edit = self.desk.commit(lambda campaign: apply_battle(campaign, report))
        except ByrnieError as error:
            self.notice.complain(error)
            return
        self.name.clear()
        self.date.setModified(False)
        self.grid.forget()
        self.spoils.clear()
        self.refresh()
        self.notice.say(f"Applied, as one undo step. {edit.report}", Tone.GOOD)
        self.name.setFocus()

    def enter(self) -> None:
        self.name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on, so that a worksheet can be typed in from the number pad."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


class RestDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "The party rests", "Rest")
        self._desk = desk
        self.days, self.in_bed = NumberInput("Days", 1, 999), FlagInput("In bed")
        rule = hint("A day's rest heals 1 hit point, or 2 in bed.")
        self.lay_out(rule, row(Label("Days"), self.days, self.in_bed, None))

    def submit(self) -> str:
        days, in_bed = self.days.value(), self.in_bed.value()
        return self._desk.commit(lambda campaign: rest_party(campaign, days, in_bed)).report
