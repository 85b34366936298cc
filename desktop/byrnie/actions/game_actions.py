"""What each game gives to the shared commands and pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from byrnie.actions.check_setup import CheckSetup
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.encounters import Encounter, Foe


@dataclass(frozen=True)
class Upkeep:
    """What `byrnie after-battle` does and says."""

    edit: Edit
    lines: list[str]
    json: Any


class DoUpkeep(Protocol):
    def __call__(
        self, campaign: Campaign, battle: str, seed: int | None, encounter: str | None = None
    ) -> Upkeep:
        """`battle` is its name, and `encounter` the id of the one that was fought."""


@dataclass(frozen=True)
class GameActions:
    upkeep: DoUpkeep
    # By check. One that is left out is run without characters.
    setups: Mapping[str, CheckSetup]
    # What the game adds to `byrnie encounter --json`: for the whole, and for each row.
    encounter_facts: Callable[[Campaign, Encounter], dict[str, Any]] = lambda *_: {}
    foe_facts: Callable[[Campaign, Foe], dict[str, Any]] = lambda *_: {}
