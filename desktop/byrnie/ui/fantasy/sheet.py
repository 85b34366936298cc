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
from byrnie.ui.widgets.layout import Card, column, row, scrolling, take_apart
from byrnie.ui.widgets.numbers import Captioned, NumberStrip
from byrnie.ui.widgets.text import Label, aside
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.stances import special_saves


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
        self._saves_card = Card(
            "Saves", self.saves, self.special_saves, None, beside=aside("to reach on a d20")
        )
        self._talents = (self._thief_card, self.spells, self.turning)
        for card in (self.block, self._notes_card, self.special, self.magic, *self._talents):
            card.hide()
        self._columns = row(gap=WIDE)
        self.setLayout(column(scrolling(self._columns)))
        self.arrange()

    def arrange(self) -> None:
        """Three columns in a large window, and two in any other."""
        take_apart(self._columns, self.findChildren(Card))
        top = (self.abilities, self.block, self.attacks)
        side = (self.hit_points, self._saves_card, self.magic, self.experience, (self.load, 1))
        self._defence = column(self.armour, self.special, gap=WIDE)
        if self.wide:
            self._defence.addWidget(self._notes_card)
            self._columns.addLayout(column(*top, *self._talents, (self.carried, 1), gap=WIDE), 5)
            self._columns.addLayout(self._defence, 3)
        else:
            talents = column(*self._talents, (self.carried, 1), gap=WIDE)
            lower = row((talents, 2), (self._defence, 3), gap=WIDE)
            self._columns.addLayout(column(*top, (lower, 1), self._notes_card, gap=WIDE), 8)
        self._columns.addLayout(column(*side, gap=WIDE), 3)

    def show_character(self, character: FantasyCharacter, profile: FantasyProfile) -> None:
        short = character.block is not None
        self.abilities.setVisible(not short)
        self.experience.setVisible(not short)
        self.block.setVisible(short)
        for card in (self.abilities, self.block, self.attacks, self.hit_points):
            card.show_profile(profile)
        self.experience.show_profile(profile)
        self.armour.show_profile(profile, itemised=self.wide)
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
        self.spells.show_profile(profile, itemised=self.wide)
        self.spells.setVisible(casts)
        self.turning.show_profile(profile, itemised=self.wide)
        self.special.show_profile(profile, itemised=self.wide)
        self.magic.show_items(profile.items)
        self.carried.show_items(profile.items)
        # The spare height goes to the shield's picture, or else to the last card.
        to_armour = self.special.isHidden() or not self.armour.picture.isHidden()
        self._defence.setStretchFactor(self.armour, int(to_armour))
        self._defence.setStretchFactor(self.special, int(not to_armour))
        self.notes.setText(character.notes)
        self._notes_card.setVisible(bool(character.notes and (self.roomy or character.block)))
