"""An encounter's hoard."""

import re
from collections.abc import Collection

from byrnie.actions.encounters import ready_encounter
from byrnie.exchange.games import formats_for
from byrnie.exchange.gear import GearLists
from byrnie.exchange.notation import split_list
from byrnie.exchange.report import Report
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.items import Carry

MOST_IN_A_HOARD = 2_000

_ARTICLE = re.compile(r"^(?:and )?(?:an? )?")
_NUMBER = re.compile(r"[-−]?[0-9½][0-9.,½]*")


def add_to_hoard(campaign: Campaign, encounter_id: str, text: str) -> Edit:
    """Read `120 silver, Arm ring, 2 x Dagger (fine)`."""
    was, report = ready_encounter(campaign, encounter_id), Report()
    gear = GearLists(campaign, formats_for(campaign.game).gear)
    coins, things = was.coins, []
    for entry in split_list(text):
        if _names_coins(campaign, entry):
            coins = coins.plus(campaign.currency.parse(entry))
        else:
            name = _ARTICLE.sub("", entry)
            things.append(name[:1].upper() + name[1:])
    # The list is read as someone's gear, and nobody has it yet.
    nobody = campaign.game.new_character("The hoard", campaign.rules)
    items = [each for thing in things for each in gear.read(thing, nobody, report)]
    hoard = [*was.hoard, *(it.but(owner=None, carry=Carry.STOWED) for it in items)]
    if len(hoard) > MOST_IN_A_HOARD:
        raise InputError(f"A hoard holds at most {MOST_IN_A_HOARD:,} things.")
    now = was.but(coins=coins, hoard=hoard)
    return Edit(f"Add to the hoard of {was.name}", [now], report=" ".join(report.warnings))


def _names_coins(campaign: Campaign, entry: str) -> bool:
    """A wrong sum, such as `-5 silver`, counts too, so that it is refused and is not an item."""
    try:
        campaign.currency.parse(_NUMBER.sub("1", entry))
    except InputError:
        return False
    return True


def take_from_hoard(campaign: Campaign, encounter_id: str, item_ids: Collection[str]) -> Edit:
    was = ready_encounter(campaign, encounter_id)
    name = next((each.name for each in was.hoard if each.id in item_ids), "nothing")
    kept = [each for each in was.hoard if each.id not in item_ids]
    return Edit(f"Take {name} out of the hoard", [was.but(hoard=kept)])


def take_coins_from_hoard(campaign: Campaign, encounter_id: str) -> Edit:
    was = ready_encounter(campaign, encounter_id)
    return Edit("Take the coins out of the hoard", [was.but(coins=campaign.currency.purse())])
