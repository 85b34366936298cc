"""The Checks page: any rule, filled in from characters, with its odds before the roll."""

from collections import deque
from typing import Any

from byrnie.actions.check_setup import CheckSetup, Effect
from byrnie.actions.games import actions_for
from byrnie.ui.desk import Desk
from byrnie.ui.page import Page
from byrnie.ui.pages.check_inputs import CheckInputs
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.odds import Chance, OddsBars
from byrnie.ui.widgets.rolling import RollDialog, Roller
from byrnie.ui.widgets.tab_order import stops
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, hint, literal, shortened, title
from byrnie_rules.checks import Answer, Check
from byrnie_rules.dice import RolledDice, faces_text
from byrnie_rules.errors import InputError

ROLLS_LOGGED = 200


class ChecksPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._checks = {check.key: check for check in desk.campaign.game.checks()}
        self._setups = actions_for(desk.campaign.game).setups
        self._inputs: dict[str, CheckInputs] = {}
        self._picked: dict[str, Any] = {"actor": desk.character_id}
        self._rolls: deque[Cells] = deque(maxlen=ROLLS_LOGGED)
        self._effect: Effect | None = None
        self.rules = Table("Rules", ["Rule"], header=False)
        self.rules.setFixedWidth(self.fontMetrics().averageCharWidth() * 20 + 36)
        self.rules.show_rows(list(self._checks), lambda key: [self._checks[key].title])
        self.title, self.about = title(), hint()
        self._holder = column()
        self.odds, self.remark, self.which_dice = OddsBars(), hint(), hint()
        self.roller, self.problem = Roller(), Notice()
        self.sentence, self.working = Label(scale=1.15, bold=True, wrap=True), hint()
        self.apply = Button("Apply", self._apply, main=True)
        self._roll_card = Card("Odds", self.odds, self.remark, self.roller, self.which_dice)
        self._result_card = Card("Result", self.sentence, self.working, row(self.apply, None))
        self.log = Table(
            "Log",
            ["Rule", "Dice", "Result"],
            stretch=(2,),
            when_empty="Rolls are listed here.",
            wrap=True,
        )
        self.log.setFixedHeight(118)
        # The log is under the inputs, so that long odds and their result have the full height.
        left = column((scrolling(column(self._holder, None)), 1), self.log)
        right = scrolling(column(self.problem, self._roll_card, self._result_card, None))
        middle = column(self.title, self.about, (row((left, 6), (right, 5), gap=12), 1), gap=6)
        self.setLayout(row(self.rules, (middle, 1), gap=12))
        self.rules.picked.connect(self._open)
        self.rules.chosen.connect(lambda: next(stops(self.inputs)).setFocus())
        self.roller.rolled.connect(self._roll)
        desk.selected.connect(self._follow_roster)
        self.rules.step(0)

    @property
    def check(self) -> Check[Any]:
        return self._checks[self.rules.key]

    @property
    def inputs(self) -> CheckInputs:
        return self._inputs[self.rules.key]

    def refresh(self) -> None:
        self.inputs.refresh()

    def reveal(self, target: str) -> None:
        """A check's key."""
        self.rules.select(target)
        self._open()
        self.enter()

    def enter(self) -> None:
        self.rules.setFocus()

    def _follow_roster(self) -> None:
        self._picked["actor"] = self.desk.character_id
        self.invalidate()

    def _open(self) -> None:
        if self.rules.key is None:
            self.rules.select(
                next(key for key, each in self._inputs.items() if not each.isHidden())
            )
        check = self.check
        if check.key not in self._inputs:
            inputs = CheckInputs(
                self.desk, check, self._setups.get(check.key, CheckSetup()), self._picked
            )
            inputs.changed.connect(self._show_odds)
            self._inputs[check.key] = inputs
            self._holder.addWidget(inputs)
        for key, each in self._inputs.items():
            each.setVisible(key == check.key)
        self.title.setText(check.title)
        self.about.setText(check.about)
        self.remark.setText(check.remark)
        self.remark.setVisible(bool(check.remark))
        self.which_dice.setText(f"{check.dice}.")
        self.roller.dice.clear()
        self._result_card.hide()
        self.inputs.refresh()

    def _show_odds(self) -> None:
        """A check without dice is answered at once."""
        check, rules = self.check, self.campaign.rules
        self._roll_card.setVisible(bool(check.dice))
        try:
            given = self.inputs.given()
            odds = check.odds(given, rules)
            if not check.dice:
                self._show_answer(given, check.answer(given, rules))
        except InputError as error:
            self.problem.complain(error)
            self.odds.show_odds([])
            self._result_card.hide()
            return
        self.problem.clear()
        self._roll_card.heading.setText("Odds" if odds else "Dice")
        self.odds.show_odds(
            [Chance(check.outcome_label(key), chance) for key, chance in odds.items()]
        )

    def _roll(self) -> None:
        try:
            given = self.inputs.given()
            answer = self.check.answer(given, self.campaign.rules, self.roller.dice.faces)
            self._show_answer(given, answer)
        except InputError as error:
            self.problem.complain(error)
            return
        self.problem.clear()
        self.roller.dice.clear()
        dice = faces_text(answer.dice)
        self._rolls.appendleft(
            [self.check.title, Cell(shortened(dice, 30), tip=dice), answer.outcome.sentence]
        )
        self.log.show_list(list(self._rolls))

    def _show_answer(self, given: Any, answer: Answer) -> None:
        self._effect = self.inputs.effect(given, answer)
        self.sentence.setText(answer.outcome.sentence)
        self.working.setText("\n".join(answer.outcome.working))
        self.apply.setVisible(self._effect is not None)
        if self._effect:
            self.apply.setText(literal(shortened(self._effect.label, 48)))
        self._result_card.show()

    def _apply(self) -> None:
        effect = self._effect
        if effect and effect.dice:
            dialog = RollDialog(self.desk, effect.label, f"{effect.dice}.", effect.action)
            dialog.committed.connect(self._applied)
            dialog.open()
        elif effect and (edit := self.desk.do(effect.action, RolledDice())):
            self._applied(edit.news)

    def _applied(self, report: str) -> None:
        """The button goes, so that one result is not applied twice."""
        self.roller.dice.setFocus()
        self.apply.hide()
        whom = self.desk.concerned
        show = ("Show them", lambda: self.desk.show_character(whom)) if whom else None
        self.problem.say(report, Tone.GOOD, show)
