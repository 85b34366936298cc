"""Holding off Python's garbage collector, for as long as anyone needs that."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_holders: set[object] = set()


def hold_collector(holder: object) -> None:
    _holders.add(holder)
    gc.disable()


def release_collector(holder: object) -> None:
    _holders.discard(holder)
    if not _holders:
        gc.enable()


@contextmanager
def no_collecting() -> Iterator[None]:
    """While many records are made: it would search them many times over, and find no garbage."""
    hold_collector(holder := object())
    try:
        yield
    finally:
        release_collector(holder)
