"""The tabs of the Characters page. Each is imported when it is first shown."""

from byrnie.ui.desk import Desk
from byrnie.ui.page import View


def _sheet(desk: Desk) -> View:
    from byrnie.ui.steel.sheet import SheetTab

    return SheetTab(desk)


def _gear(desk: Desk) -> View:
    from byrnie.ui.steel.gear import SteelGearTab

    return SteelGearTab(desk)


def _training(desk: Desk) -> View:
    from byrnie.ui.steel.training import TrainingTab

    return TrainingTab(desk)


def _wounds(desk: Desk) -> View:
    from byrnie.ui.steel.wounds import WoundsTab

    return WoundsTab(desk)


def _story(desk: Desk) -> View:
    from byrnie.ui.character.story import StoryTab

    return StoryTab(desk, ["race", "station"])


TABS = {
    "Sheet": _sheet,
    "Gear": _gear,
    "Training": _training,
    "Wounds": _wounds,
    "Story": _story,
}
