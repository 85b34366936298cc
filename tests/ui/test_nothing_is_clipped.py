"""No label, button or figure is cut off, on any view of either game, from a small laptop up."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QLineEdit,
    QTabBar,
)

from byrnie.actions.campaigns import new_campaign
from byrnie.ui.pages.listing import PAGES
from byrnie.ui.preferences import Preferences, save_preferences
from byrnie.ui.simulation.left_out import LeftOut
from byrnie.ui.theme import zoom_for
from byrnie.ui.tokens import px
from byrnie.ui.widgets.numbers import NumberTile
from byrnie.ui.widgets.table import Table
from byrnie_rules.games import TITLES, game_for

ARROW_AND_PADDING = 28
SCREENS = {"laptop": (1366, 700), "full HD": (1920, 1040), "large": (2560, 1400)}


def clipped(gm):
    """The texts on screen that have too little room."""
    found = []
    for each in gm.visible():
        width_of = each.fontMetrics().horizontalAdvance
        if isinstance(each, Table):
            found += each.clipped()
        elif isinstance(each, QLabel) and isinstance(each.parent(), LeftOut):
            # It is meant to be cut short, and the button beside it shows the whole.
            continue
        elif isinstance(each, QLabel) and each.wordWrap():
            found += [each.text()] * (each.heightForWidth(each.width()) > each.height() + 1)
        elif isinstance(each, QLabel | QAbstractButton) and each.text():
            found += [each.text()] * (each.sizeHint().width() > each.width() + 1)
        elif isinstance(each, QComboBox):
            text = each.currentText()
            found += [text] * (width_of(text) + px(ARROW_AND_PADDING) > each.width())
        elif isinstance(each, QAbstractSpinBox):
            found += [each.text()] * (width_of(each.text()) > each.findChild(QLineEdit).width())
        elif isinstance(each, NumberTile):
            found += [each.accessibleName()] * (each.minimumSizeHint().width() > each.width())
    return found


@pytest.mark.parametrize(("sample", "screen"), [*((True, it) for it in SCREENS), (False, "laptop")])
@pytest.mark.parametrize("game", TITLES)
def test_every_view_fits_and_nothing_on_it_is_cut_off(launch, tmp_path, game, sample, screen):
    new_campaign(tmp_path / "Raid.byrnie", game_for(game), sample)
    size = SCREENS[screen]
    save_preferences(Preferences(zoom=zoom_for(QSize(*size))))
    gm, faults = launch(tmp_path / "Raid.byrnie"), {}
    for entry in (each for each in PAGES if each.key in gm.window.workspace.keys):
        page = gm.go(entry.title)
        bar = next((each for each in gm.visible(QTabBar) if page.isAncestorOf(each)), None)
        for place in range(bar.count() if bar else 1):
            if bar:
                bar.setCurrentIndex(place)
            view = f"{entry.title} {bar.tabText(place) if bar else ''}".strip()
            faults[view] = ["the page scrolls"] * (not gm.fits(size)) + clipped(gm)
    assert not any(faults.values()), "\n".join(f"{it}: {cut}" for it, cut in faults.items() if cut)


@pytest.mark.parametrize("game", TITLES)
def test_every_check_fits_once_it_is_rolled(launch, tmp_path, game):
    new_campaign(tmp_path / "Raid.byrnie", game_for(game), True)
    gm, faults = launch(tmp_path / "Raid.byrnie"), {}
    page = gm.go("Checks")
    for check in game_for(game).checks():
        gm.pick("Rules", check.title)
        if "foe" in page.inputs.picks and check.key not in ("turn-undead", "turned"):
            gm.choose(page.inputs.picks["foe"], gm.campaign.living()[1].name)
        if check.dice:
            gm.click("Roll")
        faults[check.key] = ["the page scrolls"] * (not gm.fits()) + clipped(gm)
    assert not any(faults.values()), {it: cut for it, cut in faults.items() if cut}
