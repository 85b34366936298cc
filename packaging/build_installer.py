"""Wrap a Windows bundle in its installer: `python packaging/build_installer.py dist/byrnie`.

build.py does this on Windows. It needs NSIS, and runs wherever that does.
"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
VERSION = runpy.run_path(str(HERE.parent / "desktop" / "byrnie" / "__init__.py"))["__version__"]


def find_makensis() -> str | None:
    """NSIS's own installer does not put it on the PATH."""
    programs = os.environ.get("PROGRAMFILES(X86)")
    installed = programs and shutil.which(Path(programs, "NSIS", "makensis.exe"))
    return shutil.which("makensis") or installed


def build_installer(bundle: Path) -> Path:
    if not (bundle / "byrnie-window.exe").is_file():
        sys.exit(f"{bundle} is not a Windows bundle. Build one with packaging/build.py.")
    if not (makensis := find_makensis()):
        sys.exit(f"Install NSIS, then run: python packaging/build_installer.py {bundle}")
    installer = bundle.parent / f"Byrnie-{VERSION}-setup.exe"
    kilobytes = sum(each.stat().st_size for each in bundle.rglob("*")) // 1024
    given = {"BUNDLE": bundle, "INSTALLER": installer, "VERSION": VERSION, "KILOBYTES": kilobytes}
    defines = [f"-D{name}={value}" for name, value in given.items()]
    if subprocess.run([makensis, "-V2", *defines, HERE / "windows" / "byrnie.nsi"]).returncode:
        sys.exit("The installer was not built. The cause is above.")
    return installer


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(f"Built {build_installer(Path(sys.argv[1]).resolve())}.")
