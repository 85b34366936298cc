"""Adding a whole list of foes to an encounter, as it was typed."""

import re

from byrnie.actions.characters import add_character
from byrnie.actions.encounter_foes import add_from_roster, add_kind
from byrnie.actions.encounters import ready_encounter
from byrnie.exchange.foe_list import Mention, parse_foe_list
from byrnie.storage.edit import Edit, EditBuilder
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.foes import StockFoe
from byrnie_rules.records import Character, Side
from byrnie_rules.wording import listed, match_key, quoted

_NAMED = re.compile(r"(.+?) ?\((.+)\)")


def foe_names(campaign: Campaign) -> list[str]:
    """All that can be added by name."""
    others = (each for each in campaign.living() if each.side is Side.OTHERS)
    return [each.called for each in (*others, *campaign.all(StockFoe))]


def add_foes(campaign: Campaign, encounter_id: str, text: str, dice: Dice) -> Edit:
    """All of them, or none."""
    encounter, building = ready_encounter(campaign, encounter_id), EditBuilder(campaign)
    wanted = parse_foe_list(text, lambda name: _exactly(campaign, name) is not None)
    if not wanted.mentions:
        raise InputError("Name a foe, as in: 6 x Raider.")
    added = [_add(building, encounter_id, each, dice) for each in wanted.mentions]
    return building.edit(f"Add {listed(added)} to {encounter.name}")


def _exactly(campaign: Campaign, name: str) -> Character | StockFoe | None:
    key = match_key(name)
    forms = (key, key.removesuffix("s"), key.removesuffix("es"), re.sub("ves$", "f", key))
    every: list[Character | StockFoe] = [*campaign.roster(), *campaign.all(StockFoe)]
    return next((it for form in forms for it in every if match_key(it.name) == form), None)


def _add(building: EditBuilder, encounter_id: str, mention: Mention, dice: Dice) -> str:
    campaign = building.now
    found = _exactly(campaign, mention.name)
    if not found and (named := _NAMED.fullmatch(mention.name)):
        kind = _exactly(campaign, named[2])
        if isinstance(kind, StockFoe):
            found, items = kind.muster(named[1], campaign.rules)
            building.add(add_character(campaign, found, items))
    if found is None:
        raise InputError(f"No foe is called {quoted(mention.name)}.")
    if isinstance(found, Character):
        building.add(add_from_roster(campaign, encounter_id, found.id))
        return found.name
    building.add(add_kind(campaign, encounter_id, found, mention.count, dice))
    return f"{mention.count} × {found.name}"
