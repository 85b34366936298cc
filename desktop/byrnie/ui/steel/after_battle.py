"""The After battle page: the whole party's upkeep, reviewed and then applied as one step."""

from collections import Counter

from PySide6.QtGui import QCloseEvent

from byrnie.actions.steel.battle import Aftermath, BattleReport, apply_battle
from byrnie.ui.desk import Desk
from byrnie.ui.drafts import keep_draft, kept_draft
from byrnie.ui.page import Page
from byrnie.ui.steel.aftermath import AftermathPanel
from byrnie.ui.steel.fail_rows import FailRows, Marks
from byrnie.ui.steel.repairs import RepairBench
from byrnie.ui.steel.weapon_row import WeaponRow
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.inputs import LineInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.tabs import Tabs
from byrnie.ui.widgets.text import Label, Notice, hint, title
from byrnie_rules.errors import ByrnieError, InputError
from byrnie_rules.model import Model
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.wear import MORE_DICE_MORE_ONES
from byrnie_rules.wording import counted

DRAFT = "after battle"


class BattleDraft(Model):
    name: str = ""
    # None is the campaign's date.
    date: str | None = None
    marks: Marks = Marks()
    aftermath: tuple[tuple[str | None, Aftermath], ...] = ()


class AfterBattlePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._date_shown = self.campaign.details.date
        self.name = LineInput("Battle", "Its name, for the histories")
        self.date = LineInput("Date of the battle", "In-game date")
        self.rows = FailRows()
        self.aftermath = AftermathPanel(desk)
        self.bench = RepairBench(desk)
        self.bench.setFixedWidth(self.fontMetrics().averageCharWidth() * 38 + 80)
        self.review, self.notice = Label(wrap=True), Notice()
        self.roll_all = Button("Roll all", self._roll_all, picture="checks")
        self.roll_all.setToolTip("Rolls for every ticked weapon that has no dice typed.")
        self.apply = Button("Apply", self._apply, main=True)
        self._scroll = scrolling(column(self.rows, None))
        weapons = Card(
            "Fail rolls",
            (self._scroll, 1),
            hint(MORE_DICE_MORE_ONES),
            beside=Label("Type each row's dice and press Enter, or use Roll all.", Tone.MUTED),
        )
        self.tabs = Tabs(
            "After battle",
            {"Weapons": lambda: weapons, "Wounds, loot and points": lambda: self.aftermath},
        )
        self.aftermath.setParent(self.tabs)
        self.aftermath.hide()
        top = row(
            title("After battle"),
            None,
            Label("Battle"),
            (self.name, 2),
            Label("Date"),
            (self.date, 2),
        )
        bottom = row((self.review, 1), Button("Clear", self._clear), self.roll_all, self.apply)
        self.setLayout(
            row((column(top, (self.tabs, 1), self.notice, bottom), 1), self.bench, gap=12)
        )
        self.rows.changed.connect(self._review)
        self.aftermath.changed.connect(self._review)
        self.rows.entered.connect(self._next_row)
        self.name.returnPressed.connect(lambda: self._next_row(None))
        self.date.returnPressed.connect(lambda: self._next_row(None))
        self.catch_up()
        self._show_draft(kept_draft(desk, DRAFT, BattleDraft) or BattleDraft())

    @property
    def _draft(self) -> BattleDraft:
        return BattleDraft(
            name=self.name.text(),
            date=None if self.date.text() == self._date_shown else self.date.text(),
            marks=self.rows.marks,
            aftermath=tuple(self.aftermath.entries),
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        keep_draft(self.desk, DRAFT, None if self._draft == BattleDraft() else self._draft)
        super().closeEvent(event)

    def _show_draft(self, draft: BattleDraft) -> None:
        self.name.show_value(draft.name)
        self.date.show_value(self._date_shown if draft.date is None else draft.date)
        self.rows.show_marks(draft.marks)
        self.aftermath.show_entries(draft.aftermath)

    def refresh(self) -> None:
        if self._date_shown != self.campaign.details.date:
            self._date_shown = self.campaign.details.date
            self.date.show_value(self._date_shown)
        self.rows.show_party(self.campaign)
        self.aftermath.refresh()

    def enter(self) -> None:
        self.name.setFocus()

    def reveal(self, target: SteelItem) -> None:
        self.bench.reveal(target)

    def _next_row(self, done: WeaponRow | None) -> None:
        """Enter moves down the ticked rows, unless the dice are wrong, and ends on Apply."""
        rows = self.rows.rows
        if done and done.problem:
            self.notice.say(done.problem, Tone.BAD)
            return
        self.notice.clear()
        later = (
            each
            for each in rows[rows.index(done) + 1 if done else 0 :]
            if each.counts and each.fail.pool
        )
        if following := next(later, None):
            self._focus(following)
        else:
            self.apply.setFocus()

    def _focus(self, weapon: WeaponRow) -> None:
        self.tabs.open("Weapons")
        weapon.dice.setFocus()
        weapon.dice.selectAll()
        self._scroll.ensureWidgetVisible(weapon.dice)

    def _review(self) -> None:
        rows = self.rows.counted
        waiting = sum(each.now is None for each in rows)
        worse = Counter(r.now for r in rows if r.now and r.now is not r.item.condition)
        parts = [f"{waiting} to roll"] if waiting else []
        parts += [f"{count} {condition.value}" for condition, count in worse.items()]
        summary = f"{counted(len(rows), 'weapon')}: {', '.join(parts) or 'no change'}."
        if self.aftermath.entries:
            summary += f" {counted(len(self.aftermath.entries), 'other entry', 'other entries')}."
        self.review.say(
            summary if self.rows.fighters else "The party is empty. Add characters first.",
            Tone.PLAIN,
        )
        self.apply.setEnabled(bool(self.rows.fought or self.aftermath.entries))

    def _roll_all(self) -> None:
        self.tabs.open("Weapons")
        self.notice.clear()
        self.rows.roll_all()
        self.apply.setFocus()

    def _clear(self) -> None:
        self._show_draft(BattleDraft())
        self.notice.clear()

    def _report(self) -> BattleReport:
        for each in self.rows.counted:
            if each.now is None:
                self._focus(each)
                raise InputError(
                    each.problem
                    or f"{each.item.name} has no dice yet. Type them, untick it, or use Roll all."
                )
        return BattleReport(
            self.name.text().strip(),
            self.date.text(),
            self.rows.fought,
            {each.item.id: each.faces or () for each in self.rows.counted},
            list(self.aftermath.entries),
        )

    def _apply(self) -> None:
        draft = self._draft.but(date=self.date.text())
        try:
            report = self._report()
            edit = self.desk.commit(lambda campaign: apply_battle(campaign, report))
        except ByrnieError as error:
            self.notice.complain(error)
            return
        self._clear()
        keep_draft(self.desk, DRAFT, None)
        correct = ("Undo and correct", lambda: self._correct(edit.label, draft))
        self.notice.say(f"Applied, as one undo step. {edit.report}", Tone.GOOD, correct)
        self.name.setFocus()

    def _correct(self, label: str, draft: BattleDraft) -> None:
        """So that one mistyped die does not mean typing them all again."""
        self.desk.finish_typing()
        if self.desk.session.undo_label == label:
            self.desk.undo()
        if self.desk.session.redo_label == label:
            self._show_draft(draft)
            self.notice.clear()
        else:
            self.notice.say("More has been done since. Undo that first.", Tone.WARNING)
