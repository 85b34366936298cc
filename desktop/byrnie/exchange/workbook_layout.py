"""A sheet's merged cells and hidden columns, which openpyxl's quick reader passes over."""

import re
from collections import defaultdict
from typing import Any

from openpyxl.utils.cell import range_boundaries

from byrnie.exchange.limits import MOST_COLUMNS

_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell\s+ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_COLUMN = re.compile(rb"<(?:\w+:)?col\s([^<>]*+)>")
_ATTRIBUTE = re.compile(rb"""\b(min|max|hidden)=["'](\w+)""")


class Layout:
    def __init__(self, page: Any) -> None:
        with page._get_source() as source:
            xml: bytes = source.read()
        self.hidden: set[int] = set()
        for column in (dict(_ATTRIBUTE.findall(each)) for each in _COLUMN.findall(xml)):
            if column.get(b"hidden") in (b"1", b"true"):
                last = min(int(column[b"max"]), MOST_COLUMNS)
                self.hidden.update(range(int(column[b"min"]) - 1, last))
        # By the row in which they start: each merged cell's place and last row.
        self._starting: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for span in _MERGED.findall(xml):
            left, top, _, bottom = (each or 0 for each in range_boundaries(span.decode()))
            self._starting[top].append((left - 1, bottom))
        self._open: dict[int, tuple[str, int]] = {}

    def from_above(self, number: int, cells: list[str]) -> dict[int, str]:
        """What cells that are merged downwards say in this row. Rows must come in order."""
        self._open = {place: it for place, it in self._open.items() if it[1] >= number}
        above = {place: text for place, (text, _) in self._open.items()}
        for place, bottom in self._starting.get(number, ()):
            if place < min(len(cells), MOST_COLUMNS) and cells[place]:
                self._open[place] = cells[place], bottom
        return above
