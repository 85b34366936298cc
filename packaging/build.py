"""Build the bundle in dist/byrnie/, from a clean environment: `python packaging/build.py`."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
WORK = ROOT / "build" / "bundle"
BUNDLE = ROOT / "dist" / "byrnie"
ICON = ROOT / "resources" / "byrnie_resources" / "icons" / "byrnie.svg"


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    venv.create(WORK / "venv", with_pip=True)
    python = WORK / "venv" / ("Scripts" if sys.platform == "win32" else "bin") / "python"

    def run(*args: object) -> None:
        # Isolated, so that nothing but the fresh installation can end up in the bundle.
        if subprocess.run([python, "-I", *map(str, args)], cwd=WORK).returncode:
            sys.exit("The bundle was not built. The cause is above.")

    run("-m", "pip", "install", "--quiet", ROOT, "pyinstaller>=6.10")
    folders = ("--workpath", WORK, "--distpath", BUNDLE.parent)
    run("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, HERE / "byrnie.spec")
    run(HERE / "gather_licences.py", BUNDLE)
    shutil.copy(HERE / "THIRD-PARTY-NOTICES.md", BUNDLE)
    if sys.platform == "linux":
        shutil.copytree(HERE / "linux", BUNDLE / "desktop")
        shutil.copy(ICON, BUNDLE / "desktop")
    print(f"Built {BUNDLE}. To try it: python packaging/try_main_job.py {BUNDLE / 'byrnie'}")


if __name__ == "__main__":
    main()
