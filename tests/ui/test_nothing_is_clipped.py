"""No label, button or figure is cut off, on any view of either game, from a small laptop up."""

import pytest
from PySide6.QtCore import QSize

from byrnie.ui.preferences import Preferences, save_preferences
from byrnie.ui.theme import zoom_for
from byrnie_rules.games import TITLES, game_for
from helpers.views import clipped, every_view

SCREENS = {"laptop": (1366, 700), "full HD": (1920, 1040), "large": (2560, 1400)}


@pytest.mark.parametrize(("sample", "screen"), [*((True, it) for it in SCREENS), (False, "laptop")])
@pytest.mark.parametrize("game", TITLES)
def test_every_view_fits_and_nothing_on_it_is_cut_off(launch_new, game, sample, screen):
    size = SCREENS[screen]
    save_preferences(Preferences(zoom=zoom_for(QSize(*size))))
    gm, faults = launch_new(game, sample), {}
    for view in every_view(gm):
        faults[view] = ["the page scrolls"] * (not gm.fits(size)) + clipped(gm)
    assert not any(faults.values()), "\n".join(f"{it}: {cut}" for it, cut in faults.items() if cut)


@pytest.mark.parametrize("game", TITLES)
def test_every_check_fits_once_it_is_rolled(launch_new, game):
    gm, faults = launch_new(game, sample=True), {}
    page = gm.go("Checks")
    for check in game_for(game).checks():
        gm.pick("Rules", check.title)
        if "foe" in page.inputs.picks and check.key not in ("turn-undead", "turned"):
            gm.choose(page.inputs.picks["foe"], gm.campaign.living()[1].name)
        if check.dice:
            gm.click("Roll")
        faults[check.key] = ["the page scrolls"] * (not gm.fits()) + clipped(gm)
    assert not any(faults.values()), {it: cut for it, cut in faults.items() if cut}
