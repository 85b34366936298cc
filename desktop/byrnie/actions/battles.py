"""What a battle's one undo step begins with, in either game."""

from collections.abc import Iterable

from byrnie.storage.edit import EditBuilder
from byrnie_rules.campaign import Campaign
from byrnie_rules.events import Topic
from byrnie_rules.records import Character


def begin_battle(campaign: Campaign, name: str, date: str, fought: Iterable[str]) -> EditBuilder:
    """Its entry in the chronicle is headed, and a typed date becomes the campaign's."""
    step = EditBuilder(campaign)
    if date and date != campaign.date:
        step.put(campaign.details.but(date=date))
    fighters = [campaign.get(Character, each) for each in fought]
    step.head(step.now.event("Fought.", *fighters, topic=Topic.BATTLE, battle=name))
    return step


def battle_label(name: str) -> str:
    return f"After battle: {name}" if name else "After battle"
