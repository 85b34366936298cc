"""What each game gives to the shared commands and pages."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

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


@dataclass(frozen=True)
class GameActions:
    # Takes the campaign, the battle's name and a seed.
    upkeep: Callable[[Campaign, str, int | None], Upkeep]
    # By check. One that is left out is run without characters.
    setups: Mapping[str, CheckSetup]
    # What the game adds to `byrnie encounter --json`: for the whole, and for each row.
    encounter_facts: Callable[[Campaign, Encounter], dict[str, Any]] = lambda *_: {}
    foe_facts: Callable[[Campaign, Foe], dict[str, Any]] = lambda *_: {}
