"""Reading a campaign's records when some are damaged: each gets the best stand-in there is."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from pydantic import ValidationError
from pydantic_core import from_json
from sqlalchemy import Connection
from sqlmodel import insert

from byrnie.storage import journal, records
from byrnie.storage.records import Stored
from byrnie.storage.tables import Note
from byrnie_rules.errors import InputError
from byrnie_rules.game import Game
from byrnie_rules.items import Item
from byrnie_rules.records import Character, Record, Side
from byrnie_rules.ruleset import Ruleset
from byrnie_rules.wording import quoted

Shipped = Callable[[Game], Ruleset[Any]]


@dataclass(frozen=True)
class Unreadable:
    """A damaged record. It stays in the file as it is, until the user changes its stand-in."""

    row: Stored
    cause: str
    stand_in: Record | None
    remedy: str

    @property
    def warning(self) -> str:
        name = getattr(self.stand_in, "name", self.row.id)
        return (
            f"The {self.row.kind} record {quoted(name)} is damaged. {self.cause} {self.remedy} "
            "The damaged data is kept in the file, and a backup may hold it whole."
        )


def read(
    connection: Connection, game: Game, shipped: Shipped | None
) -> tuple[list[Record], list[Unreadable]]:
    """The records with the stand-ins among them, and what was damaged."""
    found: dict[str, Record] = {}
    faults: list[tuple[Stored, str]] = []
    for row in records.read_all(connection):
        try:
            found[row.id] = records.decode(game, row.id, row.kind, row.data or b"")
        except InputError as error:
            faults.append((row, str(error)))
    rules = shipped(game) if faults and shipped else None
    patterns = {each.id: each for each in (rules.settings, *rules.rows)} if rules else {}
    damaged = {
        row.id: Unreadable(row, cause, *_stand_in(connection, game, row, patterns.get(row.id)))
        for row, cause in faults
    }
    found |= {key: each.stand_in for key, each in damaged.items() if each.stand_in}
    if orphans := _orphans(found):
        remedy = "It is shown in the party's stash."
        for row in records.read_all(connection):
            if item := orphans.get(row.id):
                found[row.id] = stashed = item.held_by(None)
                damaged[row.id] = Unreadable(row, "Its owner is missing.", stashed, remedy)
    return list(found.values()), list(damaged.values())


def set_aside(connection: Connection, damaged: Iterable[Unreadable]) -> None:
    """Move the damaged data to the file's notes, before something is written in its place."""
    for each in damaged:
        key = f"damaged {each.row.kind} {each.row.id} {uuid4().hex[:8]}"
        text = (each.row.data or b"").decode(errors="backslashreplace")
        connection.execute(insert(Note), {"key": key, "value": text})
        records.remove(connection, each.row.id)


def _orphans(found: dict[str, Record]) -> dict[str, Item]:
    owners = {None, *(key for key, each in found.items() if isinstance(each, Character))}
    items = (each for each in found.values() if isinstance(each, Item))
    return {item.id: item for item in items if item.owner not in owners}


def _stand_in(
    connection: Connection, game: Game, row: Stored, shipped: Record | None
) -> tuple[Record | None, str]:
    if journalled := journal.present_state(connection, row.id, game):
        return journalled, "It is shown as the undo journal last saw it."
    model = type(shipped) if shipped else game.kinds.get(row.kind)
    if model:
        base = dict(shipped) if shipped else _blank(game, model, row)
        if salvaged := _salvaged(model, base, row):
            rest = "as shipped" if shipped else "at its default"
            return salvaged, f"What could be read of it is shown, with the rest {rest}."
    return None, "It is left out."


def _blank(game: Game, model: type[Record], row: Stored) -> dict[str, Any]:
    name = f"Damaged {row.kind} record"
    blank: dict[str, Any] = {"name": name} if "name" in model.model_fields else {}
    if issubclass(model, Item):
        blank |= {"owner": row.parent, "figures": game.plain_entry(id=row.id, name=name)}
    if issubclass(model, Character):
        # It may have been a foe, who must not reach the players' papers.
        blank["side"] = Side.OTHERS
    return blank


def _salvaged(model: type[Record], base: dict[str, Any], row: Stored) -> Record | None:
    """The base, with each stored field that is still valid."""
    stored: Any = None
    with suppress(ValueError):
        stored = from_json((row.data or b"").decode(errors="replace"), allow_partial=True)
    fields = stored if isinstance(stored, dict) else {}
    while True:
        try:
            return model.model_validate({**base, **fields, "id": row.id})
        except ValidationError as error:
            if not fields:
                return None
            faulty = {fault["loc"][0] for fault in error.errors() if fault["loc"]} & set(fields)
            fields = {key: fields[key] for key in fields if faulty and key not in faulty}
