"""Rolling an encounter's hoard."""

from collections.abc import Sequence

from byrnie.actions.fantasy.treasure import hoard_of, shares_in
from byrnie.actions.game_actions import Treasure
from byrnie.exchange.library import library
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice
from byrnie_rules.encounters import Encounter
from byrnie_rules.fantasy.treasure.hoards import Share
from byrnie_rules.fantasy.treasure.tables import TreasureType
from byrnie_rules.items import Item
from byrnie_rules.money import Coins


def _types(campaign: Campaign) -> list[str]:
    return [each.name for each in library(campaign.game, TreasureType)]


def _types_of(campaign: Campaign, encounter: Encounter, lair: bool) -> list[str]:
    return sorted({each.type_name for each in shares_in(campaign, encounter, lair)})


def _roll(
    campaign: Campaign, encounter: Encounter, what: bool | str, dice: Dice
) -> tuple[Coins, Sequence[Item]]:
    shares = [Share(what)] if isinstance(what, str) else shares_in(campaign, encounter, what)
    hoard = hoard_of(campaign, shares, dice)
    return hoard.coins, hoard.items


TREASURE = Treasure(_types, _types_of, _roll)
