"""The March page: the party's plan for a day, and then the day as it is rolled."""

from PySide6.QtGui import QCloseEvent

from byrnie.actions.items import stow_items
from byrnie.ui.desk import Desk
from byrnie.ui.page import Page, View
from byrnie.ui.steel.march_day import DayView
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.odds import Chance, OddsBars
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.tabs import Tabs
from byrnie.ui.widgets.text import Label, hint, plain_tip, shortened, title
from byrnie_rules.errors import InputError
from byrnie_rules.steel.march_plan import Advice, Marcher, MarchPlan
from byrnie_rules.wording import Number, counted, listed, number, percent


class MarchPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.tabs = Tabs(
            "March", {"Plan": lambda: PlanView(desk), "The day": lambda: DayView(desk)}
        )
        self.setLayout(column(title("March"), (self.tabs, 1)))

    def closeEvent(self, event: QCloseEvent) -> None:
        for day in self.findChildren(DayView):
            day.close()
        super().closeEvent(event)


class PlanView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._plan = MarchPlan([])
        self._advice: list[Advice] = []
        titles = [
            "Name",
            "Move",
            "Miles an hour",
            "EN",
            "CP penalty",
            "Dice",
            "Hours",
            "Miles",
            "Holds the party back",
        ]
        self.table = Table(
            "Marchers",
            titles,
            stretch=(8,),
            centred=range(1, 8),
            when_empty="The party is empty. Add characters first.",
        )
        self.distance = NumberInput("Distance in miles", 0, 1000, whole=False)
        self.distance.show_value(10)
        self.chance = Label(scale=1.7, bold=True)
        self.summary, self.odds = hint(), OddsBars()
        self.advice = Table(
            "Advice",
            ["Who", "Could stow", "Party's miles", "Chance"],
            stretch=(0, 1),
            wrap=True,
            centred=(2, 3),
            when_empty="Nothing that anyone could take off would help.",
        )
        self.stow = Button("Stow it", self._stow)
        ask = row(
            Label("Chance of covering"),
            self.distance,
            Label("miles without pressing on:"),
            self.chance,
            None,
        )
        today = Card("Today", ask, self.summary, self.odds, None)
        better = Card("To do better", (self.advice, 1), beside=self.stow)
        self.setLayout(column((self.table, 4), (row((today, 1), (better, 1)), 5)))
        self.distance.edited.connect(self._show_chances)
        self.advice.picked.connect(self._show_chances)

    def refresh(self) -> None:
        plan = self._plan = MarchPlan.of_party(self.campaign)
        self._advice = plan.advice()
        self.table.show_rows(plan.marchers, self._cells)
        self.summary.setText(
            f"The party keeps together at {counted(plan.speed, 'mile')} an hour, and covers "
            f"{float(plan.mean_miles):.1f} miles on average before the first one tires."
            if plan.marchers
            else ""
        )
        self.odds.show_odds(
            [
                Chance(f"{hours} h, {counted(hours * plan.speed, 'mile')}", chance)
                for hours, chance in plan.hours.items()
            ]
        )
        self._show_chances()

    def _cells(self, marcher: Marcher) -> Cells:
        profile, least, most = marcher.profile, min(marcher.hours), max(marcher.hours)
        holds = [
            why
            for why, who in (
                ("the slowest", self._plan.slowest),
                ("tires first", self._plan.soonest_tired),
            )
            if marcher in who and len(who) < len(self._plan.marchers)
        ]
        odds = "\n".join(
            f"{hours} hours: {percent(chance)}" for hours, chance in marcher.hours.items()
        )
        return [
            Cell(marcher.character.name, bold=True),
            profile.move,
            profile.speed,
            str(marcher.given.en),
            profile.harness.cp_penalty,
            Cell(str(marcher.given.pool), tip=marcher.given.working),
            Cell(_span(least, most), tip=odds),
            Cell(_span(least * marcher.speed, most * marcher.speed), tip="At their own pace"),
            Cell(listed(holds).capitalize(), Tone.WARNING, bold=True),
        ]

    def _show_chances(self) -> None:
        try:
            miles = self.distance.value()
        except InputError:
            miles = None
        chance = None if miles is None else self._plan.chance_to_cover(miles)
        self.chance.setText("–" if chance is None else percent(chance))
        self.chance.setToolTip("" if chance is None else plain_tip(str(Chance("Exactly", chance))))
        self.advice.show_list([self._advice_cells(each, miles) for each in self._advice])
        self.stow.setEnabled(self.advice.key is not None)

    def _advice_cells(self, advice: Advice, miles: Number | None) -> Cells:
        return [
            shortened(advice.marcher.character.name),
            listed(item.name for item in advice.stow),
            f"{float(advice.then.mean_miles):.1f}",
            "" if miles is None else percent(advice.then.chance_to_cover(miles)),
        ]

    def _stow(self) -> None:
        advice = self._advice[self.advice.key]
        self.advice.select(None)
        self.desk.do(stow_items, [item.id for item in advice.stow])


def _span(least: Number, most: Number) -> str:
    return number(least) if least == most else f"{number(least)} to {number(most)}"
