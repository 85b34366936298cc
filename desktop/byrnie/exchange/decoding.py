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
_CODE_PAGES = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
_AROUND_A_LETTER = re.compile(r"(?=(.[^\x00-\x7f].))", re.DOTALL)
_PUNCTUATION = "‘’“”–—…×½¼¾°†‡\xa0"
_VOWELS = "aeiouyáéíóúý"
_SAMPLE = 100_000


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
    if name := _CODE_PAGES.get(encoding):
        said = f'It was read as {name}. If letters look wrong, save it as "CSV UTF-8".'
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
        return "utf-8" if _PLAINLY_UTF8.search(data) else _code_page(data[:_SAMPLE])
    return "utf-8"


def _code_page(data: bytes) -> str:
    """Guessing goes wrong on files as short as a roster, so Mac Roman needs clear evidence."""
    windows, mac = (_oddness(data.decode(each, "replace")) for each in _CODE_PAGES)
    old_mac_lines = b"\r" in data and b"\n" not in data
    return "mac-roman" if windows + 2 * old_mac_lines >= 3 * mac + 2 else "cp1252"


def _oddness(text: str) -> int:
    """How unlike words the text looks, around its letters beyond ASCII."""
    odd = 0
    for before, letter, after in _AROUND_A_LETTER.findall(f" {text} "):
        inside = before.isalpha() and after.isalpha()
        if not (letter.isupper() or letter.islower()):
            touching = before.isalpha() or after.isalpha()
            odd += 2 * (
                (inside and letter not in "’–—…\xa0") or (touching and letter not in _PUNCTUATION)
            )
        elif letter.isupper():
            odd += 2 * (before.islower() or (inside and after.islower()))
        elif letter in "šž":
            odd += 2 * (inside and before not in _VOWELS and after not in _VOWELS)
        else:
            # Names start with a capital.
            odd += not before.isalpha()
    return odd
