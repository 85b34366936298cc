"""Guided creation: the priorities first, then a guide above the character's own tabs."""

import textwrap
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton

from byrnie.actions.characters import add_character
from byrnie.actions.steel.advancement import finish_creation
from byrnie.ui.desk import Desk
from byrnie.ui.page import CharacterView
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import LineInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.text import Label, heading, hint, literal
from byrnie_rules.fields import fields_of
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.creation import (
    begin,
    bought_with,
    budgets,
    creation_warnings,
    letter_warnings,
)
from byrnie_rules.steel.priorities import Letter, Priorities
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.steel.settings import rules_of

_STEPS = {
    "Attributes": "Sheet",
    "Proficiencies": "Training",
    "Skills": "Training",
    "Spiritual": "Training",
    "Gifts and flaws": "Training",
    "Gear": "Gear",
}


class CreationDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Guided creation", "Begin")
        self._desk = desk
        self.name = LineInput("Name")
        self._groups: dict[str, QButtonGroup] = {}
        grid = QGridLayout()
        grid.setHorizontalSpacing(16)
        for down, letter in enumerate(Letter, 1):
            grid.addWidget(Label(letter.value, scale=1.2, bold=True), down, 0)
        for across, spec in enumerate(fields_of(Priorities), 1):
            grid.addWidget(heading(spec.label), 0, across)
            group = self._groups[spec.key] = QButtonGroup(self)
            for place, letter in enumerate(Letter):
                buys = bought_with(letter, rules_of(desk.campaign)).columns[spec.key]
                button = QRadioButton(literal("\n".join(textwrap.wrap(buys, 24))))
                button.setChecked(letter is spec.default)
                button.setAccessibleName(f"{spec.label} {letter.value}")
                button.setAccessibleDescription(buys)
                group.addButton(button, place)
                grid.addWidget(button, place + 1, across)
            group.buttonToggled.connect(self._warn)
        lead = (
            "Give each column a different letter. Next you spend the points on the character's "
            "own page, which shows what is left."
        )
        self.lay_out(row(Label("Name"), (self.name, 1)), hint(lead), grid)
        self.name.setFocus()

    def _priorities(self) -> Priorities:
        letters = list(Letter)
        return Priorities.checked({key: letters[g.checkedId()] for key, g in self._groups.items()})

    def _warn(self) -> None:
        self.notice.say(" ".join(letter_warnings(self._priorities())), Tone.WARNING)

    def submit(self) -> None:
        character = begin(self.name.text(), self._priorities(), rules_of(self._desk.campaign))
        self._desk.commit(lambda campaign: add_character(campaign, character))
        self._desk.show_character(character.id, "Sheet")


class CreationGuide(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.steps = {
            step: Button(step, partial(desk.go, "character", tab)) for step, tab in _STEPS.items()
        }
        self.advice = hint()
        buttons = row(*self.steps.values(), Button("Finish", self._finish, main=True), gap=4)
        self.setLayout(column(Card("Creation", self.advice, beside=buttons)))

    def show_character(self, character: SteelCharacter, profile: SteelProfile) -> None:
        priorities, rules = character.priorities, profile.rules
        if priorities is None:
            return
        for budget in budgets(character, priorities, rules):
            left = f"{budget.left} left" if budget.left >= 0 else f"{-budget.left} over"
            self.steps[budget.label].setText(f"{budget.label}: {left}")
        skills = bought_with(priorities.skills, rules).columns["skills"]
        allowance = (
            f"Skills: {skills}. Gifts and flaws: {bought_with(priorities.traits, rules).traits}."
        )
        warnings = creation_warnings(character, priorities, rules)
        self.advice.say(" ".join([*warnings, allowance]), Tone.WARNING if warnings else Tone.MUTED)

    def _finish(self) -> None:
        self.desk.do(finish_creation, self.desk.character_as(SteelCharacter).id)
