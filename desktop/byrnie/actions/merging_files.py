"""What one file holds joins a campaign: its tables, realm, encounters and events."""

from typing import Any

from byrnie.actions.foes import among_our_own
from byrnie.actions.merging import Merge, Merged, Outcome, both_notes
from byrnie.actions.merging_characters import merge_characters
from byrnie.exchange.contents import FileContents
from byrnie.exchange.report import Fate, at
from byrnie.exchange.shipped import shipped_rules
from byrnie_rules.campaign import Campaign
from byrnie_rules.encounters import Encounter
from byrnie_rules.events import Event
from byrnie_rules.foes import StockFoe
from byrnie_rules.realm import Ruler, fealty_tree, refuse_fealty_loop
from byrnie_rules.records import Details, Record, Settings, new_id
from byrnie_rules.tables import Entry, Row
from byrnie_rules.users import renamed, with_new_ids
from byrnie_rules.wording import listed_briefly, match_key


def merge_file(merge: Merge, contents: FileContents) -> None:
    merge.pictures |= contents.pictures
    merge.ids, merge.copied = {}, set()
    merge.whole |= bool(contents.kinds)
    with at(contents.source):
        if contents.kinds and _is_untouched(merge.campaign):
            _become(merge, contents)
        else:
            _join(merge, contents)
        _refuse_loops(merge.campaign)


def _is_untouched(campaign: Campaign) -> bool:
    shipped = shipped_rules(campaign.game)
    held = (each for each in campaign.records() if not isinstance(each, Details))
    return {it.id: it for it in held} == {it.id: it for it in (shipped.settings, *shipped.rows)}


def _become(merge: Merge, contents: FileContents) -> None:
    put = [*contents.rest, *contents.events]
    for imported in contents.characters:
        put += [imported.character, *imported.items]
        merge.merged.append(Merged(imported.character, Outcome.ADDED))
    encounters = (each for each in contents.rest if isinstance(each, Encounter))
    merge.merged += [Merged(each, Outcome.ADDED) for each in encounters]
    ids = {record.id for record in put}
    rows = (row for row in merge.campaign.rules.rows if row.KIND in contents.kinds)
    merge.store(put, [row for row in rows if row.id not in ids and not row.FIXED])
    said = "This campaign was empty, so it takes the file's name, house rules and tables."
    merge.report.add(Fate.MATCHED, contents.source, said)


def _join(merge: Merge, contents: FileContents) -> None:
    for entry in merge.report.progress.through(contents.entries):
        _entry(merge, entry)
    for foe in merge.report.progress.through(contents.foes):
        _foe(merge, foe)
    # The file's today becomes ours.
    theirs = next((each.day for each in contents.rest if isinstance(each, Details)), 0)
    shift = merge.campaign.details.day - theirs
    merge_characters(merge, contents)
    _rest(merge, contents, shift)
    _events(merge, contents, shift)


def _entry(merge: Merge, entry: Entry) -> None:
    held = merge.campaign.find(type(entry), entry.id)
    (merge.store if held else merge.append)([entry])
    outcome = Outcome.SAME if held == entry else Outcome.UPDATED if held else Outcome.ADDED
    merge.merged.append(Merged(entry, outcome))


def _foe(merge: Merge, foe: StockFoe) -> None:
    ours = among_our_own(merge.campaign, foe)
    if ours.name != foe.name:
        merge.report.add(Fate.KEPT, foe.name, f"Another is here, so this one is {ours.name}.")
    held = merge.campaign.find(StockFoe, ours.id)
    if held is None:
        merge.append([ours])
    merge.merged.append(Merged(ours, Outcome.SAME if held else Outcome.ADDED))


def _events(merge: Merge, contents: FileContents, shift: int) -> None:
    """Those that are here already stay as they are. A copy gets a past of its own."""
    events = contents.events
    copied = (it for it in events if any(each.id in merge.copied for each in it.subjects))
    merge.ids |= {each.id: new_id() for each in copied if merge.has(each.id)}
    new = [with_new_ids(_for_copies(merge, each), merge.ids) for each in events]
    merge.store([each.but(day=each.day + shift) for each in new if not merge.has(each.id)])


def _for_copies(merge: Merge, event: Event) -> Event:
    """The others whom it is about have it in their histories already."""
    if event.id not in merge.ids:
        return event
    first, *others = event.subjects
    return event.but(subjects=[first, *(each for each in others if each.id in merge.copied)])


def _rest(merge: Merge, contents: FileContents, shift: int) -> None:
    """New records are added. Those that differ from ours replace them only on request."""
    titled = {_title(row): row for row in merge.campaign.rules.rows} if contents.rest else {}
    differing = []
    # Rows first, since an encounter must follow its foes to our own of the same names.
    for record in sorted(contents.rest, key=lambda each: not isinstance(each, Row)):
        record = with_new_ids(record, merge.ids)
        if isinstance(record, Encounter) and record.fought_on is not None:
            record = record.but(fought_on=record.fought_on + shift)
        held = merge.campaign.find(type(record), record.id)
        if held is None and isinstance(record, Row) and (held := titled.get(_title(record))):
            merge.ids[record.id] = held.id
        if held is None:
            merge.append([record])
            if isinstance(record, Encounter):
                merge.merged.append(Merged(record, Outcome.ADDED))
        elif type(held) is type(record) and (now := _updated(held, record)) != held:
            differing.append(now)
    if differing:
        _settle(merge, differing, contents.source)


def _settle(merge: Merge, differing: list[Record], source: str) -> None:
    merge.other_rules = True
    names = listed_briefly([_called(record) for record in differing])
    if not merge.choices.take_rules:
        merge.report.add(Fate.LEFT, source, f"It differs in {names}. This campaign keeps its own.")
        return
    for now in differing:
        was = merge.campaign.get(type(now), now.id)
        if isinstance(was, Row) and isinstance(now, Row):
            merge.store(renamed(merge.campaign, was, now))
        else:
            merge.store([now])
    merge.report.add(Fate.MATCHED, source, f"Updated {names}.")


def _refuse_loops(campaign: Campaign) -> None:
    rulers = campaign.all(Ruler)
    rooted = {ruler.id for _, ruler in fealty_tree(rulers)}
    for ruler in rulers:
        if ruler.id not in rooted:
            refuse_fealty_loop(ruler, rulers)


def _title(row: Row) -> tuple[str, str]:
    return "catalogue" if isinstance(row, Entry) else row.KIND, match_key(row.title)


def _updated(held: Any, record: Any) -> Any:
    kept = {"id": held.id, "order": held.order}
    if isinstance(held, Details):
        kept |= {"name": held.name, "day": held.day}
        kept["first_day"] = record.first_day + record.day - held.day
    if isinstance(held, Encounter) and held.fought and record.fought:
        kept["fought_on"] = held.fought_on
    if hasattr(held, "gm_notes"):
        kept["gm_notes"] = both_notes(held.gm_notes, record.gm_notes)
    return record.but(**kept)


def _called(record: Any) -> str:
    if isinstance(record, Details | Settings):
        return "the in-game date" if isinstance(record, Details) else "the house rules"
    return str(getattr(record, "title", None) or record.called)
