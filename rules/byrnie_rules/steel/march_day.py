"""A party's day as it is rolled: marching, pressing on, collapse, rests and setting off again."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.model import Choice
from byrnie_rules.steel.march import (
    HALF_HOUR,
    MARCH_TN,
    MarchGiven,
    PressOnGiven,
    RestGiven,
    ResumeGiven,
)
from byrnie_rules.steel.march_plan import Marcher, MarchPlan
from byrnie_rules.steel.pool import Wanted
from byrnie_rules.wording import Number, counted, listed, number

LONGEST_REST = 24


class State(Choice):
    READY = "ready"
    MARCHING = "marching"
    TIRED = "tired"
    PRESSING_ON = "pressing-on"
    COLLAPSED = "collapsed"
    RESTING = "resting"


@dataclass(frozen=True)
class Walker:
    marcher: Marcher
    # Fatigue in halves, since half an hour of pressing on or of slow rest is half a die.
    strain: Fraction
    state: State = State.READY
    hours_left: Number = 0
    rest_successes: int = 0

    @property
    def name(self) -> str:
        return self.marcher.character.name

    @property
    def fatigue(self) -> int:
        """A die that is partly gained or partly rested off is still there."""
        return math.ceil(self.strain)

    def wanted(self, pool: int) -> Wanted:
        return Wanted(self.name, pool, MARCH_TN)

    def roll(self, pool: int, dice: Dice) -> int:
        return self.wanted(pool).roll(self.marcher.profile.rules, dice).successes

    @property
    def setting_off(self) -> MarchGiven:
        given = self.marcher.given
        if self.state is State.READY:
            return given
        return ResumeGiven(**dict(given), rest_successes=min(self.rest_successes, 100))

    @property
    def pressing_on(self) -> PressOnGiven:
        character = self.marcher.character
        scores = character.attributes
        return PressOnGiven(wp=scores.wp, en=scores.en, unrested=character.unrested)

    def set_off(self, dice: Dice) -> Self:
        if self.state is State.COLLAPSED and not self.rest_successes:
            return self
        given = self.setting_off
        left = max(given.hours(self.roll(given.pool, dice)), self.hours_left)
        state = State.MARCHING if left else State.TIRED
        return replace(self, state=state, hours_left=left, rest_successes=0)

    def pressed_on(self, dice: Dice) -> Self:
        given = self.pressing_on
        left = given.hours(self.roll(given.pool, dice))
        return replace(self, state=State.PRESSING_ON if left else State.COLLAPSED, hours_left=left)

    def marched(self, hours: Number) -> Self:
        left, pressing = self.hours_left - hours, self.state is State.PRESSING_ON
        state = self.state if left else State.COLLAPSED if pressing else State.TIRED
        return replace(self, state=state, hours_left=left, strain=self.strain + pressing * hours)

    def rest_plan(self, hours: Number) -> tuple[Fraction, int]:
        """The strain that is left after such a rest, and the HT dice rolled once it is gone."""
        character = self.marcher.character
        strain, rolls = self.strain, 0
        for _ in range(int(hours / HALF_HOUR)):
            fatigue = math.ceil(strain)
            rest = RestGiven(
                en=character.attributes.en, fatigue=min(fatigue, 100), unrested=character.unrested
            )
            rolls += not strain
            strain = strain - HALF_HOUR if rest.slow_dice else Fraction(max(fatigue - 1, 0))
        return strain, rolls * max(character.current_ht - character.unrested, 0)

    def rested(self, hours: Number, dice: Dice) -> Self:
        strain, pool = self.rest_plan(hours)
        return replace(
            self,
            strain=strain,
            state=self.state if self.state in (State.COLLAPSED, State.READY) else State.RESTING,
            hours_left=0 if self.state is State.PRESSING_ON else self.hours_left,
            rest_successes=self.rest_successes + self.roll(pool, dice),
        )


@dataclass(frozen=True)
class Day:
    """Each step gives a new Day, so that a step can be taken back."""

    speed: Number
    walkers: tuple[Walker, ...]
    clock: Number = 0
    miles: Number = 0
    halted: bool = True
    log: tuple[tuple[Number, str], ...] = ()

    @classmethod
    def dawn(cls, plan: MarchPlan) -> Self:
        walkers = (Walker(each, Fraction(each.character.fatigue)) for each in plan.marchers)
        return cls(plan.speed, tuple(walkers))

    def in_state(self, state: State) -> list[Walker]:
        return [walker for walker in self.walkers if walker.state is state]

    @property
    def hours_ahead(self) -> Number:
        """How long the party can march before someone has to stop."""
        return 0 if self.halted else min((each.hours_left for each in self.walkers), default=0)

    def _then(
        self, walkers: Sequence[Walker], news: str, hours: Number = 0, halted: bool = False
    ) -> Self:
        clock = self.clock + hours
        log = (*self.log, (clock, news))
        return replace(self, walkers=tuple(walkers), clock=clock, halted=halted, log=log)

    def set_off_rolls(self) -> list[Wanted]:
        return [each.wanted(each.setting_off.pool) for each in self.walkers]

    def set_off(self, dice: Dice) -> Self:
        if not self.halted:
            raise InputError("The party is on its way already.")
        walkers = [walker.set_off(dice) for walker in self.walkers]
        hours = ", ".join(f"{each.name} {number(each.hours_left)}" for each in walkers)
        return self._then(walkers, f"Set off. Hours before tiring: {hours}.")

    def march(self, hours: Number) -> Self:
        if not 0 < hours <= self.hours_ahead or hours % HALF_HOUR:
            most = counted(self.hours_ahead, "hour")
            raise InputError(f"The party can march up to {most} now, in whole or half hours.")
        walkers = [walker.marched(hours) for walker in self.walkers]
        miles = hours * self.speed
        stopped = [
            f" {w.name} {'collapses' if w.state is State.COLLAPSED else 'tires'}."
            for w in walkers
            if not w.hours_left
        ]
        news = f"Marched {counted(miles, 'mile')} in {counted(hours, 'hour')}.{''.join(stopped)}"
        return replace(self._then(walkers, news, hours), miles=self.miles + miles)

    def press_on_rolls(self) -> list[Wanted]:
        return [each.wanted(each.pressing_on.pool) for each in self.in_state(State.TIRED)]

    def press_on(self, dice: Dice) -> Self:
        if not self.in_state(State.TIRED):
            raise InputError("Nobody is tired.")
        walkers = [w.pressed_on(dice) if w.state is State.TIRED else w for w in self.walkers]
        hours = listed(
            f"{now.name} for up to {counted(now.hours_left, 'hour')}"
            for was, now in zip(self.walkers, walkers, strict=True)
            if was.state is State.TIRED
        )
        return self._then(walkers, f"Pressing on: {hours}.")

    def rest_rolls(self, hours: Number) -> list[Wanted]:
        if not 0 < hours <= LONGEST_REST or hours % HALF_HOUR:
            raise InputError(f"A rest lasts up to {LONGEST_REST} hours, in whole or half hours.")
        return [each.wanted(each.rest_plan(hours)[1]) for each in self.walkers]

    def rest(self, hours: Number, dice: Dice) -> Self:
        self.rest_rolls(hours)
        walkers = [walker.rested(hours, dice) for walker in self.walkers]
        return self._then(walkers, f"Rested for {counted(hours, 'hour')}.", hours, halted=True)
