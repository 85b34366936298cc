"""Game data, sample campaigns, icons and the manual."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent
