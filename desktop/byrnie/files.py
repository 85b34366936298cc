"""Writing a file so that a failure leaves whatever was there as it was."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from byrnie_rules.errors import ByrnieError


class FileError(ByrnieError):
    """The disk, a folder or a file is in the way. It is no bug of ours."""


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).rstrip(".").lower()


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """A temporary name in the same folder, so that moving it into place is one step."""
    scratch = path.parent / f".byrnie-{uuid4().hex[:12]}.tmp"
    try:
        if not path.parent.is_dir():
            raise FileError(f"{path} cannot be written: there is no folder {path.parent}.")
        yield scratch
    except OSError as error:
        raise FileError(f"{path} cannot be written: {reason(error)}.") from error
    finally:
        with suppress(OSError):
            scratch.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file with all of `data`, or not at all."""
    with scratch_beside(path) as scratch:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)


def move_to_new(scratch: Path, path: Path) -> None:
    """Move a finished file into place, and never over another."""
    try:
        try:
            os.link(scratch, path)
        except FileExistsError:
            raise
        except OSError:
            # FAT drives and some shares have no links: claim the name first instead.
            path.touch(exist_ok=False)
            scratch.replace(path)
    except FileExistsError:
        raise FileError(f"{path} already exists, and was left as it is.") from None


def safe_name(text: str) -> str:
    """A file name from a user's text, which can never steer the path on any system."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", text).strip(" .")[:60].strip(" .")
    reserved = re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name)
    return f"_{name}" if reserved else name or "Byrnie"
