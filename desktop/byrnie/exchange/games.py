"""The one place where files in and out choose a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from byrnie.exchange.columns import Column
from byrnie.exchange.gear import GearLists, GearWords
from byrnie.exchange.parcel import Arrival
from byrnie.exchange.report import Report
from byrnie_rules.game import Game
from byrnie_rules.records import Character
from byrnie_rules.ruleset import Ruleset

# Takes a new character, the headings of the columns that told something, the rules and the report.
Complete = Callable[[Any, Sequence[str], Ruleset[Any], Report], Character]
ReadActor = Callable[[Mapping[str, Any], Ruleset[Any], GearLists, Report], Arrival]


@dataclass(frozen=True)
class GameFormats:
    # The roster's columns between Player and Gear.
    columns: tuple[Column, ...]
    gear: GearWords
    # Fills in what a row left out, and says so.
    complete: Complete
    foundry_actor: ReadActor | None = None


def formats_for(game: Game) -> GameFormats:
    if game.key == "steel":
        from byrnie.exchange.steel.game import FORMATS

        return FORMATS
    if game.key == "fantasy":
        from byrnie.exchange.fantasy.game import FORMATS

        return FORMATS
    raise NotImplementedError(game.key)
