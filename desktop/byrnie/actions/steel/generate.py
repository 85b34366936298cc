"""Generating a character of The Riddle of Steel."""

from byrnie.exchange.library import library
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.generation.recruits import Recruit, Wish
from byrnie_rules.records import Character
from byrnie_rules.steel.character_types import CharacterType
from byrnie_rules.steel.generation import generate
from byrnie_rules.wording import listed


def recruit(campaign: Campaign, wish: Wish, name: str, dice: Dice) -> Recruit:
    types = library(campaign.game, CharacterType)
    if (wish.class_name, wish.level, wish.race) != (None, None, None):
        raise InputError(
            "Class, level and race are Basic Fantasy's. The Riddle of Steel has types: "
            f"{listed(each.name for each in types)}."
        )
    made = generate(campaign, wish, name, types, dice)
    employer = campaign.find(Character, wish.employer)
    service = f" in the service of {employer.name}" if employer else ""
    return made.but(notes=f"{made.calling}{service}.")
