"""The one place where the actions choose a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from byrnie.actions.staging import Staging
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.game import Game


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
    stagings: Mapping[str, Staging]


def actions_for(game: Game) -> GameActions:
    if game.key == "steel":
        from byrnie.actions.steel.game import ACTIONS

        return ACTIONS
    if game.key == "fantasy":
        from byrnie.actions.fantasy.game import ACTIONS

        return ACTIONS
    raise NotImplementedError(game.key)
