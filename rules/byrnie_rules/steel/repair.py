"""Repairing a damaged or broken weapon."""

from dataclasses import dataclass
from fractions import Fraction

from pydantic import Field

from byrnie_rules.checks import Check, Given, Odds, Outcome, Part
from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.odds import at_least
from byrnie_rules.steel.inputs import DiceCount, Tn
from byrnie_rules.steel.pool import Roll, roll_pool, success_odds
from byrnie_rules.steel.settings import SteelRules
from byrnie_rules.steel.wear import Condition

SUCCESSES_TO_MEND = 4
SUCCESSES_NEEDED = {Condition.DAMAGED: 2, Condition.BROKEN: SUCCESSES_TO_MEND}


@dataclass(frozen=True)
class Repair:
    roll: Roll
    repaired: bool
    progress: int
    degraded: bool
    sentence: str


class RepairGiven(Given):
    condition: Condition = Field(title="Condition")
    pool: DiceCount = Field(title="Dice")
    tn: Tn = Field(title="The skill's TN")
    progress: int = Field(default=0, ge=0, le=3, title="Successes so far")

    @property
    def still_needed(self) -> int:
        if self.condition is Condition.SOUND:
            raise InputError("A sound weapon needs no repair.")
        kept = self.progress if self.condition is Condition.BROKEN else 0
        return SUCCESSES_NEEDED[self.condition] - kept

    @property
    def chance(self) -> Fraction:
        return at_least(success_odds(self.pool, self.tn), self.still_needed)

    def attempt(self, rules: SteelRules, dice: Dice) -> Repair:
        needed, broken = self.still_needed, self.condition is Condition.BROKEN
        roll = roll_pool(self.pool, self.tn, rules, dice)
        if roll.successes >= needed:
            return Repair(roll, True, 0, broken, "Mended." if broken else "As good as before.")
        if not broken:
            return Repair(roll, False, 0, False, "Not repaired: it takes 2 successes in one roll.")
        if roll.botch:
            return Repair(roll, False, 0, False, "A botch wipes the progress.")
        progress = self.progress + roll.successes
        return Repair(roll, False, progress, False, f"Not mended yet: {progress} of 4 successes.")


def _run(given: RepairGiven, rules: SteelRules, dice: Dice) -> Outcome:
    repair = given.attempt(rules, dice)
    loss = " It loses a Fail die, and one of its TNs gets 1 worse." if repair.degraded else ""
    return Outcome(
        {"repaired": repair.repaired, "progress": repair.progress, "degraded": repair.degraded},
        repair.sentence + loss,
        (repair.roll.working,),
    )


def _odds(given: RepairGiven, rules: SteelRules) -> Odds:
    return {"repaired": given.chance, "unrepaired": 1 - given.chance}


REPAIR = Check(
    "repair",
    "Repair a weapon",
    "A damaged weapon needs 2 successes in one roll. A broken one needs 4, which add up over "
    "several rolls unless a botch wipes them.",
    RepairGiven,
    _run,
    _odds,
    dice="One d10 for each die in the pool",
    part=Part.GEAR,
)
