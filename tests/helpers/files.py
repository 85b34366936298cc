"""The files that tests read."""

from pathlib import Path

FILES = Path(__file__).parents[1] / "files"
# Campaigns as the first release wrote them. Copy one before opening it.
FORMAT_1 = FILES / "formats" / "1"
