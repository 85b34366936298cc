from byrnie.actions.characters import muster_foes
from byrnie_rules.fantasy.checks import CHECKS


def test_every_check_opens_ready_to_run(gm):
    page = gm.go("Checks")
    for check in CHECKS:
        gm.pick("Rules", check.title)
        assert (page.check, page.problem.text()) == (check, "")


def test_a_shot_into_melee_is_filled_in_typed_and_applied_to_the_friend_it_hits(gm, stored):
    gm.desk.do(muster_foes, "stock-foe:felltroll", 1)
    page = gm.go("Checks")
    gm.pick("Rules", "Friendly fire")
    gm.choose("Shooter", "Ljúfa")
    gm.choose("Target", "Fell troll")
    gm.click("Brokkr Slag-Foot")
    # +4 − 2 needs a 14 against AC 16; the stray roll at +4 needs a 12.
    assert [str(each.chance) for each in page.odds.chances] == ["7/20", "117/400", "143/400"]
    gm.fill("Real dice", "13 12", leave=False)
    gm.type("\n")
    gm.click("Deal 1d6 damage to Brokkr Slag-Foot")
    gm.type("5\n")
    assert stored("Brokkr")[0].hp == 21 - 5


def test_two_weapons_deal_the_higher_die_with_strength(gm, stored):
    gm.go("Checks")
    gm.pick("Rules", "Two weapons")
    gm.choose("Attacker", "Eyvindr")
    gm.choose("Foe", "Brokkr")
    gm.fill("Real dice", "2 6", leave=False)
    gm.type("\n")
    gm.click("Deal 7 damage to Brokkr Slag-Foot")
    assert stored("Brokkr")[0].hp == 21 - 7
