"""Each game's engine, imported on first use."""

from collections.abc import Sequence
from typing import cast

from byrnie_rules.campaign import Campaign
from byrnie_rules.combatants import Combatant
from byrnie_rules.encounters import Start
from byrnie_rules.simulation.simulator import Simulator


def simulator_for(campaign: Campaign, everyone: Sequence[Combatant], start: Start) -> Simulator:
    if campaign.game.key == "steel":
        from byrnie_rules.steel.encounters import SteelStart
        from byrnie_rules.steel.settings import rules_of
        from byrnie_rules.steel.simulation.simulator import SteelSimulator

        return SteelSimulator(everyone, cast(SteelStart, start), rules_of(campaign))
    from byrnie_rules.fantasy.encounters import FantasyStart
    from byrnie_rules.fantasy.simulation.simulator import FantasySimulator

    return FantasySimulator(campaign, everyone, cast(FantasyStart, start))
