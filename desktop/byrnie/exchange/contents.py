"""What a file brings, read and checked, before it meets what the campaign already has."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from byrnie.exchange.report import Report
from byrnie_rules.events import Event
from byrnie_rules.foes import StockFoe
from byrnie_rules.items import Item
from byrnie_rules.records import Character, Record
from byrnie_rules.tables import Entry

Revise = Callable[[Any, Sequence[Any]], tuple[Character, Sequence[Item]]]


@dataclass(frozen=True)
class ImportedCharacter:
    character: Character
    items: Sequence[Item]
    # What the file makes of the same character, already here with their gear. It is for files that
    # tell only part of a character. Without it, the file tells everything.
    revise: Revise | None = None
    # How the character was completed. What it assumed is untrue of one who is only updated.
    completion: Report = field(default_factory=Report)


@dataclass(frozen=True)
class FileContents:
    source: str
    characters: Sequence[ImportedCharacter] = ()
    entries: Sequence[Entry] = ()
    foes: Sequence[StockFoe] = ()
    # Of a whole campaign: all but the characters and their gear, and the kinds that it lists.
    rest: Sequence[Record] = ()
    events: Sequence[Event] = ()
    kinds: Collection[str] = ()
    pictures: Mapping[str, bytes] = field(default_factory=dict)
