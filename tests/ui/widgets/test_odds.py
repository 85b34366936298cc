from fractions import Fraction

from byrnie.ui.widgets.odds import Chance, ends_gathered

TWO_D6 = [Chance(str(total), Fraction(6 - abs(total - 7), 36)) for total in range(2, 13)]


def test_too_many_outcomes_lose_no_chance_when_their_ends_are_gathered():
    assert [(each.label, each.chance * 36) for each in ends_gathered(TWO_D6, 5)] == [
        ("2 to 5", 10),
        ("6", 5),
        ("7", 6),
        ("8", 5),
        ("9 to 12", 10),
    ]


def test_outcomes_that_have_room_are_each_shown():
    assert ends_gathered(TWO_D6, 11) == TWO_D6
