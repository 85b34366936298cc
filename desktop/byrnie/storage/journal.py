"""The undo journal: each step's records before and after, kept in the campaign's file."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, insert, select, update

from byrnie.storage.records import decode, encode
from byrnie.storage.tables import Step, StepChange
from byrnie_rules.campaign import Change
from byrnie_rules.errors import InputError
from byrnie_rules.game import Game

STEPS_KEPT = 1000

_ID, _UNDONE = col(Step.id), col(Step.undone)
_NEXT_UNDO = select(Step.id, Step.label).where(_UNDONE.is_(False)).order_by(_ID.desc()).limit(1)
_NEXT_REDO = select(Step.id, Step.label).where(_UNDONE.is_(True)).order_by(_ID).limit(1)
_FORGET_UNDONE = delete(Step).where(_UNDONE.is_(True))
_FORGET_OLD = delete(Step).where(bindparam("oldest") >= _ID)
_FORGET = delete(Step).where(bindparam("step") == _ID)
_ADD_STEP, _ADD_CHANGES = insert(Step).returning(_ID), insert(StepChange)


class Entry(NamedTuple):
    id: int
    label: str


def next_step(connection: Connection, redo: bool) -> Entry | None:
    row = connection.execute(_NEXT_REDO if redo else _NEXT_UNDO).first()
    return Entry(*row) if row else None


def record(connection: Connection, label: str, changes: Sequence[Change]) -> Entry:
    """A new step ends the chance to redo, and pushes out the oldest."""
    connection.execute(_FORGET_UNDONE)
    step: int = connection.execute(_ADD_STEP, {"label": label, "undone": False}).scalar_one() or 0
    rows = [
        {
            "step": step,
            "record": change.record.id,
            "kind": change.record.KIND,
            "before": encode(change.before),
            "after": encode(change.after),
        }
        for change in changes
    ]
    connection.execute(_ADD_CHANGES, rows)
    connection.execute(_FORGET_OLD, {"oldest": step - STEPS_KEPT})
    return Entry(step, label)


def forget(connection: Connection, step: Entry) -> None:
    connection.execute(_FORGET, {"step": step.id})


def mark(connection: Connection, step: Entry, undone: bool) -> None:
    connection.execute(update(Step).where(col(Step.id) == step.id).values(undone=undone))


def changes_of(connection: Connection, step: Entry, game: Game) -> list[Change]:
    query = select(StepChange.kind, StepChange.before, StepChange.after)
    rows = connection.execute(query.where(StepChange.step == step.id)).all()
    try:
        return [
            Change(*(decode(game, kind, data) if data else None for data in states))
            for kind, *states in rows
        ]
    except InputError as error:
        raise InputError(f'The step "{step.label}" is damaged in the file: {error}') from None


def merged(earlier: Sequence[Change], later: Sequence[Change]) -> list[Change]:
    """Two steps as one."""
    whole = {change.record.id: change for change in earlier}
    for change in later:
        first = whole.get(change.record.id, change)
        whole[change.record.id] = Change(first.before, change.after)
    return [change for change in whole.values() if change.before != change.after]
