"""Values out of Foundry VTT's JSON, where any of them may be absent, null, text or wrapped."""

import re
from dataclasses import dataclass
from fractions import Fraction
from html.parser import HTMLParser
from typing import Any

from byrnie.exchange.cells import digits, one_line, says_nothing, tidy, whole
from byrnie.exchange.report import at
from byrnie_rules.errors import InputError


@dataclass(frozen=True)
class Node:
    data: Any
    path: str = ""

    def __getitem__(self, key: str) -> "Node":
        inner = self.data.get(key) if isinstance(self.data, dict) else None
        return Node(inner, f"{self.path}.{key}".lstrip("."))

    def __bool__(self) -> bool:
        return self.data is not None

    @property
    def system(self) -> "Node":
        """It was called `data` before Foundry 10."""
        return self["system"] or self["data"]

    @property
    def value(self) -> Any:
        return self.data.get("value") if isinstance(self.data, dict) else self.data

    @property
    def text(self) -> str:
        value = self.value
        if isinstance(value, list | dict):
            raise InputError(f"{self.path} should be one value, and holds several.")
        if isinstance(value, int | float) and not isinstance(value, bool):
            return digits(value)
        return "" if value is None else tidy(str(value))

    @property
    def line(self) -> str:
        return one_line(self.text)

    @property
    def whole(self) -> int | None:
        text = self.text
        with at(self.path):
            return None if says_nothing(text) else whole(text)

    @property
    def amount(self) -> Fraction | None:
        """The number that a text such as `10 gp` or `1/2 lb` starts with."""
        text = re.sub(r"(?<=[1-9]),(?=[0-9]{3}\b)", "", self.text).replace(",", ".")
        found = re.match(r"[0-9]{1,3}/[1-9][0-9]{0,2}|[0-9]{0,9}\.[0-9]{1,9}|[0-9]{1,9}", text)
        return Fraction(found[0]) if found else None

    @property
    def prose(self) -> str:
        """Foundry keeps descriptions as HTML."""
        reader = _Prose()
        # The parser gives up at a marked section, which no editor writes.
        reader.feed(self.text.replace("<![", "&lt;!["))
        reader.close()
        lines = map(one_line, "".join(reader.parts).splitlines())
        return "\n".join(filter(None, lines))


class _Prose(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if re.fullmatch(r"p|br|div|li|tr|h[1-6]", tag):
            self.parts.append("\n")

    def handle_data(self, data: str) -> None:
        self.parts.append(data)
