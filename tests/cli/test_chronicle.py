import json


def test_the_chronicle_lists_every_event_oldest_first(byrnie, steel_file):
    byrnie("after-battle", steel_file, "--name", "Stag Hill", "--seed", 1)
    status, out, _ = byrnie("chronicle", steel_file, "--json")
    events = json.loads(out)
    days = [each["day"] for each in events]
    assert (status, days) == (0, sorted(days))
    rolls = [each for each in events if each["battle"] == "Stag Hill" and each["dice"]]
    assert rolls[0]["subjects"] == ["Leg-Biter", "Hallbjǫrn Ormsson"]
    assert rolls[0]["text"].startswith("Fail roll")
    assert f"Stag Hill, {rolls[0]['date']}\n" in byrnie("chronicle", steel_file)[1]


def test_a_new_campaign_has_an_empty_chronicle(byrnie, tmp_path):
    byrnie("new", tmp_path / "new.byrnie", "--game", "fantasy")
    assert json.loads(byrnie("chronicle", tmp_path / "new.byrnie", "--json")[1]) == []
