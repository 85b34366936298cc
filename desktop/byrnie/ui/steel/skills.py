"""The tab for skills, Spiritual Attributes, gifts and flaws, and money."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QFormLayout, QWidget

from byrnie.actions.characters import edit_character, edit_part
from byrnie.actions.steel.advancement import advance_skill, spend_points
from byrnie.ui.desk import Desk
from byrnie.ui.page import CharacterView
from byrnie.ui.steel.rolls import pool_chances
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.entry_list import EntryList
from byrnie.ui.widgets.form import StoredForm
from byrnie.ui.widgets.inputs import LineInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.odds import OddsBars
from byrnie.ui.widgets.rolling import RollDialog
from byrnie.ui.widgets.text import Label, hint, shortened
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.creation import starting_skill
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.pool import PlannedRoll
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.skills import Skill, SkillName
from byrnie_rules.steel.traits import SUGGESTED_TRAITS, SpiritualAttribute, Trait


class SkillList(EntryList):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            desk, "skills", Skill, ["name", "rating", "ticks"], "None yet. A lower TN is better."
        )

    def suggestions(self) -> list[str]:
        return [each.name for each in rules_of(self.desk.campaign).table(SkillName)]

    def make_extra(self, entry: Callable[[], Any]) -> QWidget:
        button = Button("Advance…", lambda: self._advance(entry))
        button.setToolTip("With three ticks, roll MA to lower the TN.")
        return button

    def show_extra(self, extra: Button, entry: Skill) -> None:
        extra.setEnabled(entry.can_advance)

    def _advance(self, entry: Callable[[], Skill]) -> None:
        self.desk.finish_typing()
        skill, character, bars = entry(), self.desk.character_as(SteelCharacter), OddsBars()
        wanted = PlannedRoll("MA", character.attributes.ma, skill.advancement_tn)
        bars.show_odds(pool_chances(wanted, rules_of(self.desk.campaign)))
        RollDialog(
            self.desk,
            "Advance a skill",
            f"{wanted}. A success lowers {skill.name} to {skill.rating - 1}. The ticks are spent "
            "either way.",
            lambda campaign, dice: advance_skill(campaign, character.id, skill, dice),
            bars,
        ).open()


class TraitList(EntryList):
    def __init__(self, desk: Desk) -> None:
        keys = ["name", "kind", "degree", "note"]
        super().__init__(
            desk, "traits", Trait, keys, "None yet. A gift named Accuracy is used by the checks."
        )

    def suggestions(self) -> list[str]:
        return list(SUGGESTED_TRAITS)


class SkillsTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.skills, self.traits = SkillList(desk), TraitList(desk)
        keys = ["kind", "wording", "points"]
        self.spiritual = EntryList(
            desk,
            "spiritual",
            SpiritualAttribute,
            keys,
            "None yet. Up to five, with 7 points to start.",
        )
        self.insight = StoredForm(desk, SteelCharacter, edit_character, ["insight"])
        self.purse = StoredForm(desk, Purse, edit_part, columns=3)
        self.spend = Button("Spend…", lambda: SpendDialog(desk).open())
        spirit_buttons = row(
            self.insight,
            self.spend,
            self.spiritual.add_button("Add a Spiritual Attribute", SpiritualAttribute),
        )
        left = column(
            (
                Card(
                    "Skills",
                    (scrolling(column(self.skills, None)), 1),
                    beside=self.skills.add_button("Add a skill", self._new_skill),
                ),
                1,
            ),
            Card("Money", self.purse),
        )
        add_trait = self.traits.add_button("Add a gift or flaw", lambda: Trait(name="New gift"))
        right = column(
            (
                Card(
                    "Spiritual Attributes",
                    (scrolling(column(self.spiritual, None)), 1),
                    beside=spirit_buttons,
                ),
                5,
            ),
            (
                Card(
                    "Gifts and flaws", (scrolling(column(self.traits, None)), 1), beside=add_trait
                ),
                4,
            ),
        )
        self.setLayout(row((left, 4), (right, 5)))

    def _new_skill(self) -> Skill:
        character = self.desk.character_as(SteelCharacter)
        return Skill(name="New skill", rating=starting_skill(character, rules_of(self.campaign)))

    def show_character(self, character: SteelCharacter, profile: SteelProfile) -> None:
        self.skills.show_entries(character.skills)
        self.spiritual.show_entries(character.spiritual)
        self.traits.show_entries(character.traits)
        self.insight.show_stored(character, character.id)
        self.purse.show_stored(character.purse, character.id, "purse")
        self.spend.setEnabled(any(each.points for each in character.spiritual))


class SpendDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Spend Spiritual Attribute points", "Spend")
        desk.finish_typing()
        self._desk, self._character = desk, desk.character_as(SteelCharacter)
        self.on = LineInput("Spent on", "Strength 5 to 6")
        self.points = [
            NumberInput(each.title, 0, each.points) for each in self._character.spiritual
        ]
        form = QFormLayout()
        form.addRow("Spent on", self.on)
        for each, points in zip(self._character.spiritual, self.points, strict=True):
            form.addRow(Label(f"{shortened(each.title, 44)} (has {each.points})"), points)
        about = (
            "No price list is known, so type the price from your book, then raise the figure "
            "itself. What is spent adds up as Insight."
        )
        self.lay_out(form, hint(about))
        self.on.setFocus()

    def submit(self) -> None:
        points = {place: each.value() for place, each in enumerate(self.points)}
        self._desk.commit(lambda c: spend_points(c, self._character.id, points, self.on.text()))
