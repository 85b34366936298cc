"""A campaign's records in memory. Everything reads it; only storage changes it."""

from collections.abc import Callable, Iterable
from copy import copy
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar, cast

from byrnie_rules.errors import InputError
from byrnie_rules.items import Item
from byrnie_rules.records import Character, Details, Event, Record, Settings, Side
from byrnie_rules.ruleset import Ruleset
from byrnie_rules.tables import Row
from byrnie_rules.wording import match_key, quoted

if TYPE_CHECKING:
    from byrnie_rules.game import Game

R = TypeVar("R", bound=Record)
C = TypeVar("C", bound=Character)


@dataclass(frozen=True)
class Change:
    """One record before and after. None means that it does not exist."""

    before: Record | None
    after: Record | None

    @property
    def record(self) -> Record:
        return cast(Record, self.after or self.before)

    def reversed(self) -> "Change":
        return Change(self.after, self.before)


class Campaign:
    def __init__(
        self,
        game: "Game",
        records: Iterable[Record],
        picture: Callable[[str], bytes | None] = lambda _: None,
    ) -> None:
        self.game = game
        self.picture = picture
        self._kinds: dict[str, dict[str, Record]] = {}
        # The kinds whose records are in order already, so that listing them needs no sorting.
        self._ordered: set[str] = set()
        self._owned: dict[str | None, dict[str, Item]] = {}
        self._rules: Ruleset[Any] | None = None
        self._last_order = 0
        for record in records:
            self._put(record)

    def find(self, kind: type[R], record_id: str | None) -> R | None:
        return cast(R | None, self._kinds.get(kind.KIND, {}).get(record_id or ""))

    def get(self, kind: type[R], record_id: str) -> R:
        record = self.find(kind, record_id)
        if record is None:
            raise InputError(f"That {kind.KIND} is no longer in the campaign.")
        return record

    def all(self, kind: type[R]) -> list[R]:
        records = self._kinds.get(kind.KIND, {})
        if records and kind.KIND not in self._ordered:
            records = self._kinds[kind.KIND] = {
                each.id: each for each in _in_order(records.values())
            }
            self._ordered.add(kind.KIND)
        return cast(list[R], list(records.values()))

    def items(self, owner: str | None) -> list[Any]:
        """A character's items, or with None the stash, as the game's own item type."""
        return _in_order(self._owned.get(owner, {}).values())

    def party(self, kind: type[C]) -> list[C]:
        party = Side.PARTY
        return [member for member in self.all(kind) if member.side is party and not member.fallen]

    def roster(self) -> list[Character]:
        """Everyone: the party, then the others, then the fallen."""
        others = Side.OTHERS
        return sorted(
            self.all(Character), key=lambda each: 2 if each.fallen else each.side is others
        )

    def living(self) -> list[Character]:
        """The roster without the fallen."""
        return [each for each in self.roster() if not each.fallen]

    def named(self, name: str) -> list[Character]:
        """The characters of exactly this name, or else the only one whose name has it."""
        key = match_key(name)
        roster = self.roster()
        if exact := [each for each in roster if match_key(each.name) == key]:
            return exact
        partial = [each for each in roster if key and key in match_key(each.name)]
        if len(partial) == 1:
            return partial
        if partial:
            names = ", ".join(each.name for each in partial[:8])
            raise InputError(f"{quoted(name)} could mean several characters: {names}.")
        raise InputError(f"{self.details.name} has no character named {quoted(name)}.")

    def records(self) -> list[Record]:
        return [
            record
            for kind in sorted(self._kinds)
            for record in _in_order(self._kinds[kind].values())
        ]

    @property
    def details(self) -> Details:
        return self.find(Details, "details") or Details(name="Unnamed campaign")

    @property
    def rules(self) -> Ruleset[Any]:
        if self._rules is None:
            settings = self.find(self.game.settings, "settings") or self.game.settings()
            rows = (row for table in self.game.tables for row in self.all(table))
            self._rules = Ruleset(settings, rows)
        return self._rules

    @property
    def next_order(self) -> int:
        return self._last_order + 1

    def event(self, text: str, **more: Any) -> Event:
        """A line of history on today's in-game date."""
        return Event.checked({"text": text, "date": self.details.date, **more})

    def changes(self, put: Iterable[Record], drop: Iterable[Record] = ()) -> list[Change]:
        """What would differ if these records were stored and those removed."""
        wanted: dict[str, tuple[Record, Record | None]] = {new.id: (new, new) for new in put}
        wanted |= {old.id: (old, None) for old in drop}
        changes = (Change(self.find(type(r), r.id), after) for r, after in wanted.values())
        return [change for change in changes if change.before != change.after]

    def apply(self, changes: Iterable[Change]) -> None:
        for change in changes:
            if change.after:
                self._put(change.after)
            else:
                self._forget(self._kinds.get(change.record.KIND, {}).pop(change.record.id, None))

    def trial(self, put: Iterable[Record] = (), drop: Iterable[Record] = ()) -> "Campaign":
        """A copy with these changes made, for previews."""
        tried = copy(self)
        tried._kinds = {kind: dict(records) for kind, records in self._kinds.items()}
        tried._ordered = set(self._ordered)
        tried._owned = {owner: dict(items) for owner, items in self._owned.items()}
        tried.apply(self.changes(put, drop))
        return tried

    def under(self, rules: Ruleset[Any]) -> "Campaign":
        """A view of the same records with other rules, which must not be changed."""
        view = copy(self)
        view._rules = rules
        return view

    def _put(self, record: Record) -> None:
        records = self._kinds.setdefault(record.KIND, {})
        held, records[record.id] = records.get(record.id), record
        self._forget(held)
        if held is None or held.order != record.order:
            self._ordered.discard(record.KIND)
            self._last_order = max(self._last_order, record.order)
        if isinstance(record, Item):
            self._owned.setdefault(record.owner, {})[record.id] = record
        elif isinstance(record, Row | Settings):
            self._rules = None

    def _forget(self, held: Record | None) -> None:
        if held is None:
            return
        if isinstance(held, Item):
            del self._owned[held.owner][held.id]
        elif isinstance(held, Row | Settings):
            self._rules = None


def _in_order(records: Iterable[R]) -> list[R]:
    return sorted(records, key=lambda record: (record.order, record.id))
