import pytest

from storage.mishaps import sql, stored


@pytest.fixture
def fought(byrnie, steel_file):
    """A campaign with two backups: before a battle and after it."""
    assert byrnie("after-battle", steel_file, "--seed", 1)[0] == 0
    return steel_file


def test_backups_are_listed_newest_first_with_what_each_holds(byrnie, fought):
    status, out, _ = byrnie("backups", fought)
    newest, oldest = out.splitlines()
    assert (status, newest.split()[0], oldest.split()[0]) == (0, "1", "2")
    assert "6 characters" in newest
    assert newest.endswith("last step: After battle")


def test_an_older_backup_is_restored_by_its_number(byrnie, fought, tmp_path):
    assert byrnie("restore", fought, "--backup", 2, "-o", tmp_path / "old.byrnie")[0] == 0
    byrnie("undo", fought)
    assert stored(tmp_path / "old.byrnie") == stored(fought)


def test_a_damaged_file_leads_to_its_last_good_backup(byrnie, fought):
    whole = stored(fought)
    fought.write_bytes(fought.read_bytes()[:9000])
    status, _, err = byrnie("show", fought)
    assert status == 1
    assert f'byrnie restore "{fought}" --backup 1' in err
    assert byrnie("restore", fought)[0] == 0
    [restored] = set(fought.parent.iterdir()) - {fought}
    assert stored(restored) == whole
    assert fought.stat().st_size == 9000


def test_a_damaged_record_is_a_warning_and_the_command_runs(byrnie, steel_file):
    sql(steel_file, "UPDATE record SET data = '?' WHERE id = 'settings'")
    status, out, err = byrnie("show", steel_file)
    assert (status, bool(out)) == (0, True)
    assert "settings record" in err


@pytest.mark.parametrize("number", [0, 3, -1])
def test_a_backup_that_is_not_there_is_an_error(byrnie, fought, number):
    status, _, err = byrnie("restore", fought, "--backup", number)
    assert status == 1
    assert f"has 2 backups, so none is number {number}" in err


def test_a_moved_campaign_is_told_where_its_backups_are(byrnie, fought, tmp_path):
    status, _, err = byrnie("backups", tmp_path / "elsewhere" / fought.name)
    assert status == 1
    assert f"There are backups of {fought}" in err


def test_print_too_leads_from_a_damaged_file_to_its_backup(byrnie, fought):
    fought.write_bytes(fought.read_bytes()[:5000])
    status, _, err = byrnie("print", fought, "sheets", "-o", fought.with_suffix(".pdf"))
    assert status == 1
    assert "byrnie restore" in err
