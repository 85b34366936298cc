"""The campaign as players may see it."""

from byrnie_rules.campaign import Campaign
from byrnie_rules.encounters import Encounter
from byrnie_rules.events import Event, Subject, Topic
from byrnie_rules.foes import StockFoe
from byrnie_rules.realm import RealmRecord
from byrnie_rules.records import Character, Draft, Record, Side
from byrnie_rules.references import ById, references_in
from byrnie_rules.users import released_from
from byrnie_rules.wording import mentions


def players_copy(campaign: Campaign) -> Campaign:
    """Without the others, living or dead, their gear, encounters, drafts or anything GM-only."""
    foes = _foes(campaign)
    secret: list[Record] = [*foes.values(), *campaign.all(Encounter), *campaign.all(Draft)]
    for kind in campaign.game.other_kinds:
        secret += [each for each in campaign.all(kind) if _refers_to(each, foes)]
    changed, going = released_from(campaign, secret)
    shown = {each.id: each for each in players_events(campaign)}
    hidden = [each for each in campaign.all(Event) if each.id not in shown]
    retold = [
        shown[each.id] for each in campaign.all(Event) if shown.get(each.id, each) is not each
    ]
    copy = campaign.trial([*changed, *retold], [*secret, *going, *hidden])
    noted = (each for each in copy.records(False) if isinstance(each, Character | RealmRecord))
    removed = [each for each in copy.details.removed_rows if not each.startswith(StockFoe.KIND)]
    return copy.trial(
        [*(each.but(gm_notes="") for each in noted), copy.details.but(removed_rows=removed)]
    )


def players_events(campaign: Campaign) -> list[Event]:
    """Only a battle's heading, and what the GM wrote for players, may name one of the others."""
    foes = _foes(campaign)
    names = {each.name for each in foes.values()}
    names -= {each.name for each in campaign.all(Character) if each.id not in foes}
    names_a_foe = mentions(names)

    def is_foe(subject: Subject) -> bool:
        return subject.id in foes or (subject.foe and not campaign.find(Character, subject.id))

    def without_foes(event: Event) -> bool:
        return not (any(map(is_foe, event.subjects)) or names_a_foe(event.text))

    def as_told(event: Event) -> Event:
        """An entry may be filed under a foe whom its words do not name."""
        known = [each for each in event.subjects if not is_foe(each)]
        return event if len(known) == len(event.subjects) else event.but(subjects=known)

    told = (Topic.BATTLE, Topic.NOTE)
    events = campaign.all(Event)
    secret = {each.id for each in events if each.gm_only}
    return [
        as_told(each)
        for each in events
        if secret.isdisjoint((each.id, each.part_of)) and (each.topic in told or without_foes(each))
    ]


def _foes(campaign: Campaign) -> dict[str, Character]:
    return {each.id: each for each in campaign.all(Character) if each.side is not Side.PARTY}


def _refers_to(record: Record, foes: dict[str, Character]) -> bool:
    """Whether the record holds a foe's id, as the foes' shield wall does."""
    return any(isinstance(how, ById) and value in foes for how, value in references_in(record))
