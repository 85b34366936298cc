"""The one place where printing chooses a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from byrnie.printing.flow import Content
from byrnie_rules.campaign import Campaign
from byrnie_rules.game import Game


@dataclass(frozen=True)
class GamePaper:
    """What each game puts on paper. Characters and items are of the game's own types."""

    # Told whether it is the GM's copy.
    sheet: Callable[[Campaign, Any, bool], Content]
    blank: Callable[[Campaign], Content]


def paper_for(game: Game) -> GamePaper:
    if game.key == "steel":
        from byrnie.printing.steel.game import PAPER

        return PAPER
    raise NotImplementedError(game.key)
