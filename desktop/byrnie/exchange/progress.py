"""How far an import has come, for whoever waits for it."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
# Told how much is done, and of how much. It may raise, to stop the work.
Tell = Callable[[int, int], None]

_STEPS = 1000


class Progress:
    def __init__(self, tell: Tell | None = None) -> None:
        self._tell = tell
        self._start = self._end = 0.0

    def next_part(self, share: float) -> None:
        """What follows is this share of all the work."""
        self._start, self._end = self._end, self._end + share
        self.pulse()

    def pulse(self, done: float = 0) -> None:
        """Work of unknown length calls this too, so that it can be stopped."""
        if self._tell:
            self._tell(round((self._start + (self._end - self._start) * done) * _STEPS), _STEPS)

    def through(self, things: Sequence[T]) -> Iterator[T]:
        for place, thing in enumerate(things):
            self.pulse(place / len(things))
            yield thing
