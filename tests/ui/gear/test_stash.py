from helpers.campaigns import owned


def test_the_stash_is_filled_looked_into_and_shared_out(gm):
    gm.go("Party")
    gm.click("Buy or add…")
    gm.type("arrows")
    gm.fill("How many", "30")
    gm.click("Add")
    gm.click("Done")
    gm.pick("The stash", "Arrows × 30")
    gm.press("Return")
    gm.fill("Name", "Fire arrows", leave=False)
    gm.click("Done")
    gm.pick("Party", "Auðr")
    gm.click("← Take")
    gm.fill("How many", "12\n", leave=False)
    taken = owned(gm.campaign, "aud", "Fire arrows")
    assert (taken.count, gm.campaign.history(taken.id)[-1].text) == (
        12,
        "From the stash to Auðr the Quiet.",
    )
    assert "Fire arrows × 18" in [row[0] for row in gm.rows("The stash")]


def test_a_whole_list_is_typed_into_the_stash_without_the_dialog_closing(gm):
    gm.go("Party")
    gm.click("Buy or add…")
    gm.type("club\nwhetstone\n")
    gm.click("Done")
    assert [item.name for item in gm.campaign.items(None)][-2:] == ["Club", "Whetstone"]
