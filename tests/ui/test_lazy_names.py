import re
from importlib import import_module
from pathlib import Path

import byrnie.ui


def test_all_that_is_imported_by_name_exists():
    """mypy cannot follow these."""
    source = "".join(p.read_text("utf-8") for p in Path(byrnie.ui.__file__).parent.rglob("*.py"))
    names = re.findall(r'lazily\(\s*"([\w.]+):(\w+)"', source)
    assert len(names) > 30
    assert [
        name for module, name in names if not hasattr(import_module(f"byrnie.ui.{module}"), name)
    ] == []
