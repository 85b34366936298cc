"""The tabs of the Characters page. Each is imported when it is first shown."""

from byrnie.ui.desk import Desk
from byrnie.ui.page import View


def _abilities(desk: Desk) -> View:
    from byrnie.ui.fantasy.abilities import AbilitiesTab

    return AbilitiesTab(desk)


def _fighting(desk: Desk) -> View:
    from byrnie.ui.fantasy.fighting import FightingTab

    return FightingTab(desk)


def _spells(desk: Desk) -> View:
    from byrnie.ui.fantasy.spells import SpellsTab

    return SpellsTab(desk)


def _gear(desk: Desk) -> View:
    from byrnie.ui.fantasy.gear import FantasyGearTab

    return FantasyGearTab(desk)


def _notes(desk: Desk) -> View:
    from byrnie.ui.character.notes import NotesTab

    return NotesTab(desk)


def _history(desk: Desk) -> View:
    from byrnie.ui.character.notes import HistoryTab

    return HistoryTab(desk)


TABS = {
    "Abilities": _abilities,
    "Fighting": _fighting,
    "Spells": _spells,
    "Gear": _gear,
    "Notes": _notes,
    "History": _history,
}
