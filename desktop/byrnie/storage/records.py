"""Records to rows and back."""

from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import ValidationError
from sqlalchemy import Connection, bindparam
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import col, delete, select

from byrnie.storage.tables import StoredRecord
from byrnie_rules.campaign import Change
from byrnie_rules.errors import InputError
from byrnie_rules.game import Game
from byrnie_rules.model import complaint
from byrnie_rules.records import Record

_INSERT = insert(StoredRecord)
_PUT = _INSERT.on_conflict_do_update(
    index_elements=["id"], set_={"parent": _INSERT.excluded.parent, "data": _INSERT.excluded.data}
)
_DROP = delete(StoredRecord).where(col(StoredRecord.id) == bindparam("record"))


@dataclass(frozen=True)
class Unreadable:
    """A damaged record. It stays in the file as it is."""

    id: str
    kind: str
    cause: str


def encode(record: Record | None) -> str | None:
    # Defaults are written too, so that a later release's defaults never change stored data.
    return record.model_dump_json() if record else None


def decode(game: Game, kind: str, data: str) -> Record:
    model = game.kind(kind)
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        raise InputError(complaint(model, error)) from None


def read_all(connection: Connection, game: Game) -> tuple[list[Record], list[Unreadable]]:
    records, unreadable = [], []
    rows = connection.execute(select(StoredRecord.id, StoredRecord.kind, StoredRecord.data))
    for record_id, kind, data in rows:
        try:
            records.append(decode(game, kind, data))
        except InputError as error:
            unreadable.append(Unreadable(record_id, kind, str(error)))
    return records, unreadable


def write(connection: Connection, changes: Iterable[Change]) -> None:
    put, drop = [], []
    for change in changes:
        if new := change.after:
            put.append({"id": new.id, "kind": new.KIND, "parent": new.parent, "data": encode(new)})
        else:
            drop.append({"record": change.record.id})
    if put:
        connection.execute(_PUT, put)
    if drop:
        connection.execute(_DROP, drop)
