"""Saving the selected characters' sheets, straight from their page."""

from pathlib import Path

from PySide6.QtCore import QLocale

from byrnie.actions.paper import file_name, make_document, save_document, usual_paper
from byrnie.printing.order import Document, Order, Paper
from byrnie.ui.desk import Desk
from byrnie.ui.widgets.dialog import ask_to_save
from byrnie_rules.errors import ByrnieError


def paper_of(desk: Desk) -> Paper:
    return usual_paper(desk.session, QLocale.system().name())


def ask_for_file(desk: Desk, order: Order) -> Path | None:
    suggested = desk.session.path.parent / file_name(desk.campaign, order)
    return ask_to_save(desk, "Save as PDF", "PDF documents (*.pdf)", suggested)


def save_sheets(desk: Desk, character_ids: tuple[str, ...]) -> None:
    order = Order(Document.SHEETS, paper_of(desk), character_ids)
    if not (path := ask_for_file(desk, order)):
        return
    try:
        remarks = save_document(desk.session, make_document(desk.campaign, order), path)
        desk.printed.emit()
        desk.say(f"Saved {path}")
    except ByrnieError as error:
        remarks = [str(error)]
    if remarks:
        # Not as a FileError, which the window takes for a change that could not be saved.
        desk.refuse(ByrnieError(" ".join(remarks)))
