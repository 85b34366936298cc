"""Rolling up a new character, or new abilities for one who is there."""

from PySide6.QtWidgets import QFormLayout

from byrnie.actions.fantasy.characters import add_rolled_character, set_rolled_abilities
from byrnie.ui.desk import Desk
from byrnie.ui.fantasy.ability_roller import AbilityRoller
from byrnie.ui.fantasy.callings import CallingInput
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.form import Form
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import Card, row
from byrnie.ui.widgets.rolling import DiceInput
from byrnie.ui.widgets.text import Label
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.ability_rolls import starting_money
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.classes import CharacterClass
from byrnie_rules.fantasy.inputs import HIGHEST_LEVEL
from byrnie_rules.fantasy.levels import hit_dice_text, make_character, rolled_hp
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.races import Race
from byrnie_rules.fantasy.settings import rules_of


class CreationDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Roll up a character", "Create")
        self._desk, self._rules = desk, rules_of(desk.campaign)
        self.who = Form(FantasyCharacter, ["name", "player"], 2)
        self.roller = AbilityRoller(self._rules)
        self.race = CallingInput(Race, self._rules)
        self.calling = CallingInput(CharacterClass, self._rules)
        self.level = NumberInput("Level", 1, HIGHEST_LEVEL)
        self.advice = Label(tone=Tone.WARNING, wrap=True)
        self.hit_dice, self.money = DiceInput("Hit dice"), DiceInput("Money dice")
        self.money.setPlaceholderText("3d6, for × 10 gp. Leave it empty to have it rolled")
        start = QFormLayout()
        start.addRow("Hit dice", self.hit_dice)
        start.addRow("Money", self.money)
        calling = row(
            *(Label("Race"), (self.race, 1), Label("Class"), (self.calling, 1)),
            *(Label("Level"), self.level),
        )
        self.lay_out(
            self.who,
            Card("1. Abilities", self.roller),
            Card("2. Race and class", calling, self.advice),
            Card("3. Hit points and money", start),
        )
        for editor in (self.roller, self.race, self.calling, self.level):
            editor.edited.connect(self._advise)
        self.setMinimumWidth(620)
        self.who.editors["name"].setFocus()
        self._advise()

    def _draft(self, **values: object) -> FantasyCharacter:
        chosen = {"race": self.race.value(), "class_name": self.calling.value()}
        chosen = {key: name for key, name in chosen.items() if name}
        return make_character(self._rules, level=self.level.value(), **chosen, **values)

    def _advise(self) -> None:
        try:
            dice = hit_dice_text(self._draft(name="Draft"), self._rules)
            self.hit_dice.setPlaceholderText(f"{dice}. Leave it empty to have it rolled")
            draft = self._draft(name="Draft", abilities=self.roller.abilities())
        except InputError:
            self.advice.clear()
        else:
            self.advice.setText(" ".join(FantasyProfile(draft, (), self._rules).warnings))
        self.advice.setVisible(bool(self.advice.text()))

    def submit(self) -> None:
        draft = self._draft(**self.who.values(), abilities=self.roller.abilities())
        hp = self.hit_dice.run(lambda dice: rolled_hp(draft, self._rules, dice))
        made, method = (
            draft.but(max_hp=hp, purse=self.money.run(starting_money)),
            self.roller.method,
        )
        self._desk.commit(lambda campaign: add_rolled_character(campaign, made, method.value()))
        self._desk.show_character(made.id)


class AbilitiesDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Roll abilities", "Keep these")
        self._desk, self._character_id = desk, desk.character_as(FantasyCharacter).id
        self.roller = AbilityRoller(rules_of(desk.campaign))
        self.lay_out(self.roller)
        self.setMinimumWidth(580)

    def submit(self) -> None:
        abilities, method = self.roller.abilities(), self.roller.method.value()
        self._desk.commit(lambda c: set_rolled_abilities(c, self._character_id, abilities, method))


def ask_to_roll_abilities(desk: Desk) -> None:
    AbilitiesDialog(desk).open()
