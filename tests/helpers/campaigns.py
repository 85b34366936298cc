"""A campaign in memory, and what it is like after a change."""

from byrnie.actions.campaigns import starting_campaign
from byrnie_rules.games import game_for


def sample(game):
    return starting_campaign(game_for(game), "Gull", sample=True)


def with_edit(campaign, edit):
    return campaign.trial(edit.put, edit.drop)


def after(campaign, action, *args, **more):
    """With all that must follow from the action, as when it is committed."""
    edit, _ = action(campaign, *args, **more).settled(campaign)
    return with_edit(campaign, edit)


def owned(campaign, owner, name):
    return next(each for each in campaign.items(owner) if each.name == name)
