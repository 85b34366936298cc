"""The one place where the window chooses a game."""

from typing import Any

from byrnie.ui.game_ui import GameUi
from byrnie_rules.game import Game


def ui_for(game: Game) -> GameUi[Any]:
    if game.key == "steel":
        from byrnie.ui.steel.game import SteelUi

        return SteelUi()
    if game.key == "fantasy":
        from byrnie.ui.fantasy.game import FantasyUi

        return FantasyUi()
    raise NotImplementedError(game.key)
