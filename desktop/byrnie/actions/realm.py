"""Keeping the realm's places and rulers."""

from byrnie.actions.characters import labels_of
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.realm import RealmRecord, Ruler, refuse_fealty_loop


def add_to_realm(campaign: Campaign, record: RealmRecord) -> Edit:
    return Edit(f"Add {record.name}", [record.but(order=campaign.next_order)])


def edit_realm(
    campaign: Campaign, kind: type[RealmRecord], record_id: str, /, **changes: object
) -> Edit:
    was = campaign.get(kind, record_id)
    now = was.but(**changes)
    if isinstance(now, Ruler):
        refuse_fealty_loop(now, campaign.all(Ruler))
    if changes.keys() == {"name"}:
        return Edit(f"Rename to {now.name}", [now])
    return Edit(f"Change {labels_of(was, changes)} of {was.name}", [now])


def delete_from_realm(campaign: Campaign, kind: type[RealmRecord], record_id: str) -> Edit:
    """Whoever was tied to it is set free, in the same step."""
    record = campaign.get(kind, record_id)
    return Edit(f"Delete {record.name}", drop=[record])
