"""A spare copy of the open file in memory, for when the file itself is lost or overwritten.

The campaign in memory would not do: it lacks the undo steps, portraits, drafts and unread events.
"""

from hashlib import sha256

from byrnie.storage import backups
from byrnie.storage.database import Database, Statement
from byrnie.storage.lineage import Lineage

# After so many, the file is copied afresh.
MOST_STATEMENTS = 2000


class Spare:
    """The file's bytes at one moment and what was written since, so a commit copies nothing."""

    def __init__(self, database: Database, lineage: Lineage) -> None:
        self.lineage = lineage
        self._path, self._image = database.path, database.image()
        self._since: list[Statement] = []
        self._backed_up: set[str] = set()

    @property
    def is_long(self) -> bool:
        return len(self._since) > MOST_STATEMENTS

    def follow(self, written: list[Statement], lineage: Lineage) -> None:
        self._since += written
        self.lineage = lineage
        self._backed_up.clear()

    def opened(self) -> Database:
        database = Database(self._path, image=self._image)
        database.repeat(self._since)
        return database

    def back_up(self, why: str, flawed: bool) -> None:
        """Write it as a backup: once, however often or by whomever the loss is noticed."""
        if why in self._backed_up:
            return
        mark = sha256(repr(self.lineage).encode()).hexdigest()[:10]
        alike = (it for it in backups.backups_of(self._path) if (it.reason, it.mark) == (why, mark))
        if not any(each.looks_whole() for each in alike):
            database = self.opened()
            try:
                backups.take(database, why, mark, flawed)
            finally:
                database.close()
        self._backed_up.add(why)
