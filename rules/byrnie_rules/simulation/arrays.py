"""The kinds of array that the engines work on, and the tricks that both need."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.signedinteger[Any]]
Flags = NDArray[np.bool_]
Shares = NDArray[np.float64]
# Fighters in particular fights, as places in the arrays of `Fights`.
Slots = Ints


def ints(values: object) -> Ints:
    return np.array(values, dtype=np.intp)


def one_at_a_time(targets: Slots, slots: int) -> Iterator[Ints]:
    """Places in `targets`, in lots that have no target twice, so that blows land one by one."""
    waiting = np.arange(len(targets))
    claimed = np.empty(slots, dtype=np.intp)
    while len(waiting):
        wanted = targets[waiting]
        claimed[wanted] = waiting
        first = claimed[wanted] == waiting
        yield waiting[first]
        waiting = waiting[~first]
