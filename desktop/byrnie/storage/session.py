"""An open campaign: the one mechanism that commits a change, journals it and tells the views."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, NamedTuple, ParamSpec, Self

from sqlalchemy import Connection
from sqlalchemy.dialects.sqlite import insert
from sqlmodel import select

from byrnie.files import FileError
from byrnie.storage import backups, campaign_file, journal, records
from byrnie.storage.edit import Edit
from byrnie.storage.records import Unreadable
from byrnie.storage.tables import Note, Picture
from byrnie_rules.campaign import Campaign, Change
from byrnie_rules.games import game_for
from byrnie_rules.records import Character

P = ParamSpec("P")
Listener = Callable[[Sequence[Change]], None]


class _Run(NamedTuple):
    """The step that further typing in the same field joins."""

    field: object
    step: journal.Entry
    changes: Sequence[Change]


class Session:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.unreadable: list[Unreadable] = []
        self.undo_label: str | None = None
        self.redo_label: str | None = None
        self._listeners: list[Listener] = []
        self._run: _Run | None = None
        self._seen_version: int | None = None
        self._database = campaign_file.connect(path)
        try:
            self._identity = self._file_identity()
            self.campaign = Campaign(game_for(self.recall("game") or ""), (), self._picture)
            self.refresh()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    @property
    def warnings(self) -> list[str]:
        """What the user should know on opening this file."""
        return [
            f"A damaged {each.kind} ({each.id}) is left out, and stays in the file. {each.cause}"
            for each in self.unreadable
        ]

    def listen(self, listener: Listener) -> None:
        """It is called after each change is on disk, never before."""
        self._listeners.append(listener)

    def do(
        self, action: Callable[Concatenate[Campaign, P], Edit], /, *args: P.args, **kwargs: P.kwargs
    ) -> Edit:
        """Run an action as one undo step."""
        return self.commit(lambda campaign: action(campaign, *args, **kwargs))

    def commit(self, action: Callable[[Campaign], Edit], typing_in: object = None) -> Edit:
        """Steps made one after another with the same `typing_in` become one."""
        with self._transaction(write=True) as (connection, changes):
            edit = action(self.campaign)
            changes += self.campaign.changes(edit.put, edit.drop)
            run = self._store(connection, edit, changes, typing_in) if changes else self._run
        self._run = run
        return edit

    def end_typing(self) -> None:
        self._run = None

    def undo(self) -> str | None:
        """The label of the step that was undone, if there was one."""
        return self._replay(redo=False)

    def redo(self) -> str | None:
        return self._replay(redo=True)

    def refresh(self) -> None:
        """Take in what another window or the command line has done."""
        if self._database.pragma("data_version") != self._seen_version:
            with self._transaction(write=False):
                pass

    def back_up(self, reason: str) -> None:
        """Take a verified backup now. The reason is one word, such as "import"."""
        backups.take(self._database, reason, "0")

    def snapshot(self) -> Campaign:
        """A copy that needs no database, for another thread to read."""
        copy = self.campaign.trial()
        hashes = {each.portrait for each in copy.all(Character) if each.portrait}
        copy.picture = {each: self._picture(each) for each in hashes}.get
        return copy

    def recall(self, key: str) -> str | None:
        with self._database.transaction(write=False) as connection:
            return connection.scalar(select(Note.value).where(Note.key == key))

    def remember(self, key: str, value: str) -> None:
        """Keep a note in the file, outside the campaign and its undo."""
        statement = insert(Note).on_conflict_do_update(["key"], set_={"value": value})
        with self._transaction(write=True) as (connection, _):
            connection.execute(statement, {"key": key, "value": value})

    @contextmanager
    def _transaction(self, write: bool) -> Iterator[tuple[Connection, list[Change]]]:
        """The changes that the body lists reach the campaign only once they are committed."""
        if write and self._file_identity() != self._identity:
            raise FileError(f"{self.path} was moved, deleted or replaced. Nothing was changed.")
        seen: list[Change] = []
        changes: list[Change] = []
        try:
            with self._database.transaction(write) as connection:
                seen += self._catch_up(connection)
                yield connection, changes
                steps = [journal.next_step(connection, redo) for redo in (False, True)]
            self.undo_label, self.redo_label = (step.label if step else None for step in steps)
            self.campaign.apply(changes)
            seen += changes
        finally:
            for listener in self._listeners if seen else ():
                listener(seen)

    def _catch_up(self, connection: Connection) -> list[Change]:
        version = self._database.pragma("data_version")
        if version == self._seen_version:
            return []
        stored, self.unreadable = records.read_all(connection, self.campaign.game)
        ids = {record.id for record in stored}
        gone = [record for record in self.campaign.records() if record.id not in ids]
        changes = self.campaign.changes(stored, gone)
        self.campaign.apply(changes)
        self._seen_version, self._run = version, None
        return changes

    def _store(
        self, connection: Connection, edit: Edit, changes: Sequence[Change], typing_in: object
    ) -> _Run | None:
        for picture_hash, data in edit.pictures.items():
            statement = insert(Picture).on_conflict_do_nothing()
            connection.execute(statement, {"hash": picture_hash, "data": data})
        records.write(connection, changes)
        if self._run and self._run.field == typing_in:
            journal.forget(connection, self._run.step)
            changes = journal.merged(self._run.changes, changes)
        if not changes:
            return None
        step = journal.record(connection, edit.label, changes)
        return None if typing_in is None else _Run(typing_in, step, changes)

    def _replay(self, redo: bool) -> str | None:
        self._run = None
        with self._transaction(write=True) as (connection, changes):
            step = journal.next_step(connection, redo)
            if step:
                made = journal.changes_of(connection, step, self.campaign.game)
                changes += made if redo else [change.reversed() for change in made]
                records.write(connection, changes)
                journal.mark(connection, step, undone=not redo)
        return step.label if step else None

    def _picture(self, picture_hash: str) -> bytes | None:
        query = select(Picture.data).where(Picture.hash == picture_hash)
        with self._database.transaction(write=False) as connection:
            return connection.scalar(query)

    def _file_identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_dev, status.st_ino
