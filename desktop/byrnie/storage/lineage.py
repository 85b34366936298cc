"""Telling a file that has moved on from one that was put back to an older or a parted copy.

Each program that writes counts its commits in the file, undo included. A file has moved on from an
earlier state if it still has all the commits of that state's last writer.
"""

import json
from contextlib import suppress

from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import select

from byrnie.storage.tables import Note

WRITERS_KEPT = 200

# Each writer's number of commits. The latest writer is last.
Lineage = dict[str, int]

_KEY = "writers"
_READ = select(Note.value).where(Note.key == _KEY)
_WRITE = insert(Note).prefix_with("OR REPLACE")


def read(connection: Connection) -> Lineage:
    with suppress(ValueError, TypeError, AttributeError):
        stored = json.loads(connection.scalar(_READ) or "{}")
        return {writer: int(commits) for writer, commits in stored.items()}
    return {}


def count_commit(connection: Connection, earlier: Lineage, writer: str) -> Lineage:
    others = [each for each in earlier.items() if each[0] != writer]
    lineage = dict([*others, (writer, earlier.get(writer, 0) + 1)][-WRITERS_KEPT:])
    connection.execute(_WRITE, {"key": _KEY, "value": json.dumps(lineage)})
    return lineage


def follows(lineage: Lineage, earlier: Lineage) -> bool:
    return all(lineage.get(writer, 0) >= count for writer, count in [*earlier.items()][-1:])
