"""Things that go wrong with a campaign's file, and a look into it from outside."""

import os
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from byrnie.actions.campaigns import open_campaign

NOBODY = 65534
open_files_can_go = pytest.mark.skipif(sys.platform == "win32", reason="Windows holds open files.")


def sql(path, statement, *values):
    """Run one statement as another program would."""
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def stored(path):
    """The records that a fresh start would find."""
    with open_campaign(path) as session:
        return session.campaign.records()


def overwrite(path, offset, data):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(data)


@contextmanager
def no_file_beyond(size):
    """The system refuses writes past this size, as it does on a full disk."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only_folder(folder):
    """Permissions do not bind root, so under root the body runs as an ordinary user."""
    if not hasattr(os, "geteuid"):
        pytest.skip("A folder has no read-only mode here.")
    user = os.geteuid()
    folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o755)


@contextmanager
def locked(path):
    """Another program is in the middle of a commit."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield
