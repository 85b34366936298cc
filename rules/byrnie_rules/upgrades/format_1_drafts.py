"""Format 1 kept an unapplied form as a note, such as "draft march". Format 2 makes it a record."""

import json
from typing import Any

from byrnie_rules.upgrades.stored import Stored

Values = dict[str, Any]


def draft_record(note: Stored) -> Stored:
    """Entries that are not as format 1 wrote them are kept as they are."""
    form = note.kind.removeprefix("draft ")
    entered = json.dumps(note.values, ensure_ascii=False)
    return Stored("draft", {"id": f"draft:{form}", "order": 1, "form": form, "entered": entered})
