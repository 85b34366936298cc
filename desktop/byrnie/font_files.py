"""Where the fonts of the window and the paper lie. Their packages' code is never run."""

from importlib.util import find_spec
from pathlib import Path
from struct import unpack_from

from byrnie.files import FileError
from byrnie_resources import ROOT

RUNES = ROOT / "fonts" / "ByrnieRunes.ttf"
_PACKAGES = {"AlegreyaSans": "fontpkg_alegreya_sans", "Cardo": "fontpkg_cardo"}
_FIRST_RUNE, _LAST_RUNE, _UNUSED = b"\x16\xa0", b"\x16\xf0", b"\x16\xff"


def font_file(family: str, style: str) -> Path:
    package = _PACKAGES[family]
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise FileError(f"The font package {package} is missing. Install Byrnie again.")
    return Path(spec.submodule_search_locations[0]) / "files" / f"{family}-{style}.ttf"


def without_runes(font: bytes) -> bytes:
    """Cardo claims the runes and draws most as one boxed sign, which would hide ours.

    In its table of characters, their range becomes one code that Unicode does not use.
    """
    start, length = unpack_from(">2L", font, font.index(b"cmap") + 8)
    table = font[start : start + length]
    for bound in (_FIRST_RUNE, _LAST_RUNE):
        table = table.replace(bound, _UNUSED)
    return font[:start] + table + font[start + length :]
