"""A form that is filled in but not yet applied is kept in the campaign's file when it closes."""

from contextlib import suppress
from typing import TypeVar

from pydantic import ValidationError

from byrnie.files import FileError
from byrnie.ui.desk import Desk
from byrnie_rules.model import Model

D = TypeVar("D", bound=Model)


def keep_draft(desk: Desk, name: str, draft: Model | None) -> None:
    """None is a form with nothing entered."""
    text = draft.model_dump_json() if draft else ""
    with suppress(FileError):
        if text != (desk.session.recall(f"draft {name}") or ""):
            desk.session.remember(f"draft {name}", text)


def kept_draft(desk: Desk, name: str, model: type[D]) -> D | None:
    try:
        return model.model_validate_json(desk.session.recall(f"draft {name}") or "")
    except (FileError, ValidationError):
        return None
