"""The repair bench: the queue of damaged and broken weapons, and one sitting at a time."""

from PySide6.QtWidgets import QFormLayout

from byrnie.actions.items import holder_name
from byrnie.actions.steel.repairs import RepairJob, repair_queue, repair_weapon
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.steel.fail_odds import CONDITION_TONES, ask_for_fail_roll
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.history import HistoryTable
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, holding, row, scrolling
from byrnie.ui.widgets.odds import Chance, OddsBars
from byrnie.ui.widgets.rolling import Roller
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, hint
from byrnie_rules.errors import ByrnieError, InputError
from byrnie_rules.records import Side
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.repair import SUCCESSES_TO_MEND
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.skills import REPAIR_SKILL
from byrnie_rules.steel.wear import Condition
from byrnie_rules.wording import counted

# Where a hired smith's figures start. The GM types over them.
SMITH_DICE, SMITH_TN = 5, 6


class RepairBench(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        desk.selected.connect(self.invalidate)
        self._filled: object = None
        self.queue = Table(
            "Repairs",
            ["Weapon", "Owner", "Condition"],
            stretch=(0, 1),
            header=False,
            when_empty="Every weapon is sound.",
        )
        self.queue.setMinimumHeight(84)
        self.history = HistoryTable("It has no history yet.")
        self.history.setMinimumHeight(60)
        self.mender, self.skill = ChoiceInput("Mender"), ChoiceInput("Skill")
        self.pool, self.tn = NumberInput("Repair dice", 0, 100), NumberInput("Repair TN", 2, 40)
        self.fee, self.coin = (
            NumberInput("Fee", 0, 999),
            ChoiceInput("Coin", [(c, c) for c in ("silver", "gold", "copper")]),
        )
        self.payer, self.worsen = ChoiceInput("Paid by"), ChoiceInput("Gets worse")
        self.waived = FlagInput("Waive")
        self.waived.setToolTip("The GM waives the lost Fail die and the worse TN, for this repair.")
        self.needs, self.odds, self.notice = hint(), OddsBars(), Notice()
        self.roller = Roller("Repair")
        self.strike = Button("It struck something…", lambda: ask_for_fail_roll(desk, self._item()))
        self.strike.setToolTip(
            "A damaged weapon makes a Fail roll whenever it hits, is blocked or is parried."
        )
        self._form = QFormLayout()
        self._form.setVerticalSpacing(4)
        self._fee, self._loss = row(self.fee, (self.coin, 1)), row((self.worsen, 1), self.waived)
        self._form.addRow("Mender", self.mender)
        self._form.addRow("Skill", self.skill)
        self._form.addRow("Dice", row(self.pool, Label("at TN"), self.tn, None))
        self._form.addRow("Fee", self._fee)
        self._form.addRow("Paid by", self.payer)
        self._form.addRow("Gets worse", self._loss)
        self._bench = holding(column(self._form, self.needs, self.odds, self.roller, gap=6))
        body = scrolling(
            column((self.queue, 1), self._bench, self.notice, (self.history, 1), gap=6)
        )
        self.setLayout(column(Card("Repairs", (body, 1), beside=self.strike)))
        self.queue.picked.connect(self.notice.clear)
        for signal in (
            self.queue.picked,
            self.mender.edited,
            self.skill.edited,
            self.pool.edited,
            self.tn.edited,
            self.waived.edited,
        ):
            signal.connect(self.invalidate)
        self.roller.rolled.connect(self._repair)

    def _item(self) -> SteelItem:
        return self.campaign.get(SteelItem, self.queue.key)

    def reveal(self, item: SteelItem) -> None:
        self.catch_up()
        self.queue.select(item.id)
        self.invalidate()
        self.roller.dice.setFocus()

    def refresh(self) -> None:
        items = {item.id: item for item in repair_queue(self.campaign, self.desk.character_id)}
        self.queue.show_rows(list(items), lambda key: self._cells(items[key]))
        self.queue.keep_one_selected()
        item = items.get(self.queue.key)
        self._bench.setVisible(item is not None)
        self.strike.setEnabled(item is not None and item.can_fail)
        self.history.setVisible(item is not None)
        if item:
            self.history.show_history(self.campaign, item.id)
            self._show_menders(item)
            self._show_needs(item)

    def _cells(self, item: SteelItem) -> Cells:
        progress = f" {item.progress}/{SUCCESSES_TO_MEND}" if item.progress else ""
        owner = holder_name(self.campaign, item.owner)
        return [
            item.name,
            Cell(owner, Tone.MUTED),
            Cell(item.state + progress, CONDITION_TONES[item.condition]),
        ]

    def _show_menders(self, item: SteelItem) -> None:
        rules = rules_of(self.campaign)
        living = [each for each in self.campaign.all(SteelCharacter) if not each.fallen]
        living.sort(
            key=lambda each: (each.side is not Side.PARTY, each.skill_tn(REPAIR_SKILL, rules))
        )
        names = [(each.name, each.id) for each in living]
        self.mender.offer([*names[:1], ("A hired smith", ""), *names[1:]])
        self.payer.offer([(f"{each.name} ({each.purse})", each.id) for each in living])
        mender = self.campaign.find(SteelCharacter, self.mender.value())
        skills = dict.fromkeys(
            [REPAIR_SKILL, *(skill.name for skill in (mender.skills if mender else ()))]
        )
        self.skill.offer([(name, name) for name in skills])
        figures = (SMITH_DICE, SMITH_TN)
        if mender:
            figures = (
                mender.attributes[rules.settings.repair_attribute],
                mender.skill_tn(self.skill.value(), rules),
            )
        # Filled in afresh only when their source changes, so that typed figures stay.
        if self._filled != (filled := (item.id, self.mender.value(), figures)):
            self._filled = filled
            self.pool.show_value(figures[0])
            self.tn.show_value(figures[1])
            self.payer.show_value(item.owner)
        self._form.setRowVisible(self.skill, mender is not None)
        self._form.setRowVisible(self._fee, mender is None)
        self._form.setRowVisible(self.payer, mender is None)

    def _show_needs(self, item: SteelItem) -> None:
        broken = item.condition is Condition.BROKEN
        self.worsen.offer(
            [(f"{use.label} TN {tn} → {int(tn) + 1}", use) for use, tn in item.tns.items()]
        )
        self.worsen.setEnabled(not self.waived.value())
        self._form.setRowVisible(self._loss, broken)
        try:
            given = self._job().given(item)
        except InputError as error:
            self.needs.say(str(error), Tone.BAD)
            self.odds.show_odds([])
            return
        needed = counted(given.still_needed, "success", "successes")
        rule = (
            "They add up between sittings; a botch wipes them."
            if broken
            else "They must come in one roll."
        )
        self.needs.say(f"It needs {needed}. {rule}", Tone.MUTED)
        self.odds.show_odds([Chance("Repaired now", given.chance, Tone.GOOD)])

    def _job(self) -> RepairJob:
        mender = self.mender.value() or None
        fee = Purse() if mender else Purse.checked({self.coin.value(): self.fee.value()})
        return RepairJob(
            self.pool.value(),
            self.tn.value(),
            mender,
            fee,
            self.payer.value(),
            self.worsen.value(),
            self.waived.value(),
        )

    def _repair(self) -> None:
        try:
            item_id, job = self.queue.key, self._job()
            edit = self.roller.commit(
                self.desk, lambda c, dice: repair_weapon(c, item_id, job, dice)
            )
        except ByrnieError as error:
            self.notice.complain(error)
            return
        self.notice.say(edit.report)
        if self.queue.key != item_id:
            self.waived.show_value(False)
            self.invalidate()
