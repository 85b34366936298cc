"""The Fighting tab: hit points, what is in hand, attacks, saves and the shield."""

from byrnie.actions.characters import edit_character
from byrnie.actions.fantasy.characters import set_hp, take_in_hand
from byrnie.ui.desk import Action, Desk
from byrnie.ui.fantasy.advancement import ask_to_roll_hit_points
from byrnie.ui.fantasy.shield import ShieldPanel
from byrnie.ui.page import CharacterView
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.editors import TicksInput
from byrnie.ui.widgets.form import StoredForm, bind, show_stored
from byrnie.ui.widgets.inputs import NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.numbers import NumberStrip
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, hint, plain_tip, shortened
from byrnie_rules.fantasy.attacks import Attack
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.profile import FantasyProfile


class FightingTab(CharacterView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.hp = NumberInput("Hit points now", 0, 999)
        bind(desk, self.hp, self._set_hp)
        self.full = StoredForm(desk, FantasyCharacter, edit_character, ["max_hp"])
        self.roll = Button("Roll…", lambda: ask_to_roll_hit_points(desk), picture="checks")
        self.roll.setAccessibleName("Roll hit points")
        self.hands = TicksInput("In hand", columns=3)
        bind(desk, self.hands, self._take)
        self.stance = hint()
        self.attacks = Table(
            "Attacks",
            ["Attack", "To hit", "Damage", "Range in ft"],
            centred=(1, 2, 3),
            when_empty="No weapon at hand. Add one on the Gear tab.",
        )
        self.attacks.horizontalHeader().setToolTip(
            plain_tip("The three ranges are at +1, +0 and −2 to hit.")
        )
        self.saves, self.others = NumberStrip(), NumberStrip()
        self.shield = ShieldPanel(desk)
        hands = scrolling(column(self.hands, None))
        hands.setFixedHeight(self.fontMetrics().height() * 3 + 4)
        left = column(
            (Card("Attacks", (self.attacks, 1), self.others), 1),
            Card("In hand", hands, self.stance),
        )
        right = column(
            Card("Hit points", row(Label("Now"), self.hp, self.full, None, self.roll)),
            Card("Saves, to reach on a d20", self.saves),
            (Card("Shield", self.shield, None), 1),
        )
        self.setLayout(row((left, 6), (right, 5)))

    def _set_hp(self, hp: int) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: set_hp(campaign, character_id, hp)

    def _take(self, item_ids: tuple[str, ...]) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: take_in_hand(campaign, character_id, item_ids)

    def show_character(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        kit = profile.kit
        show_stored(self.desk, self.hp, character.hp)
        self.full.show_stored(character, character.id)
        self.roll.setVisible(character.block is None)
        self.hands.offer([(shortened(item.title, 20), item.id) for item in kit.weapons])
        self.hands.show_value([item.id for item in kit.in_hand])
        self.stance.setText(_stance(profile))
        self.attacks.show_list([_attack_cells(attack) for attack in profile.attacks])
        self.saves.show_numbers(list(profile.saves.values()))
        large = [profile.ac_against_large] if profile.race.against_large else []
        self.others.show_numbers([profile.attack_bonus, profile.initiative, *large])
        splinters = (item for item in profile.items if item.shield and item.destroyed)
        self.shield.show_shield(kit.shield or next(splinters, None))


def _stance(profile: FantasyProfile) -> str:
    if profile.in_wall:
        return "In a shield wall: +1 AC, half speed, and no splintering."
    if profile.kit.two_weapons:
        return "Two weapons: on a hit, roll both and keep the higher. No shield."
    return "Tick two light weapons to fight with both."


def _attack_cells(attack: Attack) -> Cells:
    held = bool(attack.item and attack.item.in_hand)
    return [
        Cell(f"{attack.name} ({attack.remark})" if attack.remark else attack.name, bold=held),
        Cell(str(attack.bonus), bold=True, tip=attack.bonus),
        Cell(str(attack.damage), bold=True, tip=attack.damage_bonus),
        Cell(" / ".join(map(str, attack.ranges)), Tone.MUTED),
    ]
