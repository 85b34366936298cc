"""A small TrueType font, made in memory from the cuts in runes.py.

Making it would slow the launch, so the window reads a copy. Run this module to write that again.
"""

import math
from io import BytesIO
from itertools import accumulate, pairwise
from struct import pack

from reportlab.pdfbase.ttfonts import TTFontMaker

from byrnie.font_files import RUNES
from byrnie.printing.runes import CUTS

Spot = tuple[int, int]

# In thousandths of the size. The runes stand as high as Alegreya's capitals.
_EM, _ACROSS, _UP, _SIDE = 1000, 66, 74, 105
_TOP, _WIDEST = 8 * _UP + 2 * _SIDE, 8 * _ACROSS + 2 * _SIDE
_ON_THE_OUTLINE, _RUNIC_BLOCK = 1, 1 << 15


def rune_font(name: str, thickness: int) -> BytesIO:
    letters = sorted(CUTS)
    shapes = [_outlines(CUTS[letter], thickness / 2) for letter in letters]
    glyphs = [b"", *map(_glyph, shapes)]
    count, starts = len(glyphs), accumulate(map(len, glyphs), initial=0)
    first, last = ord(letters[0]), ord(letters[-1])
    tables = {
        "glyf": b"".join(glyphs),
        "loca": pack(f">{count + 1}L", *starts),
        "hmtx": pack(">2H", 0, 0) + b"".join(map(_metrics, shapes)),
        # The runes follow each other in Unicode, so one run maps them all.
        "cmap": pack(">4HL2H6L", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, first, last, 1),
        "head": pack(">4L2H16x", 0x10000, 0x10000, 0, 0x5F0F3CF5, 3, _EM)
        + pack(">9h", 0, -_SIDE, _WIDEST, _TOP, 0, 8, 2, 1, 0),
        "hhea": pack(">L8h14xH", 0x10000, _TOP, -_SIDE, 0, _WIDEST, 0, 0, _WIDEST, 1, count),
        "maxp": pack(">L6H16x", 0x10000, count, 500, 50, 0, 0, 1),
        "name": _names(name),
        # Systems ask for this table: a regular weight, the Runic block, and the heights again.
        "OS/2": pack(">5H22x10x4L4s", 1, _WIDEST, 400, 5, 0, 0, 0, _RUNIC_BLOCK, 0, b"NONE")
        + pack(">3H3h2H2L", 0x40, first, last, _TOP, -_SIDE, 0, _TOP, _SIDE, 1, 0),
        "post": pack(">L28x", 0x30000),
    }
    maker = TTFontMaker()
    for tag, data in tables.items():
        maker.add(tag, data)
    return BytesIO(maker.makeStream())


def _names(name: str) -> bytes:
    """Its family, style, own id, full name and PostScript name, in English."""
    names = {1: name, 2: "Regular", 3: name, 4: name, 6: name}
    texts = [each.encode("utf-16-be") for each in names.values()]
    places = zip(names, texts, accumulate(map(len, texts), initial=0), strict=False)
    records = (pack(">6H", 3, 1, 0x409, key, len(text), start) for key, text, start in places)
    return b"".join([pack(">3H", 0, len(names), 6 + 12 * len(names)), *records, *texts])


def _outlines(cuts: str, radius: float) -> list[list[Spot]]:
    outlines = []
    for cut in cuts.split():
        pairs = zip(cut[::2], cut[1::2], strict=True)
        spots = [(_SIDE + int(x) * _ACROSS, 25 + int(y) * _UP) for x, y in pairs]
        dot = [_bar(spots[0], spots[0], radius + 36)]
        outlines += [_bar(start, end, radius) for start, end in pairwise(spots)] or dot
    return outlines


def _bar(start: Spot, end: Spot, radius: float) -> list[Spot]:
    """With round ends. All run clockwise, so that where they cross they merge."""
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    return [
        (round(x + radius * math.cos(angle)), round(y + radius * math.sin(angle)))
        for (x, y), turn in ((end, 0.5), (start, -0.5))
        for angle in (heading + math.pi * (turn - step / 6) for step in range(7))
    ]


def _metrics(outlines: list[list[Spot]]) -> bytes:
    xs = [x for outline in outlines for x, _ in outline]
    return pack(">2H", max(xs) + min(xs), min(xs))


def _glyph(outlines: list[list[Spot]]) -> bytes:
    xs, ys = zip(*(spot for outline in outlines for spot in outline), strict=True)
    ends = [total - 1 for total in accumulate(map(len, outlines))]
    steps = [after - before for axis in (xs, ys) for before, after in pairwise((0, *axis))]
    data = pack(f">5h{len(ends)}H2x", len(ends), min(xs), min(ys), max(xs), max(ys), *ends)
    data += bytes([_ON_THE_OUTLINE] * len(xs)) + pack(f">{len(steps)}h", *steps)
    return data + bytes(-len(data) % 4)


if __name__ == "__main__":
    RUNES.write_bytes(rune_font(RUNES.stem, 72).getvalue())
