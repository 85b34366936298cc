"""Passing a file's records, undo steps and drafts through one format's upgrade function.

It speaks plain SQL, since the tables' models belong to the present format alone.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from pydantic_core import from_json, to_json
from sqlalchemy import Connection

from byrnie_rules.upgrades import upgrade_to
from byrnie_rules.upgrades.stored import Stored, Upgrade

_RECORDS = "SELECT id, kind, CAST(data AS BLOB) FROM record"
_CHANGES = "SELECT record, kind, CAST(before AS BLOB), CAST(after AS BLOB) FROM step_change"


def rewrite(connection: Connection, version: int) -> None:
    """What cannot be read stays as it is, for the usual stand-in to replace."""
    rows = connection.exec_driver_sql(_RECORDS).all()
    present = {key: stored for key, kind, data in rows if (stored := _read(kind, data))}
    steps = connection.exec_driver_sql("SELECT id FROM step ORDER BY id").scalars().all()
    upgrade = upgrade_to(version, list(present.values()), _journalled(connection))
    for key, stored in present.items():
        _rewrite_record(connection, key, upgrade(stored))
    for step in steps:
        _rewrite_step(connection, step, upgrade)
    _rewrite_drafts(connection, upgrade)


def _read(kind: str, data: bytes | None) -> Stored | None:
    with suppress(ValueError):
        if isinstance(values := from_json(data or b""), dict):
            return Stored(kind, values)
    return None


def _text(stored: Stored | None) -> str | None:
    return to_json(stored.values).decode() if stored else None


def _journalled(connection: Connection) -> Iterator[Stored]:
    for _, kind, *states in connection.exec_driver_sql(f"{_CHANGES} ORDER BY step"):
        yield from filter(None, (_read(kind, data) for data in states))


def _rewrite_record(connection: Connection, key: str, upgraded: list[Stored]) -> None:
    record, *events = upgraded
    connection.exec_driver_sql("UPDATE record SET data = ? WHERE id = ?", (_text(record), key))
    if rows := [(each.values["id"], each.values["order"], _text(each)) for each in events]:
        connection.exec_driver_sql("INSERT INTO event (id, position, data) VALUES (?, ?, ?)", rows)


def _rewrite_step(connection: Connection, step: int, upgrade: Upgrade) -> None:
    """What is split off a record becomes a change of its own, if the step changed it."""
    changes: list[tuple[Any, ...]] = []
    for key, kind, *states in connection.exec_driver_sql(
        f"{_CHANGES} WHERE step = ?", (step,)
    ).all():
        old = [_read(kind, data) for data in states]
        if any(data and not stored for data, stored in zip(states, old, strict=True)):
            continue
        before, after = (
            {each.values.get("id", key): each for each in upgrade(stored)} if stored else {}
            for stored in old
        )
        changes += [
            (step, each, stored.kind, _text(before.get(each)), _text(after.get(each)))
            for each, stored in (before | after).items()
            if each == key or before.get(each) != after.get(each)
        ]
    if changes:
        connection.exec_driver_sql(
            "INSERT OR REPLACE INTO step_change (step, record, kind, before, after) "
            "VALUES (?, ?, ?, ?, ?)",
            changes,
        )


def _rewrite_drafts(connection: Connection, upgrade: Upgrade) -> None:
    """A draft's kind is its note's key, such as "draft march"."""
    query = "SELECT key, CAST(value AS BLOB) FROM note WHERE key LIKE 'draft %'"
    for key, data in connection.exec_driver_sql(query).all():
        if stored := _read(key, data):
            text = _text(upgrade(stored)[0])
            connection.exec_driver_sql("UPDATE note SET value = ? WHERE key = ?", (text, key))
