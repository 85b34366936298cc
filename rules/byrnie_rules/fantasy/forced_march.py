"""A forced march: half as far again, at a price from its second day."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast

from byrnie_rules.dice import Dice
from byrnie_rules.explained import Grade
from byrnie_rules.fantasy.abilities import Ability
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.d20 import reaches
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.progression import Save
from byrnie_rules.fantasy.settings import FantasyRules
from byrnie_rules.fantasy.travel import profile_of
from byrnie_rules.pace import Pace, Toll
from byrnie_rules.records import Character
from byrnie_rules.wording import counted

RULE = (
    "A forced day is 12 hours. From the second, each saves against death with CON, "
    "and after one failure takes 1d6 a day."
)


@dataclass(frozen=True)
class _Strain(Toll):
    profile: FantasyProfile

    def _saves(self, face: int) -> bool:
        bonus, target = (
            self.profile.modifier(Ability.CONSTITUTION),
            int(self.profile.saves[Save.DEATH]),
        )
        return reaches(face, bonus, target)

    def chance_spared(self, days: int) -> Fraction:
        return Fraction(sum(map(self._saves, range(1, 21))), 20) ** (days - 1)

    def taken(self, character: Character, days: int, dice: Dice) -> tuple[Character, str]:
        was = cast(FantasyCharacter, character)
        failed = next((day for day in range(2, days + 1) if not self._saves(dice.one(20))), None)
        if failed is None:
            return was, ""
        damage = sum(dice.roll(6, days - failed + 1))
        now = was.after(-damage)
        cost = f"The forced march costs {counted(damage, 'hit point')}"
        return now, f"{cost}: {was.hp} → {now.hp} of {now.max_hp}."


def forced(pace: Pace, rules: FantasyRules) -> Pace:
    usual = pace.miles_a_day
    miles = usual.plus("Forced march, +50%", Fraction(usual.total, 2), "Travel", Grade.BOOK)
    party = (each.wayfarer for each in pace.travellers)
    tolls = {each.character.id: _Strain(profile_of(each, rules)) for each in party}
    return replace(Pace.steady(miles, RULE, pace.travellers), tolls=tolls)
