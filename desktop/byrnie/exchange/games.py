"""The one place where files in and out choose a game."""

from byrnie.exchange.game_formats import GameFormats
from byrnie_rules.game import Game


def formats_for(game: Game) -> GameFormats:
    if game.key == "steel":
        from byrnie.exchange.steel.game import FORMATS

        return FORMATS
    if game.key == "fantasy":
        from byrnie.exchange.fantasy.game import FORMATS

        return FORMATS
    raise NotImplementedError(game.key)
