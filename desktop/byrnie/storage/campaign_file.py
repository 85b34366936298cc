"""Making a campaign file, and checking one before it is trusted."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path

from sqlmodel import SQLModel, insert

from byrnie.files import FileError, move_to_new, reason, scratch_beside
from byrnie.storage import records
from byrnie.storage.database import Database
from byrnie.storage.tables import APPLICATION_ID, FORMAT_VERSION, Note, Picture
from byrnie_rules.campaign import Change
from byrnie_rules.game import Game
from byrnie_rules.records import Record


def create(
    path: Path, game: Game, content: Iterable[Record], pictures: Mapping[str, bytes] | None = None
) -> None:
    """The file appears whole or not at all, and never over another."""
    with scratch_beside(path) as scratch:
        scratch.touch()
        database = Database(scratch, shown_as=path)
        with closing(database), database.transaction(write=True) as connection:
            database.pragma(f"application_id = {APPLICATION_ID}")
            database.pragma(f"user_version = {FORMAT_VERSION}")
            SQLModel.metadata.create_all(connection)
            connection.execute(insert(Note), {"key": "game", "value": game.key})
            records.write(connection, (Change(None, record) for record in content))
            for picture_hash, data in (pictures or {}).items():
                connection.execute(insert(Picture), {"hash": picture_hash, "data": data})
        move_to_new(scratch, path)


def connect(path: Path) -> Database:
    """Open a campaign of this format. Anything else is refused untouched."""
    try:
        with path.open("rb") as file:
            header = file.read(100)
    except OSError as error:
        raise FileError(f"{path} cannot be opened: {reason(error)}.") from error
    if header[68:72] != APPLICATION_ID.to_bytes(4):
        raise FileError(f"{path} is not a Byrnie campaign.")
    database = Database(path)
    try:
        version = database.pragma("user_version")
        if version > FORMAT_VERSION:
            raise FileError(
                f"{path} was made by a newer Byrnie (format {version}; this one reads up to "
                f"{FORMAT_VERSION}). Upgrade Byrnie to open it."
            )
    except BaseException:
        database.close()
        raise
    return database
