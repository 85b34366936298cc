"""One simulated fight, blow by blow."""

from PySide6.QtWidgets import QDialogButtonBox

from byrnie.ui.desk import Desk
from byrnie.ui.tokens import DIALOG_WIDTH, LEAD, PANEL_WIDTH, Tone, px
from byrnie.ui.widgets.cells import Cell
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.layout import Button
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, hint
from byrnie_rules.encounters import Encounter
from byrnie_rules.simulation.story import Weight


class OneFight(Dialog):
    def __init__(self, desk: Desk, encounter: Encounter) -> None:
        from byrnie.actions.simulation import simulator_of

        simulator = simulator_of(desk.campaign, encounter)
        super().__init__(desk, f"One fight: {encounter.name}", "Close")
        self._simulator, self._seed, self._volleys = simulator, 0, encounter.start.volleys
        self.ending = Label(scale=LEAD, bold=True)
        self.lines = Table("Blow by blow", [""], header=False, wrap=True, ruled=False)
        self.lines.is_heading = lambda key: isinstance(key, str)
        self.cancel.hide()
        another = Button("Another fight", self._fight)
        self.buttons.addButton(another, QDialogButtonBox.ButtonRole.ActionRole)
        about = hint("One of the many ways that it could go. Nothing is changed.")
        self.lay_out(self.ending, about, (self.lines, 1))
        self.resize(px(DIALOG_WIDTH + PANEL_WIDTH), px(DIALOG_WIDTH * 1.3))
        self._fight()

    def _fight(self) -> None:
        from byrnie_rules.simulation.running import one_fight

        self._seed += 1
        story, ending = one_fight(self._simulator, self._seed)
        cells: dict[str | int, Cell] = {}
        for number, lines in enumerate(story, 1):
            title = f"Round {number}{': a volley' if number <= self._volleys else ''}"
            cells |= {title: Cell(title)} if lines else {}
            for line in lines:
                tone = Tone.MUTED if line.weight is Weight.SLIGHT else Tone.PLAIN
                cells[len(cells)] = Cell(line.text, tone, bold=line.weight is Weight.GRAVE)
        self.ending.say(ending)
        self.lines.show_rows(list(cells), lambda key: [cells[key]])
        self.lines.scrollToTop()
