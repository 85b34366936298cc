"""The Abilities tab: scores, race, class, level and coins, or else a foe's short block."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout

from byrnie.actions.characters import edit_character, edit_part
from byrnie.ui.desk import Action, Desk
from byrnie.ui.fantasy.advancement import ask_to_award_xp, ask_to_level_up
from byrnie.ui.fantasy.callings import CallingInput, OwnRowDialog
from byrnie.ui.fantasy.creation import ask_to_roll_abilities
from byrnie.ui.fantasy.sendoff import SendoffDialog
from byrnie.ui.page import CharacterView
from byrnie.ui.theme import font
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell
from byrnie.ui.widgets.editors import editor_for
from byrnie.ui.widgets.form import StoredForm, bind, show_stored
from byrnie.ui.widgets.inputs import FlagInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, Notice, hint, plain_tip
from byrnie_rules.fantasy.abilities import Abilities, Ability
from byrnie_rules.fantasy.block import Block
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.classes import CharacterClass
from byrnie_rules.fantasy.inputs import HIGHEST_LEVEL
from byrnie_rules.fantasy.money import Purse
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.races import Race
from byrnie_rules.fantasy.settings import rules_of
from byrnie_rules.fields import field_of
from byrnie_rules.wording import number, signed


class AbilitiesTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.banner = Notice()
        self.scores = {each: editor_for(field_of(Abilities, each.key)) for each in Ability}
        self.modifiers = {each: Label(bold=True) for each in Ability}
        self.race = CallingInput(Race, rules_of(desk.campaign))
        self.calling = CallingInput(CharacterClass, rules_of(desk.campaign))
        self.standing = StoredForm(desk, FantasyCharacter, edit_character, ["level", "xp"], 2)
        self.next_level = hint()
        self.level_up = Button("Level up…", lambda: ask_to_level_up(self.desk))
        self.more = StoredForm(
            desk, FantasyCharacter, edit_character, ["training", "share", "languages"]
        )
        self.short = FlagInput("A short block, as for a foe")
        self.block = StoredForm(desk, Block, edit_part)
        self.purse = StoredForm(desk, Purse, edit_part, columns=2)
        self.worth = hint()
        self.thief = Table("Thief abilities", ["Ability", "Chance"], centred=(1,), header=False)
        self._thief_card = Card("Thief abilities", (self.thief, 1))
        self._block_card = Card("Short block", self.block, None)
        # Shown along with the scores, it would make the window too tall for a small screen.
        self._block_card.hide()
        self._score_card, self._class_card = self._scores(), self._race_and_class()
        bind(desk, self.short, lambda on: self._edit(block=Block() if on else None))
        left = column(self._score_card, self._block_card)
        middle = column(self._class_card, (Card("More", self.more, self.short, None), 1))
        coins = Card("Coins", self.purse, self.worth, None)
        right = column(coins, (self._thief_card, 1))
        cards = row((left, 4), (middle, 6), (right, 3))
        self.setLayout(column(self.banner, (cards, 1)))

    def _edit(self, **changes: Any) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: edit_character(campaign, character_id, **changes)

    def _set_score(self, key: str, score: int) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: edit_part(campaign, character_id, "abilities", **{key: score})

    def _scores(self) -> Card:
        grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        for down, (ability, editor) in enumerate(self.scores.items()):
            editor.setFont(font(1.1, bold=True))
            bind(self.desk, editor, partial(self._set_score, ability.key))
            self.modifiers[ability].setMinimumWidth(26)
            self.modifiers[ability].setToolTip(plain_tip(f"The modifier of {ability.label}"))
            names = (Label(ability.value, bold=True), Label(ability.label, Tone.MUTED))
            for across, widget in enumerate((*names, editor, self.modifiers[ability])):
                grid.addWidget(widget, down, across)
        grid.setColumnStretch(1, 1)
        roll = Button("Roll…", lambda: ask_to_roll_abilities(self.desk), picture="checks")
        roll.setAccessibleName("Roll abilities")
        return Card("Abilities", grid, None, beside=roll)

    def _race_and_class(self) -> Card:
        grid = QGridLayout()
        for down, (key, box) in enumerate({"race": self.race, "class_name": self.calling}.items()):
            bind(self.desk, box, lambda name, key=key: self._edit(**{key: name}))  # type: ignore[misc]
            name = box.accessibleName()
            new = Button(f"New {name.lower()}…", picture="add")
            new.clicked.connect(lambda _=False, box=box: OwnRowDialog(self.desk, box.table).open())
            for across, widget in enumerate((Label(name), box, new)):
                grid.addWidget(widget, down, across)
        grid.setColumnStretch(1, 1)
        award = Button("Award XP…", lambda: ask_to_award_xp(self.desk))
        steps = row(award, self.level_up, None)
        return Card("Race, class and level", grid, self.standing, self.next_level, steps)

    def show_character(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        self._show_banner(character, profile)
        for ability, editor in self.scores.items():
            show_stored(self.desk, editor, character.abilities[ability])
            modifier = profile.modifier(ability)
            tone = Tone.GOOD if modifier > 0 else Tone.BAD if modifier else Tone.MUTED
            self.modifiers[ability].say(signed(modifier), tone)
        self.race.show_name(character.race, profile.rules)
        self.calling.show_name(character.class_name, profile.rules)
        self.standing.show_stored(character, character.id)
        self.next_level.setText(_next_level(profile))
        self.level_up.setEnabled(character.level < HIGHEST_LEVEL)
        self.more.show_stored(character, character.id)
        self.short.show_value(character.block is not None)
        if character.block:
            self.block.show_stored(character.block, character.id, "block")
        self._block_card.setVisible(character.block is not None)
        for card in (self._score_card, self._class_card):
            card.setVisible(character.block is None)
        purse = character.purse
        self.purse.show_stored(purse, character.id, "purse")
        self.worth.setText(
            f"Worth {number(purse.in_silver)} sp, and weighs {number(purse.weight)} lb."
        )
        chances = profile.thief_abilities
        self.thief.show_list([[c.label, Cell(f"{c}%", bold=True, tip=c)] for c in chances])
        self._thief_card.setVisible(bool(chances))

    def _show_banner(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        if character.memorial:
            self.banner.say(character.memorial.text)
        elif character.fallen:
            offer = ("Heroic sendoff…", self._send_off)
            self.banner.say("Fallen. The survivors may hold a grand funeral.", offer=offer)
        elif profile.can_level_up:
            offer = (f"Go to level {character.level + 1}…", self.level_up.click)
            self.banner.say("There is enough XP for the next level.", Tone.GOOD, offer)
        else:
            self.banner.clear()

    def _send_off(self) -> None:
        SendoffDialog(self.desk, self.desk.character_as(FantasyCharacter)).open()


def _next_level(profile: FantasyProfile) -> str:
    character, need = profile.character, profile.next_level_xp
    dice = f"Hit dice {profile.hit_dice}."
    if need is None:
        return f"{dice} There is no higher level."
    short = f", {need - character.xp:,} more" if need > character.xp else ""
    return f"{dice} Level {character.level + 1} takes {need:,} XP{short}."
