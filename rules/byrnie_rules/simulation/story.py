"""A fight told blow by blow."""

from enum import Enum, auto
from typing import NamedTuple


class Weight(Enum):
    # A miss, or who stands where.
    SLIGHT = auto()
    PLAIN = auto()
    # Someone is out of the fight.
    GRAVE = auto()


class Line(NamedTuple):
    text: str
    weight: Weight


# Each round's lines.
Story = list[list[Line]]
