"""How a batch of fights stands."""

import numpy as np

from byrnie_rules.fantasy.simulation.tables import Tables
from byrnie_rules.simulation.arrays import Ints, Slots
from byrnie_rules.simulation.fights import FOES, Fights
from byrnie_rules.simulation.sides import Sides


class FantasyFights(Fights):
    def __init__(
        self, sides: Sides, tables: Tables, size: int, random: np.random.Generator
    ) -> None:
        super().__init__(sides, size, random)
        self.tables = tables
        self.hp, self.ac = self.numbers(tables.hp), self.numbers(tables.ac)
        self.standing = self.hp > 0
        self.foes_at_first = int((tables.hp[sides.spans[FOES]] > 0).sum())
        self.splinters = self.numbers(tables.splinters)
        self.in_wall = self.flags(tables.in_wall)
        self.may_turn = self.flags(tables.cleric)
        # Where nobody will shoot, these two are empty and cost nothing.
        start = sides.start
        self.anyone_shoots = bool(start.volleys or start.front or tables.only_shoots.any())
        # A run of slots for each load.
        self.shots = np.repeat(tables.shots if self.anyone_shoots else [], size).astype(np.int32)
        self.loaded_by = np.zeros_like(self.hp if self.anyone_shoots else self.shots)
        # A run of slots for each of the tables' castings.
        self.prepared = np.repeat(np.array([c.prepared for c in tables.castings], np.int16), size)

    @property
    def loads(self) -> Ints:
        """The shots that are left, by load and slot."""
        return self.shots.reshape(-1, len(self.hp))

    def fell_those_at_0_hp(self, slots: Slots) -> None:
        self.fall(slots[self.hp[slots] <= 0], "is down")
