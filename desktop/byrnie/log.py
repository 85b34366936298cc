"""The log of unexpected errors: bugs of ours, as against a `ByrnieError`."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from byrnie import __version__
from byrnie.folders import data_folder

LARGEST_LOG = 1_000_000


def log_path() -> Path:
    return data_folder() / "byrnie.log"


def report_of(error: BaseException) -> str:
    """All that a bug report needs."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    versions = f"Byrnie {__version__}, Python {platform.python_version()}, {platform.platform()}"
    return f"{now}  {versions}\n{''.join(traceback.format_exception(error))}"


def log_unexpected(error: BaseException) -> str:
    """Write it to the log if that can be done, and return the words for the user."""
    what = traceback.format_exception_only(error)[0].strip().splitlines()[0][:200]
    where = "The log could not be written."
    with suppress(OSError):
        _append(log_path(), report_of(error))
        where = f"The details are in {log_path()}."
    return f"Byrnie met an unexpected error ({what}). Your saved work is safe. {where}"


def _append(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):
        if path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(f"{text}\n")
