"""A spreadsheet's rows, and the table among them: the header, and the lines below it."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from byrnie.exchange.cells import one_line, tidy
from byrnie.exchange.limits import MOST_COLUMNS, MOST_ROWS
from byrnie.exchange.report import Fate, Report
from byrnie_rules.errors import InputError
from byrnie_rules.model import LONGEST_TEXT
from byrnie_rules.wording import match_key, quoted

NAME = "name"
LATEST_HEADER = 50
_TOTALS = ("total", "totals", "grandtotal", "sum", "average")


def heading_key(heading: str) -> str:
    """Equal for `Name`, ` NAME: ` and `Character name`."""
    key = match_key(re.sub(r"[:*.\u200b\ufeff]", "", heading[:100]))
    return NAME if key in ("charactername", "itemname") else key


def letters(place: int) -> str:
    """A column as a spreadsheet names it."""
    return (letters(place // 26 - 1) if place >= 26 else "") + chr(ord("A") + place % 26)


@dataclass(frozen=True)
class Line:
    """A row that is not empty."""

    source: str
    number: int
    cells: Sequence[str]

    def __getitem__(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""

    def where(self, column: str = "") -> str:
        return f"{self.source}, row {self.number}" + (f", column {column}" if column else "")


@dataclass
class Sheet:
    source: str
    lines: list[Line] = field(default_factory=list)

    def add(self, number: int, cells: Iterable[str]) -> None:
        kept = [tidy(cell) if cell else "" for cell in cells]
        while kept and not kept[-1]:
            kept.pop()
        # Text copied from a chat or a forum comes between fences.
        if not kept or (len(kept) == 1 and re.fullmatch(r"```\w*", kept[0])):
            return
        line = Line(self.source, number, kept)
        if len(kept) > MOST_COLUMNS:
            raise InputError(f"{line.where()}: too many columns; the limit is {MOST_COLUMNS}.")
        longest = max(range(len(kept)), key=lambda place: len(kept[place]))
        if len(kept[longest]) > LONGEST_TEXT:
            where = line.where(letters(longest))
            raise InputError(f"{where}: the cell is longer than {LONGEST_TEXT:,} characters.")
        if len(self.lines) > MOST_ROWS:
            raise InputError(f"{self.source} has too many rows: the limit is {MOST_ROWS:,}.")
        self.lines.append(line)

    def header(self, known: Collection[str]) -> tuple[int, int]:
        """How many known headings the likeliest header has, and its place among the lines."""
        best = (0, 0)
        for place, line in enumerate(self.lines[:LATEST_HEADER]):
            keys = {heading_key(cell) for cell in line.cells}
            score = sum(key in known for key in keys)
            if NAME in keys and score > best[0]:
                best = (score, place)
        return best


def _is_total(line: Line) -> bool:
    words = [cell for cell in line.cells if any(letter.isalpha() for letter in cell)]
    return len(words) == 1 and heading_key(words[0]) in _TOTALS


@dataclass(frozen=True)
class Table:
    source: str
    header: Line
    lines: Sequence[Line]

    @classmethod
    def within(cls, sheet: Sheet, known: Collection[str], report: Report) -> "Table":
        score, place = sheet.header(known)
        if not sheet.lines:
            raise InputError(f"{sheet.source} is empty.")
        if not score:
            raise InputError(
                f"{sheet.source} has no Name column. It needs a row of headings, one of them "
                f"Name, and it starts with {quoted(one_line(', '.join(sheet.lines[0].cells)))}."
            )
        for title in sheet.lines[:place]:
            text = quoted(one_line(" ".join(title.cells)))
            report.add(Fate.LEFT, title.where(), f"{text} is above the headings.")
        header = sheet.lines[place]
        # Sheets laid out for printing repeat their header.
        lines = [line for line in sheet.lines[place + 1 :] if line.cells != header.cells]
        while len(lines) > 1 and _is_total(lines[-1]):
            report.add(Fate.LEFT, lines.pop().where(), "It is a row of totals.")
        if not lines:
            raise InputError(f"{sheet.source} has headings, but no rows under them.")
        return cls(sheet.source, header, lines)

    def columns(self) -> Iterator[tuple[int, str]]:
        """Each place with its heading. One that has cells but no heading goes by its letter."""
        filled = {place for line in self.lines for place, cell in enumerate(line.cells) if cell}
        for place in range(max(len(self.header.cells), max(filled) + 1)):
            if self.header[place] or place in filled:
                yield place, one_line(self.header[place]) or letters(place)

    def refuse_repeat(self, first: int, second: int) -> None:
        raise InputError(
            f"{self.header.where()}: the columns {letters(first)} ({self.header[first]}) and "
            f"{letters(second)} ({self.header[second]}) mean the same. Remove or rename one."
        )
