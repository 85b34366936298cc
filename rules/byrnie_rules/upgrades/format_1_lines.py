"""The lines of format 1's histories, and the one order in which they happened.

Format 1 had typed dates and no day count. The undo steps tell when the later lines were written.
The earlier ones are merged by their dates and battles, in an order that keeps each history's own.
"""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Mapping
from hashlib import sha256
from itertools import chain
from typing import NamedTuple

from byrnie_rules.upgrades.stored import Stored


class Line(NamedTuple):
    """A line of history, the same in every state of its owner that holds it."""

    owner: str
    place: int
    text: str
    battle: str
    date: str

    @property
    def id(self) -> str:
        return sha256(repr(tuple(self)).encode()).hexdigest()[:32]


class Written(NamedTuple):
    """The undo step that added a line, counted from 1."""

    step: int
    # It came with a new record, which may have been split off a stack or imported.
    with_record: bool


def lines_of(record: Stored) -> list[Line]:
    written = record.values.get("history")
    if record.kind not in ("character", "item") or not isinstance(written, list):
        return []
    try:
        lines = [
            Line(record.values["id"], place, it["text"], it.get("battle", ""), it.get("date", ""))
            for place, it in enumerate(written)
        ]
    except (KeyError, TypeError, AttributeError):
        return []
    givers = (each.get("giver") or "" for each in written)
    texts = chain(givers, (text for line in lines for text in (line.owner, *line[2:])))
    return lines if all(isinstance(text, str) for text in texts) else []


def times_of(
    histories: list[list[Line]], written: Mapping[Line, Written], today: str
) -> dict[Line, tuple[int, int]]:
    """Each line's day and order. The last day is 0 if it bears today's date, and else −1."""
    runs = [run for group in _by_step(histories, written) for run in _merged(group, today)]
    dates = [run[0].date for run in runs]
    day, days = (0 if today and dates[-1:] == [today] else -1), []
    for place in reversed(range(len(runs))):
        days.append(day)
        day -= dates[place] != dates[place - 1]
    lines = ((line, day) for run, day in zip(runs, reversed(days), strict=True) for line in run)
    return {line: (day, order) for order, (line, day) in enumerate(lines, 1)}


def _by_step(
    histories: list[list[Line]], written: Mapping[Line, Written]
) -> Iterator[list[list[Line]]]:
    """The parts of the histories that each step wrote, after those that are older than any."""
    steps = _steps(chain.from_iterable(histories), written)
    groups: dict[int, dict[str, list[Line]]] = {}
    for history in histories:
        step = 0
        for line in history:
            step = max(step, steps[line])
            groups.setdefault(step, {}).setdefault(line.owner, []).append(line)
    return (list(groups[step].values()) for step in sorted(groups))


def _steps(lines: Iterable[Line], written: Mapping[Line, Written]) -> dict[Line, int]:
    """The past that a new record brought along joins the same line, or date, of the others."""
    steps: dict[Line, int] = {}
    first: dict[object, int] = {}
    date, old = None, Written(0, False)
    for line in sorted(lines, key=lambda each: written.get(each, old)):
        step, with_record = written.get(line, old)
        if with_record:
            step = first.get(line[1:], step if line.date == date else first.get(line.date, step))
        elif step:
            date = line.date
        steps[line] = step
        first.setdefault(line[1:], step)
        first.setdefault(line.date, step)
    return steps


def _merged(histories: list[list[Line]], today: str) -> Iterator[list[Line]]:
    """The lines by occasion, in an order that keeps each history's own."""
    waiting: dict[tuple[str, str], list[deque[Line]]] = {}
    # How many lines have each occasion and each date, and are not yet next in their history.
    later: Counter[object] = Counter()

    def line_up(history: deque[Line]) -> None:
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


def _occasion(line: Line) -> tuple[str, str]:
    return line.date, line.battle
