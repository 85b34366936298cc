"""The launch paints the campaign's name and date first, and then reads and checks the rest."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from byrnie.actions.campaigns import edit_details, open_campaign
from byrnie.storage import backups
from byrnie.ui.preferences import Preferences, load_preferences, save_preferences
from byrnie.ui.window import MainWindow
from byrnie_rules.calendar import Month
from helpers.files import FORMAT_1


@pytest.fixture
def unpainted(qtbot):
    def start(path):
        window = MainWindow()
        qtbot.addWidget(window)
        window.start(path)
        return window

    return start


def opened(qtbot, window):
    qtbot.waitUntil(window.menus.commands["Jump to"].isEnabled)
    return window.desk


def everything(path):
    with open_campaign(path) as session:
        return session.campaign


def test_the_name_and_date_come_first_and_all_else_after_the_paint(qtbot, unpainted, steel_file):
    window = unpainted(steel_file)
    campaign = window.desk.campaign
    cover = campaign.details.name, campaign.date
    assert not campaign.roster()
    assert not window.menus.commands["Jump to"].isEnabled()
    desk, whole = opened(qtbot, window), everything(steel_file)
    assert cover == (whole.details.name, whole.date)
    assert campaign.records(events=False) == whole.records(events=False)
    assert desk.character == whole.roster()[0]


def test_the_file_is_still_backed_up_on_opening(qtbot, unpainted, steel_file):
    opened(qtbot, unpainted(steel_file))
    assert [each.reason for each in backups.backups_of(steel_file)] == ["opening"]


def test_the_last_character_is_remembered_through_a_launch_cut_short(qtbot, unpainted, steel_file):
    last = everything(steel_file).roster()[2].id
    save_preferences(Preferences(character=last))
    unpainted(steel_file).close()
    assert load_preferences().character == last
    assert opened(qtbot, unpainted(steel_file)).character_id == last


def test_a_page_or_an_edit_before_the_paint_sees_the_whole_campaign(unpainted, steel_file):
    roster = everything(steel_file).roster()
    early, earlier = unpainted(steel_file).desk, unpainted(steel_file).desk
    early.go("party")
    earlier.do(edit_details, name="Early")
    assert early.campaign.roster() == earlier.campaign.roster() == roster


def test_a_damaged_record_is_named_once_the_window_is_up(qtbot, unpainted, steel_file):
    victim = everything(steel_file).roster()[0]
    with closing(sqlite3.connect(steel_file)) as file, file:
        file.execute("UPDATE record SET data = '{' WHERE id = ?", [victim.id])
    window = unpainted(steel_file)
    opened(qtbot, window)
    assert "is damaged" in window.notice.text()


def test_a_file_that_goes_before_it_is_read_leads_to_the_welcome(qtbot, unpainted, steel_file):
    window = unpainted(steel_file)
    steel_file.write_bytes(b"")
    qtbot.waitUntil(lambda: window.workspace is None)
    assert steel_file.name in window.notice.text()


def test_no_page_is_made_for_a_file_that_went_before_it_was_read(unpainted, steel_file):
    window = unpainted(steel_file)
    workspace = window.workspace
    steel_file.write_bytes(b"")
    window.desk.go("character", "name")
    assert (window.workspace, workspace.key) == (None, "chronicle")


def test_an_older_file_gets_its_new_tables_before_any_page_sees_it(unpainted, tmp_path):
    old = FORMAT_1 / "steel.byrnie"
    window = unpainted(Path(shutil.copy(old, tmp_path)))
    assert window.desk.session.is_whole
    assert window.desk.campaign.all(Month)
