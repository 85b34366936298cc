"""The one place where the window chooses a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from byrnie.ui.desk import Desk
from byrnie.ui.page import MakePage, MakeView
from byrnie_rules.game import Game


@dataclass(frozen=True)
class GameUi:
    # The Character page's tabs by title. One must be called Gear.
    tabs: Mapping[str, MakeView]
    # The game's own pages by key: "after-battle", and perhaps "march".
    pages: Mapping[str, MakePage]
    # The Party table: its titles after Name, and a profile's cells under them.
    party_titles: Sequence[str]
    party_cells: Callable[[Any], Sequence[Any]]
    # What stands beside the gear lists on the Party page.
    party_panel: MakeView
    # A subclass of gear.item_panel.ItemPanel.
    item_panel: Callable[[Desk], Any]
    # Makes the dialog that guides the creation of a character.
    creation: Callable[[Desk], Any]
    # What stands above the tabs while a character's `in_creation` is true.
    creation_guide: MakeView | None = None


def lazily(path: str) -> Callable[..., Any]:
    """`module:name` under byrnie.ui, imported on its first call so that the launch stays quick."""
    module, name = path.split(":")
    return lambda *args: getattr(import_module(f"byrnie.ui.{module}"), name)(*args)


def ui_for(game: Game) -> GameUi:
    ui: GameUi = import_module(f"byrnie.ui.{game.key}.game").UI
    return ui
