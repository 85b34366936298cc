"""The Wounds tab: wounds, bleeding, First Aid and Fatigue."""

from typing import Any

from PySide6.QtWidgets import QFormLayout

from byrnie.actions.characters import edit_character
from byrnie.actions.steel.health import bleed, give_aid, take_wounds
from byrnie.ui.desk import Desk
from byrnie.ui.page import CharacterView
from byrnie.ui.steel.party import let_a_week_pass
from byrnie.ui.steel.rolls import pool_chances
from byrnie.ui.steel.wound_picker import WoundPicker
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.entry_list import EntryList
from byrnie.ui.widgets.form import StoredForm
from byrnie.ui.widgets.inputs import ChoiceInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.odds import OddsBars
from byrnie.ui.widgets.rolling import RollDialog
from byrnie.ui.widgets.text import Label, hint
from byrnie_rules.errors import InputError
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.healing import bleeding_roll
from byrnie_rules.steel.pool import PlannedRoll, RollGiven
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.skills import AID_SKILLS
from byrnie_rules.steel.wounds import Wound


class WoundList(EntryList):
    def __init__(self, desk: Desk) -> None:
        keys = ["shock", "pain", "blood_loss", "stanched", "effect"]
        super().__init__(desk, "wounds", Wound, keys, "Unhurt.", captioned=True)

    def caption(self, entry: Wound) -> str:
        return f"{entry.place.label}, {entry.damage.value} {entry.level} ({entry.grade.value})"

    def make_editor(self, key: str) -> Any:
        editor = super().make_editor(key)
        if key in ("shock", "pain"):
            editor.setFixedWidth(56)
            editor.setToolTip("A number of dice, or all or half of the pool")
        return editor

    def changed(self, entry: Wound, key: str, value: Any) -> Wound:
        return entry.overwritten(**{key: value})


class WoundsTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.wounds, self.picker, self.preview = WoundList(desk), WoundPicker(), hint()
        self.picker.edited.connect(self.invalidate)
        self.state = StoredForm(
            desk, SteelCharacter, edit_character, ["ht_lost", "fatigue", "unrested"]
        )
        self.health = Label(wrap=True)
        self.bleed = Button("Bleed for a round…", self._bleed)
        self.aid = Button("First Aid…", lambda: AidDialog(desk).open())
        add = Button("Add wound", self._add, picture="add", main=True)
        left = column(
            (
                Card(
                    "Wounds",
                    (scrolling(column(self.wounds, None)), 1),
                    hint(
                        "In one location only the worst Pain and Blood Loss count. Locations add "
                        "up."
                    ),
                ),
                1,
            ),
            Card("New wound", row((self.picker, 1), add), self.preview),
        )
        right = Card(
            "Health and Fatigue",
            self.health,
            self.state,
            hint(
                "Pain and both kinds of Fatigue come off every pool. Rest does not make up for "
                "missed sleep."
            ),
            None,
            self.bleed,
            self.aid,
            Button("A week passes for the party…", lambda: let_a_week_pass(desk)),
        )
        right.setFixedWidth(270)
        self.setLayout(row((left, 1), right))

    def show_character(self, character: SteelCharacter, profile: SteelProfile) -> None:
        self.wounds.show_entries(character.wounds)
        self.state.show_stored(character, character.id)
        bleeding = bool(profile.blood_loss.total)
        news = f" Bleeding, at Blood Loss {profile.blood_loss}." if bleeding else ""
        self.health.say(
            f"HT {character.current_ht} of {character.attributes.ht}.{news}",
            Tone.BAD if bleeding else Tone.PLAIN,
        )
        self.bleed.setEnabled(bleeding)
        self.aid.setEnabled(bleeding)
        try:
            self.preview.say(f"{self.picker.wound(character, profile.rules).summary}.", Tone.MUTED)
        except InputError as error:
            self.preview.say(str(error), Tone.BAD)

    def _add(self) -> None:
        hurt = self.desk.character_as(SteelCharacter)
        try:
            self.picker.make(
                hurt,
                rules_of(self.campaign),
                lambda wound: self.desk.do(take_wounds, hurt.id, [wound]),
            )
        except InputError as error:
            self.desk.refuse(error)

    def _bleed(self) -> None:
        hurt, wanted, bars = (
            self.desk.character_as(SteelCharacter),
            bleeding_roll(self.desk.profile_as(SteelProfile)),
            OddsBars(),
        )
        bars.show_odds(pool_chances(wanted, rules_of(self.campaign)))
        lead = f"{wanted}. A failure costs 1 HT."
        RollDialog(
            self.desk, "Bleeding", lead, lambda c, dice: bleed(c, hurt.id, dice), bars
        ).open()


class AidDialog(RollDialog):
    def __init__(self, desk: Desk) -> None:
        hurt, rules = desk.character_as(SteelCharacter), rules_of(desk.campaign)
        helper, pool, tn, bars = (
            ChoiceInput("Helper"),
            NumberInput("Dice", 0, 100),
            NumberInput("TN", 2, 40),
            OddsBars(),
        )
        ways = [
            (each, skill)
            for each in desk.campaign.party(SteelCharacter) or [hurt]
            for skill in AID_SKILLS
        ]
        ways.sort(key=lambda way: way[0].skill_tn(way[1], rules))
        helper.offer([(f"{skill} by {each.name}", (each, skill)) for each, skill in ways])
        form = QFormLayout()
        form.addRow("Helper", helper)
        form.addRow("Dice", row(pool, Label("at TN"), tn, None))
        super().__init__(
            desk,
            "First Aid",
            f"One success stops all the bleeding of {hurt.name}.",
            lambda campaign, dice: give_aid(campaign, hurt.id, self._wanted(), dice),
            form,
            bars,
        )
        self.helper, self.pool, self.tn, self._bars, self._rules = helper, pool, tn, bars, rules
        helper.edited.connect(self._fill)
        pool.edited.connect(self._show_odds)
        tn.edited.connect(self._show_odds)
        self._fill()

    def _wanted(self) -> PlannedRoll:
        given = RollGiven.checked({"pool": self.pool.value(), "tn": self.tn.value()})
        return PlannedRoll(self.helper.currentText(), given.pool, given.tn)

    def _fill(self) -> None:
        helper, skill = self.helper.value()
        self.pool.show_value(helper.attributes[self._rules.settings.aid_attribute])
        self.tn.show_value(helper.skill_tn(skill, self._rules))
        self._show_odds()

    def _show_odds(self) -> None:
        try:
            self._bars.show_odds(pool_chances(self._wanted(), self._rules))
        except InputError:
            self._bars.show_odds([])
