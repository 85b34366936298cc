"""Choosing a race and a class, and adding one's own."""

from byrnie.actions.fantasy.characters import add_own_row
from byrnie.ui.desk import Desk
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.form import Form
from byrnie.ui.widgets.inputs import ChoiceInput
from byrnie.ui.widgets.text import hint
from byrnie_rules.fantasy.callings import Combination
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.classes import CharacterClass, known_as
from byrnie_rules.fantasy.progression import AttackRow, LevelRow, SaveRow, SlotRow, ThiefRow
from byrnie_rules.fantasy.races import Race
from byrnie_rules.fantasy.settings import FantasyRules, rules_of

Table = type[CharacterClass] | type[Race]

_LENDERS: dict[str, type[LevelRow]] = {
    "attacks_as": AttackRow,
    "saves_as": SaveRow,
    "casts_as": SlotRow,
    "thieves_as": ThiefRow,
}


class CallingInput(ChoiceInput):
    def __init__(self, table: Table, rules: FantasyRules) -> None:
        super().__init__("Race" if table is Race else "Class")
        self.table = table
        self.show_name("", rules)

    def show_name(self, name: str, rules: FantasyRules) -> None:
        """A race is also offered by the campaign's name for it. An unknown name stays on offer."""
        names = []
        for row in rules.table(self.table):
            names += [row.name, *(row.aliases[:1] if self.table is Race else ())]
        if self.table is CharacterClass:
            names += [row.name for row in rules.table(Combination)]
        self.offer([(each, each) for each in dict.fromkeys([*names, name]) if each])
        self.show_value(name)


class OwnRowDialog(Dialog):
    """A new class or race for the selected character. House rules can change it later."""

    def __init__(self, desk: Desk, table: Table) -> None:
        super().__init__(desk, "New race" if table is Race else "New class", "Add")
        self._desk, self._table, self._character_id = (
            desk,
            table,
            desk.character_as(FantasyCharacter).id,
        )
        rules = rules_of(desk.campaign)
        self.form = Form(table)
        for key, editor in self.form.editors.items():
            if key in _LENDERS:
                editor.suggest(dict.fromkeys(row.name for row in rules.table(_LENDERS[key])))
            if hasattr(editor, "setPlaceholderText"):
                editor.setPlaceholderText(editor.accessibleDescription())
        held = (
            desk.character_as(FantasyCharacter).race
            if table is Race
            else desk.character_as(FantasyCharacter).class_name
        )
        if not known_as(table, held, rules):
            self.form.show_values({"name": held})
        self.lay_out(hint(f"{table.ABOUT} Change it later under House rules."), self.form)
        self.form.editors["name"].setFocus()
        self.setMinimumWidth(660)

    def submit(self) -> None:
        row = self._table.checked(self.form.values())
        self._desk.commit(lambda campaign: add_own_row(campaign, self._character_id, row))
