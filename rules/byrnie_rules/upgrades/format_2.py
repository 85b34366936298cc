"""Format 1 to 2: each line of a character's or an item's history becomes an event of its own.

Format 1 had typed dates and no day count, so the lines of all histories are merged into one order,
and their dates get days below 0. Whatever is not as format 1 wrote it is passed on untouched.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import chain
from typing import Any, NamedTuple

from byrnie_rules.upgrades.stored import Stored, Upgrade

Values = dict[str, Any]

# By how a line of format 1 begins.
_TOPICS = {
    "wound": ("Takes a level", "Bleeds", "A week passes"),
    "death": ("Fell.", "Heroic sendoff"),
    "wear": ("Fail roll", "Takes the whole blow", "Passes the saving throw", "Marked as"),
    "repair": ("Repair by", "Replaces the splintered"),
    "loot": ("Loot:", "Taken as loot"),
    "trade": ("Paid ",),
    "advancement": ("Earns ", "Reaches level", "Spends "),
}


class _Line(NamedTuple):
    """A line of history, the same in every state of its owner that holds it."""

    owner: str
    place: int
    text: str
    battle: str
    date: str

    @property
    def id(self) -> str:
        return sha256(repr(tuple(self)).encode()).hexdigest()[:32]


def upgrade_for(present: Sequence[Stored], others: Iterable[Stored]) -> Upgrade:
    latest: dict[str, Values] = {}
    histories: dict[str, list[_Line]] = {}
    for record in chain(others, present):
        key = str(record.values.get("id"))
        latest[key] = record.values
        history = histories.setdefault(key, [])
        lines = _lines(record)
        if lines != history[: len(lines)]:
            history += [line for line in lines if line not in history[line.place : line.place + 1]]
    today = str(latest.get("details", {}).get("date", ""))
    times = _times([list(dict.fromkeys(each)) for each in histories.values() if each], today)
    return _Upgrade(latest, times)


class _Upgrade:
    def __init__(self, latest: dict[str, Values], times: dict[_Line, tuple[int, int]]) -> None:
        self._latest, self._times = latest, times
        # An undo journal holds the same line hundreds of times.
        self._events: dict[tuple[_Line, str | None], Stored] = {}

    def __call__(self, record: Stored) -> list[Stored]:
        lines = _lines(record)
        if not lines and record.values.get("history") != []:
            return [record]
        values = dict(record.values)
        written = values.pop("history")
        if record.kind == "item":
            givers = (each.get("giver") for each in written)
            values["former_owners"] = list(dict.fromkeys(filter(None, givers)))
        events = []
        for line, bearer in zip(lines, _bearers(written, values.get("owner")), strict=True):
            if (line, bearer) not in self._events:
                event = self._event(record.kind, line, written[line.place], bearer)
                self._events[line, bearer] = Stored("event", event)
            events.append(self._events[line, bearer])
        return [Stored(record.kind, values), *events]

    def _event(self, kind: str, line: _Line, written: Values, bearer: str | None) -> Values:
        people = dict.fromkeys(filter(None, (bearer, written.get("giver"))))
        day, order = self._times[line]
        topics = (topic for topic, starts in _TOPICS.items() if line.text.startswith(starts))
        return {
            **written,
            "id": line.id,
            "order": order,
            "day": day,
            "topic": next(topics, "other"),
            "subjects": [
                self._subject(kind, line.owner),
                *(self._subject("character", each) for each in people),
            ],
        }

    def _subject(self, kind: str, key: str) -> Values:
        """One whom the file no longer knows may have been a foe."""
        values = self._latest.get(key, {"side": "others"})
        foe = kind == "character" and values.get("side", "party") != "party"
        return {"id": key, "kind": kind, "name": str(values.get("name", "Someone")), "foe": foe}


def _lines(record: Stored) -> list[_Line]:
    written = record.values.get("history")
    if record.kind not in ("character", "item") or not isinstance(written, list):
        return []
    try:
        lines = [
            _Line(record.values["id"], place, it["text"], it.get("battle", ""), it.get("date", ""))
            for place, it in enumerate(written)
        ]
    except (KeyError, TypeError, AttributeError):
        return []
    givers = (each.get("giver") or "" for each in written)
    texts = chain(givers, (text for line in lines for text in (line.owner, *line[2:])))
    return lines if all(isinstance(text, str) for text in texts) else []


def _bearers(written: Sequence[Values], owner: object) -> list[str | None]:
    """Who had the item at each line: its owner now, and before each handing over, the giver."""
    bearer, bearers = owner if isinstance(owner, str) else None, []
    for line in reversed(written):
        bearers.append(bearer)
        if line.get("giver") or line["text"].startswith("From the stash to "):
            bearer = line.get("giver")
    return bearers[::-1]


def _times(histories: list[list[_Line]], today: str) -> dict[_Line, tuple[int, int]]:
    """Each line's day and order. The last day is 0 if it bears today's date, and else −1."""
    runs = list(_merged(histories, today))
    dates = [run[0].date for run in runs]
    day, days = (0 if today and dates[-1:] == [today] else -1), []
    for place in reversed(range(len(runs))):
        days.append(day)
        day -= dates[place] != dates[place - 1]
    lines = ((line, day) for run, day in zip(runs, reversed(days), strict=True) for line in run)
    return {line: (day, order) for order, (line, day) in enumerate(lines, 1)}


def _merged(histories: list[list[_Line]], today: str) -> Iterator[list[_Line]]:
    """The lines by occasion, in an order that keeps each history's own."""
    waiting: dict[tuple[str, str], list[deque[_Line]]] = {}
    # How many lines have each occasion and each date, and are not yet next in their history.
    later: Counter[object] = Counter()

    def line_up(history: deque[_Line]) -> None:
        """Its first run of one occasion is next."""
        occasion = _occasion(history[0])
        waiting.setdefault(occasion, []).append(history)
        for line in history:
            if _occasion(line) != occasion:
                break
            later.subtract((occasion, line.date))

    for history in histories:
        later.update(each for line in history for each in (_occasion(line), line.date))
        line_up(deque(history))
    date = None
    while waiting:
        occasion = min(
            waiting,
            key=lambda it: (later[it] > 0, it[0] != date, it[0] == today, later[it[0]] > 0),
        )
        run, date = [], occasion[0]
        for lines in waiting.pop(occasion):
            while lines and _occasion(lines[0]) == occasion:
                run.append(lines.popleft())
            if lines:
                line_up(lines)
        yield run


def _occasion(line: _Line) -> tuple[str, str]:
    return line.date, line.battle
