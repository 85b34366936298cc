"""The embedded fonts. ReportLab has no fallback of its own, so text is split into runs by font."""

import struct
import unicodedata
from collections.abc import Iterator
from enum import Enum
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfmetrics import getEncoding, registerFont
from reportlab.pdfbase.ttfonts import TTFont

from byrnie.font_files import font_file
from byrnie.printing.rune_font import rune_font
from byrnie.printing.runes import CUTS
from byrnie.printing.system_fonts import system_font_with

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
# Alegreya's default figures are old-style, where a 0 looks like an o.
_LINING = {str(digit): f"{name}.lf" for digit, name in enumerate(_DIGITS)}
# Latin-1 has the accented letters of Old Norse, and this encoding has the names of its glyphs.
_SMALL_CAPITALS = {
    chr(code): f"{name}.sc"
    for code, name in enumerate(getEncoding("WinAnsiEncoding").vector)
    if chr(code).islower()
}
_STANDARD_GLYPH_NAMES = 258
# In thousandths of the size. Its own space is so narrow that small words run together.
_SPACE = 220
# Cardo claims letters here that it draws only as a sign in a box: arrows, Gothic and Fraktur.
_BOXED_IN_CARDO = (range(0x27F0, 0x2980), range(0x10330, 0x10350), range(0x1D400, 0x1D800))
_STAND_IN = "\N{REPLACEMENT CHARACTER}"


class Typeface(str, Enum):  # noqa: UP042 (its hash is str's, which the caches lean on)
    REGULAR = "Regular"
    ITALIC = "Italic"
    BOLD = "Bold"
    CAPITALS = "Medium capitals"
    BOLD_CAPITALS = "Bold capitals"
    DISPLAY = "Display"


class Run(NamedTuple):
    font: TTFont
    text: str


def runs(text: str, face: Typeface) -> Iterator[Run]:
    """A letter that no font has is shown by a stand-in."""
    if text.isascii():
        yield Run(_font(face), text)
        return
    shown = (letter if _font_with(letter, face) else _STAND_IN for letter in text)
    for font, letters in groupby(shown, lambda letter: _font_with(letter, face)):
        yield Run(font or _font(face), "".join(letters))


def unprintable(text: str) -> set[str]:
    if text.isascii():
        return set()
    return {letter for letter in text if not _font_with(letter, Typeface.REGULAR)}


@lru_cache(maxsize=16384)
def em_width(text: str, face: Typeface) -> float:
    """The width at a size of one point."""
    return sum(font.stringWidth(part, 1) for font, part in runs(text, face))


@lru_cache(maxsize=16384)
def _font_with(letter: str, face: Typeface) -> TTFont | None:
    for font in _choices(letter, face):
        if font.face.charToGlyph.get(ord(letter)):
            return font
    path = system_font_with(letter)
    return _plain(path) if path else None


def _choices(letter: str, face: Typeface) -> Iterator[TTFont]:
    if letter in CUTS:
        yield _runes(face in (Typeface.BOLD, Typeface.BOLD_CAPITALS, Typeface.DISPLAY))
    # Cardo's bold Greek is not bold.
    greek = unicodedata.name(letter, "").startswith("GREEK")
    if face is not Typeface.DISPLAY or (_cardo_draws(letter) and not greek):
        yield _font(face)
    yield _font(Typeface.BOLD if face is Typeface.DISPLAY else Typeface.REGULAR)
    if _cardo_draws(letter):
        yield _plain(font_file("Cardo", "Regular"))


def _cardo_draws(letter: str) -> bool:
    return not any(ord(letter) in block for block in _BOXED_IN_CARDO)


@cache
def _runes(bold: bool) -> TTFont:
    name = "ByrnieRunes-Bold" if bold else "ByrnieRunes"
    font = TTFont(name, rune_font(name, 88 if bold else 62))
    registerFont(font)
    return font


@cache
def _font(face: Typeface) -> TTFont:
    if face is Typeface.DISPLAY:
        return _plain(font_file("Cardo", "Bold"))
    weight, _, capitals = face.value.partition(" ")
    path = font_file("AlegreyaSans", weight)
    font = TTFont(f"Byrnie {face.value}", str(path))
    # ReportLab takes two fonts of one inner name for the same.
    font.face.name += b"SC" if capitals else b"LF"
    _swap_glyphs(font, (_LINING | _SMALL_CAPITALS) if capitals else _LINING)
    font.face.charWidths |= dict.fromkeys(map(ord, " \xa0"), _SPACE)
    registerFont(font)
    return font


class _WideFont(TTFont):
    """ReportLab draws letters past U+FFFF, such as emoji, but they would copy out as others."""

    def addObjects(self, doc: Any) -> None:
        face = self.face
        for subset in self.state[doc].subsets:
            for place, code in enumerate(subset):
                if code > 0xFFFF:
                    subset[place] = pair = int.from_bytes(chr(code).encode("utf-16-be"))
                    face.charToGlyph[pair] = face.charToGlyph[code]
                    face.charWidths[pair] = face.charWidths[code]
        super().addObjects(doc)


@cache
def _plain(path: Path) -> TTFont:
    font = _WideFont(str(path), str(path))
    registerFont(font)
    return font


def _swap_glyphs(font: TTFont, wanted: dict[str, str]) -> None:
    """Draw these letters with the font's alternative shapes. They still copy out as typed."""
    face = font.face
    glyphs = _glyphs_by_name(face.get_table("post"))  # type: ignore[no-untyped-call]
    for letter, name in wanted.items():
        if glyph := glyphs.get(name):
            face.charToGlyph[ord(letter)] = glyph
            face.charWidths[ord(letter)] = face.hmetrics[glyph][0] * 1000 / face.unitsPerEm


def _glyphs_by_name(post: bytes) -> dict[str, int]:
    """From a version 2 `post` table: an index for each glyph, then the names."""
    (count,) = struct.unpack_from(">H", post, 32)
    indices = struct.unpack_from(f">{count}H", post, 34)
    names, at = [], 34 + 2 * count
    while at < len(post):
        names.append(post[at + 1 : at + 1 + post[at]].decode("latin-1"))
        at += 1 + post[at]
    return {
        names[index - _STANDARD_GLYPH_NAMES]: glyph
        for glyph, index in enumerate(indices)
        if index >= _STANDARD_GLYPH_NAMES
    }
