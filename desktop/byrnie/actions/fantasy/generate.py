"""Generating a character of Basic Fantasy."""

from byrnie.actions.fantasy.spells import book_spells
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.generation import generate
from byrnie_rules.fantasy.retainers import RETAINERS_SHARE
from byrnie_rules.generation.recruits import Recruit, Role, Wish


def recruit(campaign: Campaign, wish: Wish, name: str, dice: Dice) -> Recruit:
    if wish.type_name is not None:
        raise InputError("Types are The Riddle of Steel's. Basic Fantasy has classes and levels.")
    made = generate(campaign, wish, name, book_spells(campaign.game), dice)
    serves = wish.role is Role.RETAINER
    return made.but(employer=wish.employer, share=RETAINERS_SHARE) if serves else made
