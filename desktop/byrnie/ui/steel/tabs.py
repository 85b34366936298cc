"""The tabs of the Characters page. Each is imported when it is first shown."""

from byrnie.ui.desk import Desk
from byrnie.ui.page import View


def _abilities(desk: Desk) -> View:
    from byrnie.ui.steel.abilities import AbilitiesTab

    return AbilitiesTab(desk)


def _skills(desk: Desk) -> View:
    from byrnie.ui.steel.skills import SkillsTab

    return SkillsTab(desk)


def _gear(desk: Desk) -> View:
    from byrnie.ui.steel.gear import SteelGearTab

    return SteelGearTab(desk)


def _wounds(desk: Desk) -> View:
    from byrnie.ui.steel.wounds import WoundsTab

    return WoundsTab(desk)


def _notes(desk: Desk) -> View:
    from byrnie.ui.character.notes import NotesTab

    return NotesTab(desk)


def _history(desk: Desk) -> View:
    from byrnie.ui.character.notes import HistoryTab

    return HistoryTab(desk)


TABS = {
    "Abilities": _abilities,
    "Skills and traits": _skills,
    "Gear": _gear,
    "Wounds": _wounds,
    "Notes": _notes,
    "History": _history,
}
