"""The one place where printing chooses a game."""

from byrnie.printing.game_paper import GamePaper
from byrnie_rules.game import Game


def paper_for(game: Game) -> GamePaper:
    if game.key == "steel":
        from byrnie.printing.steel.game import PAPER

        return PAPER
    if game.key == "fantasy":
        from byrnie.printing.fantasy.game import PAPER

        return PAPER
    raise NotImplementedError(game.key)
