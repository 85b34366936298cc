"""Numbers on paper: with their working, and with estimates marked."""

from collections.abc import Iterable

from byrnie.printing.marks import BODY, ESTIMATE, FAINT, HAIRLINE, INK, SMALL, Box, Style, tick
from byrnie.printing.text import Text, joined
from byrnie_rules.explained import Explained, Grade
from byrnie_rules.fields import field_of
from byrnie_rules.tables import Row
from byrnie_rules.wording import number, signed

NOTHING = Style(SMALL.face, 9, FAINT)("–")


def graded(text: Text, *grades: Grade) -> Text:
    return (text, ESTIMATE) if Grade.ESTIMATE in grades else text


def total(value: Explained) -> Text:
    return graded(str(value), *(term.grade for term in value.terms))


def figure(row: Row, key: str) -> Text:
    """One figure of a table's row."""
    return graded(field_of(type(row), key).text(getattr(row, key)), row.grade_of(key))


def estimates_in(row: Row, *but: str) -> Text:
    """The mark, if any of the row's figures is an estimate."""
    estimated = (spec.key for spec in row.graded(Grade.ESTIMATE))
    return ESTIMATE if any(key not in but for key in estimated) else ""


def working(value: Explained) -> Text:
    """`Reflex 5, Sword & Shield +7, CP penalty −2`."""
    terms = (
        graded(f"{term.label}\xa0{(signed if place else number)(term.value)}", term.grade)
        for place, term in enumerate(value.terms)
    )
    return joined(terms, ", ")


def spaced(boxes: Iterable[Box]) -> Text:
    return joined(boxes, BODY.at(12)(" "))


def counter(count: int, size: float, strong: bool, radius: float = 1.5) -> Box:
    """A numbered box on a track."""
    label = Style(SMALL.face, size * 0.56, INK if strong else FAINT)(count)
    return Box(size, size, radius, label, colour=INK if strong else HAIRLINE)


def track(length: int, within: int, size: float, crossed: int = 0) -> Text:
    """Those past `within` are faint, and the first `crossed` are used up."""
    return spaced(
        tick(True, size) if count <= crossed else counter(count, size, count <= within)
        for count in range(1, length + 1)
    )
