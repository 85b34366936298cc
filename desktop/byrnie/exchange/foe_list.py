"""Foes as a GM says them: `Ulf the Black, eight raiders and two war dogs, with a hoard`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from byrnie_rules.encounters import MOST_FOES
from byrnie_rules.errors import InputError
from byrnie_rules.wording import quoted

LONGEST_LIST = 5_000
# As in "Thrall with a club" and "Giant, frost".
_MOST_PIECES_IN_A_NAME = 3

_SMALL = (
    *("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_UNITS = {word: count for count, word in enumerate(_SMALL, 1)}
_NUMBERS = {
    **_UNITS,
    **{ten: place * 10 for place, ten in enumerate(_TENS, 2)},
    **{
        f"{ten}{between}{unit}": place * 10 + _UNITS[unit]
        for place, ten in enumerate(_TENS, 2)
        for unit in _SMALL[:9]
        for between in " -"
    },
    "a": 1,
    "an": 1,
    "the": 1,
    "a pair of": 2,
    "a dozen": 12,
    "a hundred": 100,
}
_IN_WORDS = re.compile(rf"({'|'.join(sorted(_NUMBERS, key=len, reverse=True))}) (.+)", re.I | re.A)
_COUNT = r"[-−]?[0-9][0-9.,½]{0,12}"
_COUNT_FIRST = re.compile(rf"({_COUNT})(?: ?[×*] ?| ?[xX] | ?x(?=[A-Z])| )(.+)")
_COUNT_LAST = re.compile(rf"(.+?)(?: [xX]| ?[×*]) ?({_COUNT})")
# A comma between digits is part of a number, and one in brackets is part of a name.
_BETWEEN = re.compile(
    r"((?:;|,(?![0-9]{3})| and(?= )| with(?= ))[ ,;]*(?:(?:and|with) )?)(?![^(]*\))"
)
_HOARD = re.compile(r"(?:(?:a|the|its|his|her|their) )?(?:hoard|treasure)", re.I)


@dataclass(frozen=True)
class Mention:
    name: str
    count: int = 1


class FoeList(NamedTuple):
    mentions: list[Mention]
    with_hoard: bool


def parse_foe_list(text: str, known: Callable[[str], bool]) -> FoeList:
    """`known` says whether something has just that name, which is then kept whole."""
    if len(text) > LONGEST_LIST:
        raise InputError(f"A list of foes can be at most {LONGEST_LIST:,} characters long.")
    line = " ".join(text.replace("\n", ";").split()).removesuffix(".")
    entries = [each for each in _entries(line, known) if each]
    hoards = [each for each in entries if _HOARD.fullmatch(each) and not known(each)]
    return FoeList([_mention(each, known) for each in entries if each not in hoards], bool(hoards))


def _entries(line: str, known: Callable[[str], bool]) -> Iterator[str]:
    """Pieces and what stands between them come by turns."""
    parts = _BETWEEN.split(line)
    while parts:
        lengths = range(_MOST_PIECES_IN_A_NAME * 2 - 1, 1, -2)
        joined = ((length, "".join(parts[:length]).strip()) for length in lengths)
        whole = (length for length, it in joined if known(it) or known(_count_and_name(it)[1]))
        length = next(whole, 1)
        yield "".join(parts[:length]).strip(" ,;")
        parts = parts[length + 1 :]


def _count_and_name(entry: str) -> tuple[str, str]:
    if found := _COUNT_FIRST.fullmatch(entry):
        return found[1], found[2]
    if found := _COUNT_LAST.fullmatch(entry):
        return found[2], found[1]
    if found := _IN_WORDS.fullmatch(entry):
        return str(_NUMBERS[found[1].lower()]), found[2]
    return "1", entry


def _mention(entry: str, known: Callable[[str], bool]) -> Mention:
    if known(entry):
        return Mention(entry)
    count, name = _count_and_name(entry)
    if not count.isdecimal() or not 1 <= int(count) <= MOST_FOES:
        raise InputError(f"{quoted(entry)}: a count is a whole number from 1 to {MOST_FOES}.")
    return Mention(name, int(count))
