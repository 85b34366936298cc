"""The day's march as it is rolled. Nothing is stored until the day is ended."""

from collections.abc import Callable, Sequence
from fractions import Fraction

from byrnie.actions.steel.health import end_day
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.steel.rolls import RollsDialog
from byrnie.ui.theme import Tone
from byrnie.ui.widgets.inputs import FlagInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.table import Cell, Cells, Table
from byrnie.ui.widgets.text import Label, Notice
from byrnie_rules.dice import Dice, RolledDice, with_faces
from byrnie_rules.errors import InputError
from byrnie_rules.steel.march_day import LONGEST_REST, Day, State, Walker
from byrnie_rules.steel.march_plan import MarchPlan
from byrnie_rules.steel.pool import Wanted
from byrnie_rules.wording import counted, number

_TONES = {State.TIRED: Tone.WARNING, State.PRESSING_ON: Tone.WARNING, State.COLLAPSED: Tone.BAD}


class DayView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._days: list[Day] = []
        self.progress, self.notice = Label(scale=1.2, bold=True), Notice()
        titles = ["Name", "State", "Hours left", "Fatigue", "Rest successes"]
        self.table = Table("Walkers", titles, centred=(2, 3, 4), when_empty="The party is empty.")
        self.log = Table(
            "The day's log",
            ["Hour", "What happened"],
            stretch=(1,),
            centred=(0,),
            wrap=True,
            when_empty="The day has not begun.",
        )
        self.real_dice = FlagInput("Type real dice")
        self.hours = NumberInput("Hours to march", Fraction(1, 2), 100, whole=False)
        self.rest_hours = NumberInput("Hours to rest", Fraction(1, 2), LONGEST_REST, whole=False)
        self.set_off = Button("Set off", self._set_off, picture="checks")
        self.march = Button(
            "March", lambda: self._try(lambda: self._go(self.day.march(self.hours.value())))
        )
        self.press_on = Button("Press on", self._press_on, picture="checks")
        self.rest = Button("Rest", lambda: self._try(self._rest), picture="checks")
        self.back = Button("Take back a step", self._take_back)
        self.end = Button("End the day", self._end, main=True)
        self.end.setToolTip("Applies everyone's Fatigue, as one undo step.")
        steps = row(
            self.set_off,
            None,
            self.march,
            self.hours,
            Label("hours"),
            None,
            self.press_on,
            None,
            self.rest,
            self.rest_hours,
            Label("hours"),
            None,
            self.real_dice,
        )
        self.setLayout(
            column(
                Card("What next", self.notice, steps, beside=self.progress),
                (row((self.table, 1), (self.log, 1)), 1),
                row(self.back, None, self.end),
            )
        )

    @property
    def day(self) -> Day:
        return self._days[-1]

    def refresh(self) -> None:
        if len(self._days) <= 1:
            self._days = [Day.dawn(MarchPlan.of_party(self.campaign))]
        self._show_day()

    def _show_day(self) -> None:
        day, begun = self.day, len(self._days) > 1
        self.progress.setText(f"{counted(day.miles, 'mile')} in {counted(day.clock, 'hour')}")
        self.table.show_list([_cells(walker) for walker in day.walkers])
        self.log.show_list([[number(clock), news] for clock, news in reversed(day.log)])
        self.hours.show_value(day.hours_ahead)
        self.set_off.setText("Set off again" if begun else "Set off")
        can_press_on = bool(day.in_state(State.TIRED)) and not day.in_state(State.COLLAPSED)
        enabled = {
            self.set_off: day.halted and bool(day.walkers),
            self.march: day.hours_ahead > 0,
            self.hours: day.hours_ahead > 0,
            self.press_on: can_press_on,
            self.rest: begun,
            self.rest_hours: begun,
            self.back: begun,
            self.end: begun,
        }
        for widget, possible in enabled.items():
            widget.setEnabled(possible)
        self.notice.say(_advice(day, begun))

    def _go(self, day: Day) -> None:
        self._days.append(day)
        self._show_day()
        next(
            each
            for each in (self.march, self.press_on, self.set_off, self.rest)
            if each.isEnabled()
        ).setFocus()

    def _try(self, step: Callable[[], None]) -> None:
        try:
            step()
        except InputError as error:
            self.notice.complain(error)

    def _roll(
        self, name: str, lead: str, wanted: Sequence[Wanted], step: Callable[[Dice], Day]
    ) -> None:
        if self.real_dice.value() and any(each.pool for each in wanted):
            RollsDialog(
                self, name, lead, wanted, lambda faces: self._go(with_faces(faces, step))
            ).open()
        else:
            self._go(step(RolledDice()))

    def _set_off(self) -> None:
        self._roll(
            "Set off",
            "Each rolls EN, less their penalties.",
            self.day.set_off_rolls(),
            self.day.set_off,
        )

    def _press_on(self) -> None:
        self._roll(
            "Press on", "Whoever is tired rolls WP.", self.day.press_on_rolls(), self.day.press_on
        )

    def _rest(self) -> None:
        hours, day = self.rest_hours.value(), self.day
        lead = "Each rolls HT for every half hour after their Fatigue is gone."
        self._roll("Rest", lead, day.rest_rolls(hours), lambda dice: day.rest(hours, dice))

    def _take_back(self) -> None:
        self._days.pop()
        self.refresh()

    def _end(self) -> None:
        if edit := self.desk.do(end_day, self.day):
            self._days = []
            self.refresh()
            self.notice.say(edit.report, Tone.GOOD)


def _cells(walker: Walker) -> Cells:
    return [
        Cell(walker.name, bold=True),
        Cell(walker.state.label, _TONES.get(walker.state, Tone.PLAIN)),
        number(walker.hours_left),
        str(walker.fatigue),
        str(walker.rest_successes or ""),
    ]


def _advice(day: Day, begun: bool) -> str:
    if not begun:
        return "Set off to roll each one's hours."
    if day.halted:
        return "Rest longer, or set off again. Four rest successes give someone a full march back."
    if day.in_state(State.COLLAPSED):
        return "Someone has collapsed. Rest until they have a success, or end the day."
    if not day.hours_ahead:
        return "Someone is tired. They can press on, at 1 Fatigue an hour, or all can rest."
    return f"The party can march {counted(day.hours_ahead, 'hour')} before someone has to stop."
