"""Choosing what to export, and in which format."""

from enum import Enum
from pathlib import Path

from PySide6.QtWidgets import QButtonGroup, QLayout, QRadioButton

from byrnie.actions import transfer
from byrnie.files import safe_name
from byrnie.ui.desk import Desk
from byrnie.ui.theme import font
from byrnie.ui.tokens import GAP, IMPORT_SIZE, ROOMY, WIDE, Tone, px
from byrnie.ui.transfer.waiting import waiting
from byrnie.ui.widgets.dialog import Dialog, ask_to_save
from byrnie.ui.widgets.heads import PageHead
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput
from byrnie.ui.widgets.layout import Card, column, row
from byrnie.ui.widgets.text import Label, aside, hint, literal, shortened
from byrnie_rules.encounters import Encounter
from byrnie_rules.records import Side
from byrnie_rules.wording import counted

_FORMATS = {
    ".json": "Byrnie export",
    ".xlsx": "Workbook",
    ".csv": "Comma-separated text",
    ".tsv": "Tab-separated text",
}
_SHEETS = (".xlsx", ".csv", ".tsv")
MOST_WARNINGS = 8


class Extent(Enum):
    """How much is exported. Each has its label, its formats and what it holds."""

    CAMPAIGN = (
        "The whole campaign",
        (".json",),
        "Imported into a new campaign, it comes back the same.",
    )
    PLAYERS = (
        "A players' copy",
        (".json",),
        "Without foes, encounters or anything GM-only: safe to hand out.",
    )
    CHARACTER = (
        "The selected character",
        (".json", *_SHEETS),
        "To send to a player or to the GM, who can update them from it.",
    )
    ROSTER = (
        "The roster",
        _SHEETS,
        "One character a row, to edit in a spreadsheet and import again.",
    )
    CATALOGUE = (
        "The catalogue",
        _SHEETS,
        "One thing a row, to fill in from your own book and import again.",
    )

    def __init__(self, label: str, endings: tuple[str, ...], about: str) -> None:
        self.label, self.endings, self.about = label, endings, about


class ExportDialog(Dialog):
    def __init__(self, desk: Desk, extent: Extent) -> None:
        super().__init__(desk, "Export", "Export…")
        desk.finish_typing()
        self._desk, self._character = desk, desk.character
        self._has_file = False
        self._extents = [each for each in Extent if self._character or each is not Extent.CHARACTER]
        self._choices = QButtonGroup(self)
        options = [self._option(place, each) for place, each in enumerate(self._extents)]
        self._choices.button(self._extents.index(extent)).setChecked(True)
        self.ending = ChoiceInput("Format")
        self.players = FlagInput("Leave out foes and GM-only notes")
        self.lay_out(
            PageHead("Export", about=desk.campaign.details.name),
            Card("What", column(*options, gap=GAP)),
            row(Label("Format", Tone.MUTED), (self.ending, 1), self.players, gap=WIDE),
            None,
        )
        self.setMinimumWidth(px(IMPORT_SIZE[0] * 2 // 3))
        self._choices.idToggled.connect(self._show_extent)
        self._show_extent()

    @property
    def extent(self) -> Extent:
        return self._extents[self._choices.checkedId()]

    def _option(self, place: int, extent: Extent) -> QLayout:
        label = extent.label
        if extent is Extent.CHARACTER and self._character:
            label = f"One character: {shortened(self._character.name, 30)}"
        button, about = QRadioButton(literal(label)), hint(extent.about)
        button.setFont(font(bold=True))
        button.setAccessibleDescription(extent.about)
        about.setIndent(px(ROOMY))
        self._choices.addButton(button, place)
        return column(row(button, None, aside(self._size_of(extent))), about, gap=0)

    def _size_of(self, extent: Extent) -> str:
        campaign = self._desk.campaign
        if extent is Extent.CATALOGUE:
            return counted(len(campaign.rules.catalogue), "entry", "entries")
        if extent is Extent.CHARACTER and self._character:
            return counted(len(campaign.items(self._character.id)), "item")
        shown = [
            it for it in campaign.roster() if extent is not Extent.PLAYERS or it.side is Side.PARTY
        ]
        encounters = len(campaign.all(Encounter)) if extent is Extent.CAMPAIGN else 0
        more = f" · {counted(encounters, 'encounter')}" if encounters else ""
        return counted(len(shown), "character") + more

    def _show_extent(self) -> None:
        extent = self.extent
        self.ending.offer([(f"{_FORMATS[each]} ({each})", each) for each in extent.endings])
        self.ending.setEnabled(len(extent.endings) > 1)
        self.players.setEnabled(extent in (Extent.CHARACTER, Extent.ROSTER))
        self.players.show_value(extent is Extent.PLAYERS)
        self.notice.clear()

    def submit(self) -> str | None:
        ending = self.ending.value()
        suggested = self._desk.session.path.with_name(self._file_name() + ending)
        path = ask_to_save(self, "Export", f"{_FORMATS[ending]} (*{ending})", suggested)
        self._has_file = path is not None
        if path is None:
            return None
        with waiting():
            warnings = self._write(path)
        self._desk.say(f"Exported {path}")
        if not warnings:
            return None
        more = ["…"] if warnings[MOST_WARNINGS:] else []
        return "\n".join([f"Exported {path.name}.", *warnings[:MOST_WARNINGS], *more])

    def accept(self) -> None:
        """Cancelling the file picker comes back to these choices."""
        if self._has_file:
            super().accept()

    def _file_name(self) -> str:
        extent = self.extent
        if extent is Extent.CHARACTER and self._character:
            return safe_name(self._character.name)
        words = {Extent.ROSTER: " roster", Extent.CATALOGUE: " catalogue"}.get(extent, "")
        words += " for players" if self.players.value() else ""
        return safe_name(self._desk.campaign.details.name) + words

    def _write(self, path: Path) -> list[str]:
        extent, campaign, players = self.extent, self._desk.campaign, self.players.value()
        if extent is Extent.CATALOGUE:
            return transfer.export_catalogue(campaign, path)
        if extent is Extent.CHARACTER and self._character:
            return transfer.export_characters(campaign, path, [self._character.id], players)
        return transfer.export_campaign(campaign, path, players)
