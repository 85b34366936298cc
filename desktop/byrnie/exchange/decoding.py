"""The text in a file's bytes."""

import codecs
import re

from byrnie.exchange.report import Fate, Report
from byrnie_rules.errors import InputError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
# Latin letters and punctuation in UTF-8. Nobody writes these pairs in Windows-1252.
_PLAINLY_UTF8 = re.compile(rb"[\xc3-\xc7][\x80-\xbf]|\xe2\x80[\x80-\xbf]")
_CURE = 'Save it as "CSV UTF-8" or as .xlsx.'


def decode(data: bytes, source: str, report: Report) -> str:
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(
            f"{source}, line {line}: it is not text in UTF-8, UTF-16 or Windows-1252, "
            f"or it mixes encodings. {_CURE}"
        ) from None
    # Old programs end a file with Ctrl+Z, and some pad it with zeros.
    text = text.lstrip("\ufeff").rstrip("\x00\x1a")
    if "\x00" in text:
        raise InputError(f"{source} is not a text file. {_CURE}")
    if encoding == "cp1252":
        said = 'It was read as Windows-1252. If letters look wrong, save it as "CSV UTF-8".'
        report.add(Fate.ASSUMED, source, said)
    return text


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:4096].rstrip(b"\x00")
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if max(even, odd) * 20 > len(start):
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # Guessing among code pages goes wrong on files as short as a roster.
        return "utf-8" if _PLAINLY_UTF8.search(data) else "cp1252"
    return "utf-8"
