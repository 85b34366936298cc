"""Where the program keeps its own files. BYRNIE_HOME puts them all in one folder instead."""

import os
from pathlib import Path

import platformdirs


def _home() -> Path | None:
    home = os.environ.get("BYRNIE_HOME")
    return Path(home) if home else None


def data_folder() -> Path:
    """For preferences, backups and the log."""
    return _home() or platformdirs.user_data_path("Byrnie", appauthor=False)


def campaigns_folder() -> Path:
    """Where a new campaign goes, unless the user picks another place."""
    home = _home()
    return home / "campaigns" if home else platformdirs.user_documents_path() / "Byrnie"
