"""Forming and breaking a shield wall."""

from collections.abc import Sequence
from dataclasses import replace

from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.ranks import breach, too_few, why_not
from byrnie_rules.fantasy.refusal import overruling
from byrnie_rules.fantasy.wall import ShieldWall
from byrnie_rules.wording import listed


def form_wall(campaign: Campaign, member_ids: Sequence[str], overrule: bool = False) -> Edit:
    """It takes the place of any wall that their side had."""
    members = [campaign.get(FantasyCharacter, each) for each in dict.fromkeys(member_ids)]
    if not members:
        raise InputError("Pick the members of the wall first.")
    if len({member.side for member in members}) > 1:
        raise InputError("The members of a wall must all be on one side.")
    if down := [member.name for member in members if member.down]:
        raise InputError(f"Those who are down cannot stand in a wall: {listed(down)}.")
    unfit = {member.id: why for member in members if (why := why_not(campaign, member))}
    short = too_few(campaign, len(members))
    note = overruling([*unfit.values(), *([short] if short else [])], overrule)
    wall = ShieldWall(
        id=ShieldWall.id_for(members[0].side),
        members=tuple(member.id for member in members),
        excused=tuple(unfit),
        short_handed=bool(short),
    )
    event = campaign.event(f"Forms a shield wall.{note}")
    return Edit(
        "Form a shield wall",
        [wall, *(member.with_event(event) for member in members)],
        report=f"{listed(member.name for member in members)} form a shield wall.",
    )


def break_wall(campaign: Campaign, wall_id: str, why: str = "") -> Edit:
    wall = campaign.get(ShieldWall, wall_id)
    text = f"The shield wall breaks. {why}".strip()
    members = (campaign.find(FantasyCharacter, each) for each in wall.members)
    noted = [member.with_event(campaign.event(text)) for member in members if member]
    return Edit("Break the shield wall", noted, [wall], report=text)


def minding_walls(campaign: Campaign, edit: Edit) -> Edit:
    """With every wall that the edit breaks broken for good, so that healing does not mend it."""
    for wall in campaign.all(ShieldWall):
        after = campaign.trial(edit.put, edit.drop)
        if why := breach(after, wall):
            broken = break_wall(after, wall.id, why)
            report = f"{edit.report} {broken.report}".strip()
            put, drop = [*edit.put, *broken.put], [*edit.drop, *broken.drop]
            edit = replace(edit, put=put, drop=drop, report=report)
    return edit
