"""However a command is cut short, what it says is what happened."""

import errno
import io
import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from byrnie import files
from byrnie.cli import main, transfer
from byrnie.storage.database import Database
from byrnie.storage.session import Session
from storage.mishaps import stored


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, os.strerror(self.code))


def ctrl_c(*_):
    signal.raise_signal(signal.SIGINT)


@pytest.fixture(autouse=True)
def at_a_terminal():
    """A test run in the background inherits a deaf ear for Ctrl+C."""
    was = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, was)


@pytest.fixture
def roster(tmp_path):
    (path := tmp_path / "new.csv").write_text("Name,ST\nOrm,5\n")
    return path


@pytest.mark.parametrize(
    ("output", "cause"), [(None, "it is closed"), (Failing(errno.ENOSPC), "no space left")]
)
def test_an_unwritable_output_is_a_plain_error(byrnie, steel_file, monkeypatch, output, cause):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", output)
        shown = byrnie("show", steel_file)
        fought = byrnie("after-battle", steel_file, "--name", "Ford")
    assert (shown[0], fought[0]) == (1, 1)
    assert cause in shown[2]
    assert "saved" not in shown[2]
    assert 'Ford" was saved.' in fought[2]


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_reader_that_has_read_enough_gets_no_complaint(byrnie, steel_file, monkeypatch, code):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stdout", Failing(code))
        assert byrnie("show", steel_file) == (1, "", "")


def test_without_standard_error_a_complaint_never_joins_the_results(byrnie, monkeypatch, tmp_path):
    with monkeypatch.context() as patched:
        patched.setattr(sys, "stderr", None)
        assert byrnie("show", tmp_path / "none.byrnie") == (1, "", "")


@pytest.mark.skipif(sys.platform != "linux", reason="It needs /dev/full.")
def test_python_adds_no_complaint_of_its_own_on_the_way_out():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "byrnie", "--version"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert done.returncode == 1
    assert done.stderr == "byrnie: Standard output cannot be written: no space left on device.\n"


def test_ctrl_c_before_an_import_is_saved_stops_it(byrnie, steel_file, roster, monkeypatch):
    before = stored(steel_file)
    monkeypatch.setattr(transfer, "apply_import", ctrl_c)
    status, _, error = byrnie("import", steel_file, roster)
    assert (status, error) == (130, "byrnie: Interrupted. Nothing was saved.\n")
    assert stored(steel_file) == before


@pytest.mark.parametrize(
    ("command", "report"),
    [
        ("import", "1 character"),
        ("after-battle", "Leg-Biter"),
        ("undo", "Undid"),
        ("redo", "Redid"),
    ],
)
def test_ctrl_c_at_the_commit_lets_a_command_finish(
    byrnie, steel_file, roster, monkeypatch, command, report
):
    for earlier in ("after-battle", "after-battle", "undo"):
        byrnie(earlier, steel_file, *["--seed", "1"] * (earlier != "undo"))
    before, transaction = stored(steel_file), Database.transaction

    @contextmanager
    def then_ctrl_c(self, write):
        with transaction(self, write) as connection:
            yield connection
        if write:
            ctrl_c()

    monkeypatch.setattr(Database, "transaction", then_ctrl_c)
    status, out, _ = byrnie(command, steel_file, *[roster] * (command == "import"))
    assert status == 0
    assert report in out
    assert stored(steel_file) != before
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_ctrl_c_twice_gets_out_and_says_what_was_saved(byrnie, steel_file, roster, monkeypatch):
    close = Session.close
    monkeypatch.setattr(Session, "close", lambda self: (close(self), ctrl_c(), ctrl_c()))
    status, _, error = byrnie("import", steel_file, roster)
    assert (status, error) == (130, 'byrnie: Interrupted. The step "Import new.csv" was saved.\n')


def test_ctrl_c_as_a_new_file_gets_its_name_lets_it_finish(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(files, "sync_folder", ctrl_c)
    assert main(["new", str(tmp_path / "Tern.byrnie"), "--game", "steel"]) == 0
    assert capsys.readouterr().out.startswith("Made ")
