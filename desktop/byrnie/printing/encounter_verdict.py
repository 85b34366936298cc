"""The line at the top of an encounter's sheet, beside its round boxes. It has room for two."""

from byrnie.printing.text import Text
from byrnie_rules.campaign import Campaign
from byrnie_rules.combatants import taking_part
from byrnie_rules.encounters import Encounter
from byrnie_rules.wording import counted


def verdict(campaign: Campaign, encounter: Encounter) -> Text:
    """How the two sides measure up."""
    party = len(taking_part(campaign, encounter))
    return f"{party} of the party against {counted(encounter.foe_count, 'foe')}."
