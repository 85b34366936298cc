"""Bringing what files hold together with what a campaign already has."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from byrnie.actions.foes import among_our_own
from byrnie.exchange.contents import FileContents, ImportedCharacter
from byrnie.exchange.report import Fate, Report, at, some
from byrnie.exchange.shipped import shipped_rules
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.events import Event
from byrnie_rules.foes import StockFoe
from byrnie_rules.items import Item
from byrnie_rules.realm import Ruler, fealty_tree, refuse_fealty_loop
from byrnie_rules.records import Character, Details, Record, Settings, new_id
from byrnie_rules.references import links_of
from byrnie_rules.tables import Entry, Row
from byrnie_rules.users import renamed, with_new_ids
from byrnie_rules.wording import match_key, quoted


class Twins(Enum):
    """What to do with a character who is here already."""

    UPDATE = auto()
    ADD = auto()


@dataclass(frozen=True)
class Choices:
    twins: Twins | None = None
    # Whether a whole campaign's rules, tables, realm and stash replace ours where they differ.
    take_rules: bool = False


class Outcome(Enum):
    ADDED = "Added"
    UPDATED = "Updated"
    SAME = "Unchanged"


@dataclass(frozen=True)
class Merged:
    record: Character | Entry | StockFoe
    outcome: Outcome


class Merger:
    """Works on a copy of the campaign. With no choice made, it shows what updating would do."""

    def __init__(self, campaign: Campaign, choices: Choices, report: Report) -> None:
        self.campaign = campaign.trial()
        self.merged: list[Merged] = []
        self.pictures: dict[str, bytes] = {}
        # Who is here already, and who of those would change.
        self.known: list[str] = []
        self.differing: list[str] = []
        self.other_rules = False
        self.whole = False
        self._choices, self._report = choices, report
        self._kinds = {record.id: record.KIND for record in campaign.records()}
        # The ids in the file that stand for other ids here.
        self._ids: dict[str, str] = {}
        self._copied: set[str] = set()
        self._unmatched: defaultdict[str, deque[str]] = defaultdict(deque)
        for character in campaign.roster():
            self._unmatched[match_key(character.name)].append(character.id)

    def take(self, contents: FileContents) -> None:
        self.pictures |= contents.pictures
        self._ids, self._copied = {}, set()
        self.whole |= bool(contents.kinds)
        with at(contents.source):
            if contents.kinds and self._is_untouched():
                self._become(contents)
            else:
                self._merge(contents)
            self._refuse_loops()

    def _store(self, put: Sequence[Record], drop: Sequence[Record] = ()) -> None:
        for record in put:
            if self._kinds.setdefault(record.id, record.KIND) != record.KIND:
                raise InputError(f"the id {quoted(record.id)} already means something else here.")
        self.campaign.apply(self.campaign.changes(put, drop))

    def _append(self, records: Sequence[Record]) -> None:
        orders = enumerate(records, self.campaign.next_order)
        self._store([record.model_copy(update={"order": order}) for order, record in orders])

    def _is_untouched(self) -> bool:
        shipped = shipped_rules(self.campaign.game)
        held = (each for each in self.campaign.records() if not isinstance(each, Details))
        return {each.id: each for each in held} == {
            each.id: each for each in (shipped.settings, *shipped.rows)
        }

    def _become(self, contents: FileContents) -> None:
        put = [*contents.rest, *contents.events]
        for imported in contents.characters:
            put += [imported.character, *imported.items]
            self.merged.append(Merged(imported.character, Outcome.ADDED))
        ids = {record.id for record in put}
        rows = (row for row in self.campaign.rules.rows if row.KIND in contents.kinds)
        self._store(put, [row for row in rows if row.id not in ids and not row.FIXED])
        said = "This campaign was empty, so it takes the file's name, house rules and tables."
        self._report.add(Fate.MATCHED, contents.source, said)

    def _merge(self, contents: FileContents) -> None:
        for entry in contents.entries:
            self._entry(entry)
        for foe in contents.foes:
            self._foe(foe)
        ids = {imported.character.id for imported in contents.characters}
        for imported in contents.characters:
            self._character(imported, ids)
        self._rest(contents)
        self._events(contents)

    def _entry(self, entry: Entry) -> None:
        held = self.campaign.find(type(entry), entry.id)
        if held is None:
            self._append([entry])
        else:
            self._store([entry])
        outcome = Outcome.SAME if held == entry else Outcome.UPDATED if held else Outcome.ADDED
        self.merged.append(Merged(entry, outcome))

    def _foe(self, foe: StockFoe) -> None:
        ours = among_our_own(self.campaign, foe)
        if ours.name != foe.name:
            self._report.add(Fate.KEPT, foe.name, f"Another is here, so this one is {ours.name}.")
        held = self.campaign.find(StockFoe, ours.id)
        if held is None:
            self._append([ours])
        self.merged.append(Merged(ours, Outcome.SAME if held else Outcome.ADDED))

    def _twin(self, character: Character, in_file: set[str]) -> Character | None:
        """The same character by id, or else the next one of that name."""
        if twin := self.campaign.find(Character, character.id):
            return twin
        namesakes = self._unmatched[match_key(character.name)]
        while namesakes:
            if (namesake := namesakes.popleft()) not in in_file:
                return self.campaign.get(Character, namesake)
        return None

    def _character(self, imported: ImportedCharacter, in_file: set[str]) -> None:
        twin = self._twin(imported.character, in_file)
        if twin is None:
            self._add(imported)
            return
        held = self.campaign.items(twin.id)
        revise = imported.revise or (lambda *_: self._replacing(imported, twin, held, in_file))
        character, items = revise(twin, held)
        character = character.but(gm_notes=_both(twin.gm_notes, character.gm_notes))
        same = character == twin and list(map(_content, items)) == list(map(_content, held))
        self.known.append(twin.name)
        self.differing += [] if same else [twin.name]
        if self._choices.twins is Twins.ADD:
            self._add(imported)
            return
        self._ids[imported.character.id] = twin.id
        self._report.take(imported.completion, but=Fate.ASSUMED)
        if not same:
            self._update(character, items, held)
        self.merged.append(Merged(character, Outcome.SAME if same else Outcome.UPDATED))

    def _add(self, imported: ImportedCharacter) -> None:
        records = (imported.character, *imported.items)
        taken = {each.id: new_id() for each in records if each.id in self._kinds}
        self._ids |= taken
        self._copied |= taken.keys()
        character = with_new_ids(imported.character, taken)
        self._append([character, *(with_new_ids(item, taken) for item in imported.items)])
        self._report.take(imported.completion)
        self.merged.append(Merged(character, Outcome.ADDED))

    def _events(self, contents: FileContents) -> None:
        """Those that are here already stay as they are. A copy gets a past of its own."""
        events = contents.events
        copied = (it for it in events if any(each.id in self._copied for each in it.subjects))
        self._ids |= {each.id: new_id() for each in copied if each.id in self._kinds}
        new = [with_new_ids(self._for_copies(each), self._ids) for each in events]
        # The file's today becomes ours.
        theirs = next((each.day for each in contents.rest if isinstance(each, Details)), 0)
        shift = self.campaign.details.day - theirs
        self._store([each.but(day=each.day + shift) for each in new if each.id not in self._kinds])

    def _for_copies(self, event: Event) -> Event:
        """The others whom it is about have it in their histories already."""
        if event.id not in self._ids:
            return event
        first, *others = event.subjects
        return event.but(subjects=[first, *(each for each in others if each.id in self._copied)])

    def _update(self, character: Character, items: Sequence[Item], held: Sequence[Item]) -> None:
        ids, names = {item.id for item in items}, {item.name for item in items}
        gone = [item for item in held if item.id not in ids]
        self._store([character], gone)
        self._append(items)
        if missed := [item.name for item in gone if item.name not in names]:
            said = f"Updating removes {some(missed)}, which the file does not have."
            self._report.add(Fate.LEFT, character.name, said)

    def _replacing(
        self, imported: ImportedCharacter, twin: Character, held: Sequence[Item], in_file: set[str]
    ) -> tuple[Character, list[Item]]:
        """All of the file's character, but for what a player's file cannot know."""
        new, items = imported.character, []
        links = {key: getattr(new, key) for key in links_of(type(new))}
        kept = {key: getattr(twin, key) for key, link in links.items() if link not in self._kinds}
        kept = {key: link for key, link in kept.items() if link}
        kept["portrait"] = new.portrait or twin.portrait
        for item in imported.items:
            here = self.campaign.find(Item, item.id)
            if here and here.owner != twin.id and here.owner not in in_file and not self.whole:
                owner = self.campaign.find(Character, here.owner)
                said = f"{item.name} is now with {owner.name if owner else 'the stash'}, and stays."
                self._report.add(Fate.LEFT, twin.name, said)
            else:
                items.append(item.but(owner=twin.id))
        return new.but(id=twin.id, order=twin.order, **kept), items

    def _rest(self, contents: FileContents) -> None:
        """New records are added. Those that differ from ours replace them only on request."""
        titled = {_title(row): row for row in self.campaign.rules.rows} if contents.rest else {}
        differing = []
        # Rows first, since an encounter must follow its foes to our own of the same names.
        for record in sorted(contents.rest, key=lambda each: not isinstance(each, Row)):
            record = with_new_ids(record, self._ids)
            held = self.campaign.find(type(record), record.id)
            if held is None and isinstance(record, Row) and (held := titled.get(_title(record))):
                self._ids[record.id] = held.id
            if held is None:
                self._append([record])
            elif type(held) is type(record) and (now := _updated(held, record)) != held:
                differing.append(now)
        if not differing:
            return
        self.other_rules = True
        names = some([_called(record) for record in differing])
        if self._choices.take_rules:
            for now in differing:
                was = self.campaign.get(type(now), now.id)
                rows = isinstance(was, Row) and isinstance(now, Row)
                self._store(renamed(self.campaign, was, now) if rows else [now])
            self._report.add(Fate.MATCHED, contents.source, f"Updated {names}.")
        else:
            said = f"It differs in {names}. This campaign keeps its own."
            self._report.add(Fate.LEFT, contents.source, said)

    def _refuse_loops(self) -> None:
        rulers = self.campaign.all(Ruler)
        rooted = {ruler.id for _, ruler in fealty_tree(rulers)}
        for ruler in rulers:
            if ruler.id not in rooted:
                refuse_fealty_loop(ruler, rulers)


def _content(item: Item) -> Mapping[str, Any]:
    return {**item.__dict__, "order": 0}


def _both(ours: str, theirs: str) -> str:
    """GM-only notes can grow by an import, and never shrink."""
    if theirs in ours or ours in theirs:
        return max(ours, theirs, key=len)
    return f"{ours}\n\n{theirs}"


def _title(row: Row) -> tuple[str, str]:
    return "catalogue" if isinstance(row, Entry) else row.KIND, match_key(row.title)


def _updated(held: Any, record: Any) -> Any:
    kept = {"id": held.id, "order": held.order}
    if isinstance(held, Details):
        kept |= {"name": held.name, "day": held.day}
        kept["first_day"] = record.first_day + record.day - held.day
    if hasattr(held, "gm_notes"):
        kept["gm_notes"] = _both(held.gm_notes, record.gm_notes)
    return record.but(**kept)


def _called(record: Any) -> str:
    if isinstance(record, Details | Settings):
        return "the in-game date" if isinstance(record, Details) else "the house rules"
    return str(getattr(record, "title", None) or record.called)
