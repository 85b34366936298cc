"""An import under way: the user's choices, and the copy of the campaign that files join."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from byrnie.exchange.report import Report
from byrnie.exchange.table_kinds import TableKind
from byrnie_rules.campaign import Campaign
from byrnie_rules.encounters import Encounter
from byrnie_rules.errors import InputError
from byrnie_rules.foes import StockFoe
from byrnie_rules.records import Character, Record
from byrnie_rules.tables import Entry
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
    # What a table is, where its headings leave a doubt.
    table: TableKind | None = None


class Outcome(Enum):
    ADDED = "Added"
    UPDATED = "Updated"
    SAME = "Unchanged"


@dataclass(frozen=True)
class Merged:
    record: Character | Entry | StockFoe | Encounter
    outcome: Outcome


class Merge:
    """Works on a copy of the campaign. With no choice made, it shows what updating would do."""

    def __init__(self, campaign: Campaign, choices: Choices, report: Report) -> None:
        self.campaign = campaign.trial()
        self.merged: list[Merged] = []
        self.pictures: dict[str, bytes] = {}
        self.campaign.picture = lambda key: self.pictures.get(key) or campaign.picture(key)
        # Who is here already, and who of those would change.
        self.known: list[str] = []
        self.differing: list[str] = []
        self.other_rules = False
        self.whole = False
        self.choices, self.report = choices, report
        # The ids in the file that stand for other ids here, and those of them that are copies.
        self.ids: dict[str, str] = {}
        self.copied: set[str] = set()
        # By name, the characters whom no file has named yet.
        self.unmatched: defaultdict[str, deque[str]] = defaultdict(deque)
        for character in campaign.roster():
            self.unmatched[match_key(character.name)].append(character.id)
        self._kinds = {record.id: record.KIND for record in campaign.records()}

    def has(self, record_id: str | None) -> bool:
        return record_id in self._kinds

    def store(self, put: Sequence[Record], drop: Sequence[Record] = ()) -> None:
        for record in put:
            if self._kinds.setdefault(record.id, record.KIND) != record.KIND:
                raise InputError(f"the id {quoted(record.id)} already means something else here.")
        self.campaign.apply(self.campaign.changes(put, drop))

    def append(self, records: Sequence[Record]) -> None:
        orders = enumerate(records, self.campaign.next_order)
        self.store([record.model_copy(update={"order": order}) for order, record in orders])


def both_notes(ours: str, theirs: str) -> str:
    """GM-only notes can grow by an import, and never shrink."""
    if theirs in ours or ours in theirs:
        return max(ours, theirs, key=len)
    return f"{ours}\n\n{theirs}"
