from byrnie_rules.events import Topic
from printing.reading import Pdf, printed


def test_the_chronicle_tells_all_of_it_in_order_and_how_the_party_stands(steel):
    text = printed(steel, "chronicle").text
    told = ["The beach at Saltnes", "Otter Ford", "Fail roll: stays sound.", "Three ticks in"]
    places = [text.index(each) for each in told]
    assert places == sorted(places)


def test_the_recap_tells_only_the_last_game_night(fantasy):
    text = printed(fantasy, "recap").text
    assert "The troll at the ford" in text
    assert "The Fourth Barrow" not in text


def test_only_the_gms_copy_has_secrets(byrnie, steel_file, tmp_path):
    for flags, has_it in (([], False), (["--gm"], True)):
        assert byrnie("print", steel_file, "chronicle", "-o", tmp_path / "c.pdf", *flags)[0] == 0
        assert ("The steward knew" in Pdf((tmp_path / "c.pdf").read_bytes()).text) is has_it


def test_a_long_entry_under_a_long_date_is_printed_whole(steel):
    entry = steel.event("word " * 3000, topic=Topic.NOTE, date="when " * 90)
    text = printed(steel.trial([entry]), "chronicle").text
    assert text.count("word ") == 3000
    assert text.count("when ") >= 90
