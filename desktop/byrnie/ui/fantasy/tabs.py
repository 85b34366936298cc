"""The tabs of the Characters page. Each is imported when it is first shown."""

from byrnie.ui.desk import Desk
from byrnie.ui.page import View


def _sheet(desk: Desk) -> View:
    from byrnie.ui.fantasy.sheet import SheetTab

    return SheetTab(desk)


def _gear(desk: Desk) -> View:
    from byrnie.ui.fantasy.gear import FantasyGearTab

    return FantasyGearTab(desk)


def _training(desk: Desk) -> View:
    from byrnie.ui.fantasy.training import TrainingTab

    return TrainingTab(desk)


def _spells(desk: Desk) -> View:
    from byrnie.ui.fantasy.spells import SpellsTab

    return SpellsTab(desk)


def _story(desk: Desk) -> View:
    from byrnie.ui.fantasy.service import FantasyStoryTab

    return FantasyStoryTab(desk)


TABS = {
    "Sheet": _sheet,
    "Gear": _gear,
    "Training": _training,
    "Spells": _spells,
    "Story": _story,
}
