"""Choosing what to export, and in which format."""

from enum import Enum
from pathlib import Path

from PySide6.QtWidgets import QFormLayout

from byrnie.actions import transfer
from byrnie.files import safe_name
from byrnie.ui.desk import Desk
from byrnie.ui.widgets.dialog import Dialog, ask_to_save
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput
from byrnie.ui.widgets.text import hint, shortened

_FORMATS = {
    ".json": "Byrnie export",
    ".xlsx": "Workbook",
    ".csv": "Comma-separated text",
    ".tsv": "Tab-separated text",
}
_SHEETS = (".xlsx", ".csv", ".tsv")
MOST_WARNINGS = 8


class Part(Enum):
    """Each has its label, its formats and what it holds."""

    CAMPAIGN = (
        "The whole campaign",
        (".json",),
        "Characters, gear, histories, portraits, the realm, house rules and tables. "
        "Imported into a new campaign, it comes back the same.",
    )
    PLAYERS = (
        "A players' copy",
        (".json",),
        "The whole campaign without foes and GM-only notes. It is safe to hand out.",
    )
    CHARACTER = (
        "The selected character",
        (".json", *_SHEETS),
        "As a Byrnie export, it has their gear, history and portrait. Send it to the GM, "
        "who can update the character from it.",
    )
    ROSTER = (
        "The roster",
        _SHEETS,
        "One character a row, to edit in a spreadsheet and import again. "
        "It has no histories or portraits.",
    )
    CATALOGUE = (
        "The catalogue",
        _SHEETS,
        "One weapon or piece of gear a row. Enter the figures from your own book, "
        "and import it again.",
    )

    def __init__(self, label: str, endings: tuple[str, ...], about: str) -> None:
        self.label, self.endings, self.about = label, endings, about


class ExportDialog(Dialog):
    def __init__(self, desk: Desk, part: Part) -> None:
        super().__init__(desk, "Export", "Export…")
        desk.finish_typing()
        self._desk, self._character = desk, desk.character
        self._picked = False
        labels = {each: each.label for each in Part}
        if self._character:
            labels[Part.CHARACTER] = f"One character: {shortened(self._character.name, 40)}"
        else:
            del labels[Part.CHARACTER]
        self.part = ChoiceInput("What", [(label, each) for each, label in labels.items()])
        self.part.show_value(part)
        self.ending = ChoiceInput("Format")
        self.players = FlagInput("Leave out foes and GM-only notes")
        self.about = hint()
        self.about.setMinimumHeight(self.fontMetrics().lineSpacing() * 3)
        form = QFormLayout()
        form.addRow("&What", self.part)
        form.addRow("&Format", self.ending)
        form.addRow("", self.players)
        self.lay_out(form, self.about, None)
        self.setMinimumWidth(480)
        self.part.edited.connect(self._show_part)
        self._show_part()

    def _show_part(self) -> None:
        part = self.part.value()
        self.ending.offer([(f"{_FORMATS[each]} ({each})", each) for each in part.endings])
        self.ending.setEnabled(len(part.endings) > 1)
        self.players.setEnabled(part in (Part.CHARACTER, Part.ROSTER))
        self.players.show_value(part is Part.PLAYERS)
        self.about.say(part.about)
        self.notice.clear()

    def submit(self) -> str | None:
        ending = self.ending.value()
        suggested = self._desk.session.path.with_name(self._file_name() + ending)
        path = ask_to_save(self, "Export", f"{_FORMATS[ending]} (*{ending})", suggested)
        self._picked = path is not None
        if path is None:
            return None
        warnings = self._write(path)
        self._desk.say(f"Exported {path}")
        if not warnings:
            return None
        more = ["…"] if warnings[MOST_WARNINGS:] else []
        return "\n".join([f"Exported {path.name}.", *warnings[:MOST_WARNINGS], *more])

    def accept(self) -> None:
        """Cancelling the file picker comes back to these choices."""
        if self._picked:
            super().accept()

    def _file_name(self) -> str:
        part = self.part.value()
        if part is Part.CHARACTER and self._character:
            return safe_name(self._character.name)
        words = {Part.ROSTER: " roster", Part.CATALOGUE: " catalogue"}.get(part, "")
        words += " for players" if self.players.value() else ""
        return safe_name(self._desk.campaign.details.name) + words

    def _write(self, path: Path) -> list[str]:
        part, campaign, players = self.part.value(), self._desk.campaign, self.players.value()
        if part is Part.CATALOGUE:
            return transfer.export_catalogue(campaign, path)
        if part is Part.CHARACTER and self._character:
            return transfer.export_characters(campaign, path, [self._character.id], players)
        return transfer.export_campaign(campaign, path, players)
