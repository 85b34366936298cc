# The PyInstaller bundle. build.py runs it, in an environment where Byrnie is installed.
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

analysis = Analysis(
    [find_spec("byrnie.__main__").origin],
    # Commands, games and pages are imported by name on first use, which no analysis can follow.
    # Alembic reads its revisions from source files, which import what they like of it.
    hiddenimports=[
        *collect_submodules("byrnie", on_error="raise"),
        *collect_submodules("byrnie_rules", on_error="raise"),
        "alembic.op",
    ],
    datas=[
        *collect_data_files("byrnie_resources"),
        *collect_data_files("byrnie.storage.migrations", True, includes=["versions/*.py"]),
        *collect_data_files("fontpkg_alegreya_sans"),
        *collect_data_files("fontpkg_cardo"),
    ],
    # Readline is under the GPL. The others are large, and only ever imported as options.
    excludes=["readline", "tkinter", "setuptools", "pydoc_data"],
)
# ReportLab's own fonts are never used, and one is under the GPL.
analysis.datas = [
    entry for entry in analysis.datas if Path(entry[0]).parts[:2] != ("reportlab", "fonts")
]
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="byrnie",
    # One program is both the command line and the window.
    hide_console="hide-early" if sys.platform == "win32" else None,
    upx=False,
)
COLLECT(program, analysis.binaries, analysis.datas, name="byrnie", upx=False)
