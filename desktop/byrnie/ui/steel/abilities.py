"""The Abilities tab: attributes, proficiencies, and the pools and manoeuvres that they give."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QMenu

from byrnie.actions.characters import edit_character, edit_part
from byrnie.ui.desk import Action, Desk
from byrnie.ui.page import CharacterView
from byrnie.ui.theme import font
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.editors import editor_for
from byrnie.ui.widgets.entry_list import EntryList
from byrnie.ui.widgets.form import GRADE_TONES, StoredForm, bind, show_stored
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, hint, literal, plain_tip
from byrnie_rules.fields import field_of
from byrnie_rules.steel.attributes import Attribute, Attributes
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.manoeuvres import STANCES, OpenManoeuvre
from byrnie_rules.steel.proficiency import Proficiency, Training
from byrnie_rules.steel.profile import Pool, SteelProfile
from byrnie_rules.steel.settings import rules_of


class AbilitiesTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.scores = {each: editor_for(field_of(Attributes, each.key)) for each in Attribute}
        self.birth = StoredForm(desk, SteelCharacter, edit_character, ["race", "station"])
        self.saddle = StoredForm(desk, SteelCharacter, edit_character, ["in_saddle"])
        self.trainings = EntryList(
            desk,
            "proficiencies",
            Training,
            ["name", "rating", "mounted"],
            "None yet. Add one to get a Combat Pool.",
        )
        self.add = Button("Add", picture="add")
        self.add.setAccessibleName("Add a proficiency")
        self.add.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(lambda: self._list_proficiencies(menu))
        self.pools = Table(
            "Pools",
            ["Proficiency", "Rating", "Pool", "From"],
            centred=(1, 2),
            when_empty="Each proficiency gives a pool, and defaults for others.",
        )
        self.pools.picked.connect(self.invalidate)
        self.manoeuvres = Table(
            "Manoeuvres", ["Manoeuvre", "Cost", "To close", "Grade"], centred=(1, 2)
        )
        self.manoeuvres.horizontalHeader().setToolTip(
            plain_tip("To close: the total cost when the defence also closes the range.")
        )
        self._manoeuvre_card = Card("Manoeuvres", (self.manoeuvres, 1), hint(STANCES))
        bought = Card(
            "Proficiencies", (scrolling(column(self.trainings, None)), 1), beside=self.add
        )
        # It scrolls, so that the creation guide and warnings fit above it on a small screen.
        scores = scrolling(column(self._attribute_grid(), None, self.birth))
        scores.setFixedWidth(self.fontMetrics().horizontalAdvance("Mental Aptitude") + 132)
        self.setLayout(
            row(
                Card("Attributes", (scores, 1)),
                (column((bought, 2), (Card("Pools", (self.pools, 1), beside=self.saddle), 3)), 6),
                (self._manoeuvre_card, 5),
            )
        )

    def _attribute_grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        for down, (attribute, editor) in enumerate(self.scores.items()):
            editor.setFont(font(1.1, bold=True))
            bind(self.desk, editor, partial(self._set_score, attribute.key))
            grid.addWidget(Label(attribute.value, bold=True), down, 0)
            grid.addWidget(Label(attribute.label, Tone.MUTED), down, 1)
            grid.addWidget(editor, down, 2, Qt.AlignmentFlag.AlignRight)
        grid.setColumnStretch(1, 1)
        return grid

    def _set_score(self, key: str, score: int) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: edit_part(campaign, character_id, "attributes", **{key: score})

    def _list_proficiencies(self, menu: QMenu) -> None:
        menu.clear()
        bought = {pool.proficiency.name for pool in self.desk.profile_as(SteelProfile).bought_pools}
        for missile in (False, True):
            for each in rules_of(self.campaign).table(Proficiency):
                if each.missile is missile and each.name not in bought:
                    menu.addAction(literal(each.name), partial(self._buy, each.name))
            menu.addSeparator()
        menu.addAction("Another", lambda: self.trainings.add(Training(name="New proficiency")))

    def _buy(self, name: str, *_: object) -> None:
        self.trainings.add(Training(name=name, rating=1), focus="rating")

    def show_character(self, character: SteelCharacter, profile: SteelProfile) -> None:
        for attribute, editor in self.scores.items():
            show_stored(self.desk, editor, character.attributes[attribute])
        self.birth.show_stored(character, character.id)
        self.saddle.show_stored(character, character.id)
        self.trainings.show_entries(character.proficiencies)
        pools = {(character.id, pool.proficiency.name): pool for pool in profile.pools}
        self.pools.show_rows(list(pools), lambda key: _pool_cells(pools[key]))
        pool = pools.get(self.pools.key) or profile.main_pool
        self._manoeuvre_card.heading.setText(f"Manoeuvres: {pool.name}" if pool else "Manoeuvres")
        manoeuvres = [*(profile.manoeuvres(pool) if pool else ()), *profile.evasions]
        self.manoeuvres.show_list([_manoeuvre_cells(each) for each in manoeuvres])


def _pool_cells(pool: Pool) -> Cells:
    tone = Tone.PLAIN if pool.bought else Tone.MUTED
    return [
        Cell(pool.name, tone, pool.bought),
        Cell(str(pool.rating), tone, tip=pool.rating),
        Cell(str(pool.dice), tone, pool.bought, tip=pool.dice),
        Cell(pool.source, Tone.MUTED, tip=pool.rating),
    ]


def _manoeuvre_cells(manoeuvre: OpenManoeuvre) -> Cells:
    closing, grade = manoeuvre.closing_cost, manoeuvre.grade
    return [
        f"{manoeuvre.name} ({manoeuvre.note})" if manoeuvre.note else manoeuvre.name,
        Cell(str(manoeuvre.cost), bold=True),
        "" if closing is None else str(closing),
        Cell(grade.value, GRADE_TONES.get(grade, Tone.MUTED), tip=grade.meaning),
    ]
