"""The XP that an encounter is worth."""

from typing import cast

from byrnie_rules.campaign import Campaign
from byrnie_rules.combatants import specimen_of
from byrnie_rules.encounters import Encounter
from byrnie_rules.fantasy.profile import FantasyProfile


def xp_of(campaign: Campaign, encounter: Encounter) -> int:
    """For all its foes: one who flees or is taken is beaten too."""
    total = 0
    for row in encounter.foes:
        if not row.ally and (one := specimen_of(campaign, row)):
            total += row.count * int(cast(FantasyProfile, one.profile(campaign)).xp_value)
    return total
