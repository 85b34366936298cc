"""Asking how a fight would go. Nothing here changes the campaign.

This brings NumPy with it, so import it on first use.
"""

from byrnie_rules.campaign import Campaign
from byrnie_rules.combatants import combatants
from byrnie_rules.encounters import Encounter
from byrnie_rules.simulation.games import simulator_for
from byrnie_rules.simulation.simulator import Simulator


def simulator_of(campaign: Campaign, encounter: Encounter) -> Simulator:
    return simulator_for(campaign, combatants(campaign, encounter), encounter.start)
