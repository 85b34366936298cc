"""Rolling treasure on the library's tables."""

from collections.abc import Iterable

from byrnie.exchange.library import library
from byrnie_rules.campaign import Campaign
from byrnie_rules.combatants import pattern_of
from byrnie_rules.dice import Dice
from byrnie_rules.encounters import Encounter
from byrnie_rules.fantasy.block import Block
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.magic_items import MagicItem
from byrnie_rules.fantasy.settings import rules_of
from byrnie_rules.fantasy.spells import BookSpell
from byrnie_rules.fantasy.treasure.hoards import Hoard, Share, roll_hoard, shares_of
from byrnie_rules.fantasy.treasure.tables import RollList, TreasureTables, TreasureType
from byrnie_rules.game import Game


def treasure_tables(game: Game) -> TreasureTables:
    return TreasureTables(
        library(game, TreasureType),
        library(game, RollList),
        library(game, MagicItem),
        library(game, BookSpell),
    )


def hoard_of(campaign: Campaign, shares: Iterable[Share], dice: Dice) -> Hoard:
    return roll_hoard(shares, treasure_tables(campaign.game), rules_of(campaign), dice)


def shares_in(campaign: Campaign, encounter: Encounter, lair: bool = True) -> list[Share]:
    """The treasure types of an encounter's foes. Without `lair`, only what they carry."""
    foes = []
    for row in encounter.foes:
        character = campaign.find(FantasyCharacter, row.character)
        block = character.block if character else pattern_of(campaign, row)
        if isinstance(block, Block) and not row.ally:
            foes.append((block, row.count))
    return shares_of(foes, lair)
