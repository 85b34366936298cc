"""The short block that a foe can have instead of abilities, a race and a class."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import AfterValidator, Field

from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.classes import DEFAULT_CLASS
from byrnie_rules.fantasy.damage import Damage
from byrnie_rules.fantasy.gear import UNARMOURED_AC
from byrnie_rules.fantasy.inputs import Ac, Bonus, Feet, HalvesTo100, Level, Morale
from byrnie_rules.model import Model, Name
from byrnie_rules.references import ByName
from byrnie_rules.wording import quoted

MOST_TABLED_HIT_DICE = 11


def parse_attack(text: str) -> tuple[str, Damage]:
    """Read `Bite 1d6`, or `Claw 1d4 and poison`."""
    found = re.search(r"(?<!\w)[0-9]*[dD][0-9]+(?: *[+−-] *[0-9]+)?", text)
    if not found:
        raise InputError(f"{quoted(text)} needs its damage, as in Bite 1d6.")
    name = " ".join((text[: found.start()] + text[found.end() :]).split())
    return name or "Attack", Damage.parse(found[0])


def _has_damage(text: str) -> str:
    parse_attack(text)
    return text


class Block(Model):
    hit_dice: HalvesTo100 = Field(
        default=Fraction(1), title="Hit dice", description="½ for less than one."
    )
    ac: Ac = Field(
        default=UNARMOURED_AC, title="AC", description="Without a shield, which is added if worn."
    )
    attacks: tuple[Annotated[Name, AfterValidator(_has_damage)], ...] = Field(
        default=("Weapon 1d6",), title="Attacks", description="Like Claw 1d4; Bite 1d6."
    )
    attack_bonus: Bonus | None = Field(
        default=None, title="Attack bonus", description="Empty to follow the hit dice."
    )
    move: Feet = Field(default=40, title="Move", description="In feet a round.")
    saves_as: Annotated[Name, ByName("class")] = Field(
        default=DEFAULT_CLASS, title="Saves as", description="A class, or Ordinary person."
    )
    saves_level: Level = Field(default=1, title="Saves at level")
    morale: Morale = Field(default=7, title="Morale", description="It holds on 2d6 up to this.")
    large: bool = Field(default=False, title="Large", description="Larger than a human.")

    @property
    def bonus_by_hit_dice(self) -> int:
        dice = int(self.hit_dice)
        return min(dice, 8) if dice <= 9 else 9
