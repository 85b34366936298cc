"""The Sheet tab: the whole character at once, with the most used figures edited in place."""

from byrnie.ui.character.parts import CarriedCard, Listing, SheetView
from byrnie.ui.desk import Desk
from byrnie.ui.fantasy.abilities import AbilitiesCard, BlockCard
from byrnie.ui.fantasy.fighting import ArmourCard, AttacksCard, HitPointsCard
from byrnie.ui.fantasy.magic_items import MagicCard
from byrnie.ui.fantasy.standing import ExperienceCard, LoadCard, SpellsCard
from byrnie.ui.fantasy.talents import SpecialAbilitiesCard, TurningCard
from byrnie.ui.tokens import ROOMY, WIDE, px
from byrnie.ui.widgets.cells import Cell
from byrnie.ui.widgets.layout import Card, column, row, scrolling
from byrnie.ui.widgets.numbers import Captioned, NumberStrip
from byrnie.ui.widgets.text import Label, aside
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.stances import special_saves
from byrnie_rules.fantasy.turning import turns_undead


class SheetTab(SheetView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.abilities, self.block = AbilitiesCard(desk), BlockCard(desk)
        self.attacks, self.armour = AttacksCard(desk), ArmourCard(desk)
        self.hit_points, self.experience = HitPointsCard(desk), ExperienceCard()
        self.load, self.spells, self.carried = LoadCard(), SpellsCard(desk), CarriedCard(desk)
        self.saves = Listing("Saves", ["Save", "To reach"], header=False)
        self.thief = Listing("Thief abilities", ["Ability", "Chance"], header=False)
        # Closer than other rows, so that all seven fit a small screen.
        self.thief.verticalHeader().setDefaultSectionSize(px(ROOMY))
        self._thief_card = Card("Thief abilities", self.thief, None)
        self.notes = Label(wrap=True)
        self._notes_card = Card("Notes", self.notes, None)
        self.turning, self.magic = TurningCard(desk), MagicCard(desk)
        self.special, self.special_saves = SpecialAbilitiesCard(), NumberStrip(inline=True)
        talents = (self._thief_card, self.spells, self.turning, self.carried)
        for card in (self.block, self._notes_card, self.special, self.magic, *talents):
            card.hide()
        lower = row(
            (column(*((card, 1) for card in talents), gap=WIDE), 2), (self.armour, 3), gap=WIDE
        )
        left = column(
            self.abilities,
            self.block,
            self.attacks,
            (lower, 1),
            self.special,
            self._notes_card,
            gap=WIDE,
        )
        saves = Card(
            "Saves", self.saves, self.special_saves, None, beside=aside("to reach on a d20")
        )
        right = column(
            self.hit_points, saves, self.magic, self.experience, (self.load, 1), gap=WIDE
        )
        self.setLayout(column(scrolling(row((left, 8), (right, 3), gap=WIDE))))

    def show_character(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        short = character.block is not None
        self.abilities.setVisible(not short)
        self.experience.setVisible(not short)
        self.block.setVisible(short)
        for card in (self.abilities, self.block, self.attacks, self.hit_points):
            card.show_profile(profile)
        self.experience.show_profile(profile)
        self.armour.show_profile(profile, itemised=self.roomy)
        self.load.show_profile(profile, itemised=self.roomy)
        self.saves.show_list(
            [[it.label, Cell(str(it), bold=True, tip=it)] for it in profile.saves.values()]
        )
        threats = special_saves(profile)
        self.special_saves.show_numbers(
            [Captioned(it, it.label.split()[-1].capitalize()) for it in threats]
        )
        self.special_saves.setVisible(bool(threats))
        self._show_talents(character, profile)

    def _show_talents(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        chances, casts = profile.thief_abilities, bool(profile.spell_slots or character.spells)
        self.thief.show_list([[it.label, Cell(f"{it}%", bold=True, tip=it)] for it in chances])
        self._thief_card.setVisible(bool(chances))
        self.spells.show_profile(profile)
        self.spells.setVisible(casts)
        self.turning.show_profile(profile)
        self.special.show_profile(profile)
        self.magic.show_items(profile.items)
        self.carried.show_items(profile.items)
        self.carried.setVisible(self.roomy or not (chances or casts or turns_undead(profile)))
        self.notes.setText(character.notes)
        self._notes_card.setVisible(bool(character.notes and (self.roomy or character.block)))
