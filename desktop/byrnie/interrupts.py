"""Ctrl+C stops a command only until it begins to save, so that its report is always true."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass


@dataclass
class Work:
    """How far a command has come."""

    watched: bool = False
    saving: bool = False
    # A sentence on what is on disk by now.
    saved: str = ""
    pressed: bool = False

    def interrupt(self, *_: object) -> None:
        # A second press still gets out of a report that nobody reads.
        insisted, self.pressed = self.pressed and bool(self.saved), True
        if insisted or not self.saving:
            raise KeyboardInterrupt


_WORK: ContextVar[Work | None] = ContextVar("work", default=None)


@contextmanager
def watching(work: Work) -> Iterator[None]:
    """Around a command. Outside it, the functions below do nothing."""
    ours = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    )
    token, work.watched = _WORK.set(work), True
    if ours:
        signal.signal(signal.SIGINT, work.interrupt)
    try:
        yield
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        _WORK.reset(token)


def begin_saving() -> None:
    if work := _WORK.get():
        work.saving = True


def note_saved(sentence: str) -> None:
    if work := _WORK.get():
        work.saved = sentence
