import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from xml.etree import ElementTree

import pytest

ROOT = Path(__file__).parents[1]
LINUX = ROOT / "packaging" / "linux"


def test_the_notices_name_every_dependency():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    notices = (ROOT / "packaging" / "THIRD-PARTY-NOTICES.md").read_text(encoding="utf-8").lower()
    names = [re.match(r"(?:fontpkg-)?(\w+)", each)[1].lower() for each in project["dependencies"]]
    assert [name for name in names if name not in notices] == []


def test_the_file_type_knows_a_campaign_by_its_first_bytes(steel_file):
    matches = ElementTree.parse(LINUX / "byrnie.xml").findall(".//{*}match")
    content = steel_file.read_bytes()
    found = [content[int(m.get("offset")) :].startswith(m.get("value").encode()) for m in matches]
    assert found == [True, True]


@pytest.mark.skipif(sys.platform != "linux", reason="Desktop entries are for Linux.")
def test_the_menu_entry_starts_the_given_program_and_can_be_removed(tmp_path):
    program, data = tmp_path / "my games" / "byrnie", tmp_path / "data"
    program.parent.mkdir()
    program.touch(0o755)

    def install(argument):
        environment = os.environ | {"XDG_DATA_HOME": str(data)}
        subprocess.run(["sh", LINUX / "install.sh", argument], env=environment, check=True)

    install(program)
    entry = (data / "applications" / "byrnie.desktop").read_text().splitlines()
    assert {f'Exec="{program}" %f', "MimeType=application/x-byrnie;"} <= set(entry)
    assert {path.suffix for path in data.rglob("byrnie.*")} == {".desktop", ".svg", ".xml"}
    install("--remove")
    assert list(data.rglob("byrnie.*")) == []
