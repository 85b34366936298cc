"""The After battle page: the whole party's upkeep, reviewed and applied as one step."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton

from byrnie.actions.fantasy.battle import BattleReport, apply_battle, review_battle
from byrnie.actions.fantasy.characters import rest_party
from byrnie.actions.fantasy.tally import Tally
from byrnie.ui.desk import Desk
from byrnie.ui.drafts import keep_draft, kept_draft
from byrnie.ui.fantasy.battle_grid import BattleGrid
from byrnie.ui.fantasy.sendoff import SendoffDialog
from byrnie.ui.fantasy.spoils import Spoils, SpoilsDraft
from byrnie.ui.page import Page
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import FlagInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, holding, row
from byrnie.ui.widgets.tab_order import stops
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, hint, shortened, title
from byrnie_rules.errors import ByrnieError
from byrnie_rules.fantasy.battle_rows import BattleRow, battle_rows
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.model import Model
from byrnie_rules.records import Side

_DRAFT = "after-battle"


class _Draft(Model):
    name: str = ""
    # None follows the campaign's date.
    date: str | None = None
    tally: Tally = Tally()
    haul: SpoilsDraft = SpoilsDraft()


class _Applied(NamedTuple):
    draft: _Draft
    before: list[BattleRow]
    after: list[BattleRow]


class AfterBattlePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.name = LineInput("Battle", "Its name, for the histories")
        self.date = LineInput("Date of the battle", "In-game date")
        self.grid, self.spoils = BattleGrid(desk), Spoils(desk)
        self._applied: _Applied | None = None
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
                (self.grid, 1),
                below,
            )
        )
        self._show_draft(kept_draft(desk, _DRAFT, _Draft) or _Draft())
        for part in (self.grid, self.spoils):
            part.edited.connect(self._review)

    @property
    def _draft(self) -> _Draft:
        date = self.date.value() if self.date.isModified() else None
        entered = {"tally": self.grid.tally, "haul": self.spoils.haul}
        return _Draft.checked({"name": self.name.value(), "date": date, **entered})

    def _show_draft(self, draft: _Draft) -> None:
        self.name.show_value(draft.name)
        self.date.show_value(draft.date or "")
        self.date.setModified(draft.date is not None)
        self.grid.show_tally(draft.tally)
        self.spoils.show_draft(draft.haul)

    def _follow_undo(self, applied: _Applied) -> None:
        """Undoing a battle brings its entries back to be corrected. Redoing it takes them away."""
        party, draft = battle_rows(self.campaign), self._draft
        if party == applied.after and draft == applied.draft:
            self._show_draft(_Draft())
        elif party == applied.before != applied.after and draft == _Draft():
            self._show_draft(applied.draft)

    def refresh(self) -> None:
        if self._applied:
            self._follow_undo(self._applied)
        if not self.date.isModified():
            self.date.show_value(self.campaign.details.date)
        self.grid.show_party()
        self._show_fallen()
        self._review()

    def _show_fallen(self) -> None:
        everyone = self.campaign.all(FantasyCharacter)
        waiting = [c for c in everyone if c.fallen and not c.memorial and c.side is Side.PARTY]
        if waiting:
            dead = waiting[-1]
            offer = ("Heroic sendoff…", lambda: SendoffDialog(self.desk, dead).open())
            self.fallen.say(
                f"{shortened(dead.name)} has fallen, and has had no sendoff.", offer=offer
            )
        else:
            self.fallen.clear()

    def _report(self) -> BattleReport:
        name, date = (self.name.value().strip(), self.date.value().strip())
        return replace(self.grid.report(), name=name, date=date, **self.spoils.report())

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
        draft, before, self._applied = self._draft, battle_rows(self.campaign), None
        try:
            report = self._report()
            edit = self.desk.commit(lambda campaign: apply_battle(campaign, report))
        except ByrnieError as error:
            self.notice.complain(error)
            return
        self._applied = _Applied(draft, before, battle_rows(self.campaign))
        self._show_draft(_Draft())
        keep_draft(self.desk, _DRAFT, None)
        self.refresh()
        self.notice.say(f"Applied, as one undo step. {edit.report}", Tone.GOOD)
        self.name.setFocus()

    def enter(self) -> None:
        self.name.setFocus()

    def closeEvent(self, event: QCloseEvent) -> None:
        keep_draft(self.desk, _DRAFT, None if self._draft == _Draft() else self._draft)
        super().closeEvent(event)

    def _move_on(self) -> None:
        """Past every button but Apply, since the next Enter would press it."""
        for _ in stops(self):
            self.focusNextChild()
            if not isinstance(self.focusWidget(), QPushButton) or self.apply.hasFocus():
                return

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter moves on, so that a worksheet can be typed in from the number pad."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._move_on()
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
