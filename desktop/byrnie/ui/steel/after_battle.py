"""The After battle page: the whole party's upkeep, reviewed and then applied as one step."""

from collections import Counter

from byrnie.actions.steel.battle import BattleReport, apply_battle
from byrnie.ui.desk import Desk
from byrnie.ui.page import Page
from byrnie.ui.steel.aftermath import AftermathPanel
from byrnie.ui.steel.fail_rows import FailRows, WeaponRow
from byrnie.ui.steel.repairs import RepairBench
from byrnie.ui.theme import Tone
from byrnie.ui.widgets.inputs import LineInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.tabs import Tabs
from byrnie.ui.widgets.text import Label, Notice, hint, title
from byrnie_rules.errors import ByrnieError, InputError
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.wear import MORE_DICE_MORE_ONES, Condition
from byrnie_rules.wording import counted


class AfterBattlePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._date_shown: str | None = None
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
        try:
            if done:
                _outcome(done)
        except InputError as error:
            self.notice.complain(error)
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
        worse: Counter[Condition] = Counter()
        waiting = 0
        for each in self.rows.counted:
            try:
                now = each.outcome()
            except InputError:
                now = None
            waiting += now is None
            if now and now is not each.item.condition:
                worse[now] += 1
        parts = [f"{waiting} to roll"] if waiting else []
        parts += [f"{count} {condition.value}" for condition, count in worse.items()]
        summary = f"{counted(len(self.rows.counted), 'weapon')}: {', '.join(parts) or 'no change'}."
        if self.aftermath.entries:
            summary += f" {counted(len(self.aftermath.entries), 'other entry', 'other entries')}."
        self.review.say(
            summary if self.rows.fought else "The party is empty. Add characters first.", Tone.PLAIN
        )
        self.apply.setEnabled(
            any(box.value() for box in self.rows.fought.values()) or bool(self.aftermath.entries)
        )

    def _roll_all(self) -> None:
        self.tabs.open("Weapons")
        self.notice.clear()
        for each in self.rows.rows:
            each.roll()
        self.apply.setFocus()

    def _clear(self) -> None:
        for each in self.rows.rows:
            each.dice.clear()
        self.name.clear()
        self.aftermath.clear()
        self.notice.clear()

    def _report(self) -> BattleReport:
        for each in self.rows.counted:
            try:
                if _outcome(each) is None:
                    raise InputError(
                        f"{each.item.name} has no dice yet. Type them, untick it, or use Roll all."
                    )
            except InputError:
                self._focus(each)
                raise
        return BattleReport(
            self.name.text().strip(),
            self.date.text(),
            [key for key, box in self.rows.fought.items() if box.value()],
            {each.item.id: each.faces or () for each in self.rows.counted},
            list(self.aftermath.entries),
        )

    def _apply(self) -> None:
        try:
            report = self._report()
            edit = self.desk.commit(lambda campaign: apply_battle(campaign, report))
        except ByrnieError as error:
            self.notice.complain(error)
            return
        self._clear()
        self.notice.say(f"Applied, as one undo step. {edit.report}", Tone.GOOD)
        self.name.setFocus()


def _outcome(weapon: WeaponRow) -> Condition | None:
    try:
        return weapon.outcome()
    except InputError as error:
        raise InputError(f"{weapon.item.name}: {error}") from None
