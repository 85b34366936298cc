import json

import pytest

from helpers.files import FILES


@pytest.fixture
def campaign(byrnie, tmp_path):
    path = tmp_path / "Raid.byrnie"
    byrnie("new", path, "--game", "steel")
    return path


@pytest.fixture
def shown(byrnie):
    def show(path):
        return {each["name"]: each for each in json.loads(byrnie("show", path, "--json")[1])}

    return show


def test_the_steel_party_has_the_numbers_that_the_rules_give(byrnie, campaign, shown):
    status, _, err = byrnie("import", campaign, FILES / "steel-party.csv")
    party = shown(campaign)
    expected = {
        "Þórðr Hǫskuldsson": (4, 1, 6, {"Sword & Shield": 10}),
        "Ása the Far-Sailed": (6, 0, 7, {"Pole-arms": 12, "Bow": 10}),
        "Ketill Ironsides": (6, 1, 9, {"Mass Weapon & Shield": 12}),
        "Gunnarr": (4, 3, 6, {"Pole-axe": 8}),
    }
    assert status == 0
    assert list(party) == list(expected)
    for name, (reflex, penalty, move, pools) in expected.items():
        got = party[name]["derived"]
        assert (got["reflex"], got["cp_penalty"], got["move"]) == (reflex, penalty, move)
        assert pools.items() <= got["pools"].items()
    assert party["Þórðr Hǫskuldsson"]["notes"] == "Owes the jarl <two> marks & a favour"
    assert party["Þórðr Hǫskuldsson"]["items"][0]["quality"] == "fine"
    assert party["Ketill Ironsides"]["items"][0]["condition"] == "damaged"
    assert party["Gunnarr"]["items"][-1]["name"] == "Walrus-ivory comb"
    assert '"Walrus-ivory comb" is not in the catalogue' in err


def test_a_roster_from_a_german_excel_comes_in(byrnie, campaign, shown):
    byrnie("import", campaign, FILES / "steel-party-excel-german.csv")
    ((name, bjorn),) = shown(campaign).items()
    derived = bjorn["derived"]
    assert name == "Björn Ásgeirsson"
    assert (derived["reflex"], derived["cp_penalty"]) == (5, 1)
    assert derived["pools"]["Sword & Shield"] == 10


def test_a_typo_is_named_and_no_file_of_the_import_comes_in(byrnie, campaign, shown):
    files = (FILES / "steel-party.csv", FILES / "steel-party-typo.csv")
    status, out, err = byrnie("import", campaign, *files)
    assert (status, out, shown(campaign)) == (1, "", {})
    assert err == (
        'byrnie: steel-party-typo.csv, row 3, column AG: "fiv" is not a number. '
        "Nothing was imported.\n"
    )


def test_an_import_of_several_files_is_one_undo_step(byrnie, campaign, shown):
    byrnie("import", campaign, FILES / "steel-party.csv", FILES / "steel-party-excel-german.csv")
    assert len(shown(campaign)) == 5
    byrnie("undo", campaign)
    assert shown(campaign) == {}


def test_a_dry_run_reports_and_changes_nothing(byrnie, campaign, shown):
    _, out, _ = byrnie("import", campaign, FILES / "steel-party.csv", "--dry-run")
    assert "Gunnarr" in out
    assert shown(campaign) == {}


def test_the_same_file_again_makes_no_twins(byrnie, campaign):
    byrnie("import", campaign, FILES / "steel-party.csv")
    status, out, _ = byrnie("import", campaign, FILES / "steel-party.csv")
    assert (status, out) == (0, "All of it is here already, so nothing changes.\n")


def test_a_changed_character_waits_for_the_choice(byrnie, campaign, shown, tmp_path):
    byrnie("import", campaign, FILES / "steel-party.csv")
    changed = tmp_path / "changed.csv"
    changed.write_text("Name,ST\nGunnarr,7\nOrm,3\n")

    status, _, err = byrnie("import", campaign, changed)
    assert status == 1
    assert all(word in err for word in ("Gunnarr", "--update", "--as-new"))
    assert "Orm" not in shown(campaign)

    byrnie("import", campaign, changed, "--update")
    gunnarr = shown(campaign)["Gunnarr"]
    assert (gunnarr["attributes"]["ST"], gunnarr["attributes"]["TO"]) == (7, 5)
    assert len(gunnarr["items"]) == 8

    byrnie("import", campaign, changed, "--as-new")
    assert len(json.loads(byrnie("show", campaign, "Gunnarr", "--json")[1])) == 2


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.csv", None, "cannot be read"),
        ("empty.csv", b"", "is empty"),
        ("party.pdf", b"%PDF", "is not a .csv, .tsv, .txt, .xlsx or .json file"),
        ("party.xlsx", b"PK\x03\x04 cut short", "is damaged"),
        ("party.xlsx", b"\xd0\xcf\x11\xe0 old", "old .xls workbook, or has a password"),
        ("party.json", b'{"format": "byrnie"', "not valid JSON"),
        ("party.json", b"[1, 2]", "neither a Byrnie export nor a Foundry VTT actor"),
        ("party.json", b'{"name": "A", "system": {}}', "only a Basic Fantasy campaign"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(byrnie, campaign, tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    status, _, err = byrnie("import", campaign, tmp_path / name)
    assert status == 1
    assert name in err
    assert cause in err
