"""The connection to one campaign file, and plain words for what can go wrong with it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import create_engine

from byrnie.files import FileError

SECONDS_TO_WAIT_FOR_A_LOCK = 3


class DamagedFileError(FileError):
    """The file is a campaign, or was one, but cannot be trusted."""


_CAUSES = {
    "SQLITE_BUSY": "is in use by another program. Try again in a moment",
    "SQLITE_LOCKED": "is in use by another program. Try again in a moment",
    "SQLITE_FULL": "cannot grow, because the disk is full. Free some space and try again",
    "SQLITE_READONLY": "is read-only, or its folder is",
    "SQLITE_CANTOPEN": "cannot be opened or written. Check that it and its folder allow it",
    "SQLITE_PERM": "cannot be opened: permission is denied",
    "SQLITE_IOERR": "could not be read or written. The disk may be full, failing or unplugged",
}


class Database:
    def __init__(self, path: Path, shown_as: Path | None = None) -> None:
        """The file must exist: SQLite would otherwise make an empty one."""
        self.path = shown_as or path
        uri = f"{path.resolve().as_uri()}?mode=rw"
        self._engine = create_engine(
            "sqlite://",
            poolclass=NullPool,
            creator=lambda: sqlite3.connect(
                uri, uri=True, timeout=SECONDS_TO_WAIT_FOR_A_LOCK, isolation_level=None
            ),
        )
        with self.explained():
            self.connection: Connection = self._engine.connect()
        try:
            self.pragma("foreign_keys = ON")
            self.pragma("synchronous = FULL")
        except BaseException:
            self.close()
            raise

    def pragma(self, text: str) -> Any:
        with self.explained():
            result = self.connection.exec_driver_sql(f"PRAGMA {text}")
            return result.scalar() if result.returns_rows else None

    @contextmanager
    def transaction(self, write: bool) -> Iterator[Connection]:
        """A writer takes the lock first, so that what it reads cannot change before it commits."""
        with self.explained():
            try:
                self.connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                yield self.connection
                self.connection.exec_driver_sql("COMMIT")
            except BaseException:
                with suppress(DBAPIError):
                    self.connection.exec_driver_sql("ROLLBACK")
                raise

    def close(self) -> None:
        self.connection.close()
        self._engine.dispose()

    @contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            code = "_".join(getattr(error.orig, "sqlite_errorname", "").split("_")[:2])
            if code in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
                raise DamagedFileError(f"{self.path} is damaged, and was left as it is.") from error
            if code in _CAUSES:
                raise FileError(f"{self.path} {_CAUSES[code]}. Nothing was changed.") from error
            raise
