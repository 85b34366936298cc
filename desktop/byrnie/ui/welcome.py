"""The first screen, and the dialog for a new campaign."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QFormLayout, QLabel, QWidget

from byrnie.actions.campaigns import SUFFIX, new_campaign
from byrnie.files import FileError, reason, safe_name
from byrnie.folders import campaigns_folder
from byrnie.ui.theme import Tone, icon
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import ChoiceInput, LineInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.text import Label, hint, plain_tip, shortened
from byrnie_rules.errors import InputError
from byrnie_rules.games import TITLES, game_for

if TYPE_CHECKING:
    from byrnie.ui.window import MainWindow


def campaign_path(folder: Path, name: str) -> Path:
    """The folder is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"The folder {folder} cannot be made: {reason(error)}.") from error
    return folder / f"{safe_name(name)}{SUFFIX}"


class Welcome(QWidget):
    def __init__(self, window: "MainWindow", recent: Sequence[str]) -> None:
        super().__init__()
        picture = QLabel()
        picture.setPixmap(icon("byrnie").pixmap(84, 84))
        about = Label("Characters and gear for Viking-age campaigns.", Tone.MUTED, scale=1.15)
        top = row(
            picture,
            column(None, Label("Byrnie", scale=2.6, bold=True), about, None, gap=0),
            None,
            gap=16,
        )
        samples = [Button(title, partial(window.open_sample, key)) for key, title in TITLES.items()]
        cards = row(
            (Card("Open a sample", hint("A ready party to try everything on."), None, *samples), 1),
            (
                Card(
                    "Start your own",
                    hint("From nothing, or from a spreadsheet of your party."),
                    None,
                    Button("New campaign…", window.new_campaign),
                    Button("Import a spreadsheet…", window.import_files),
                ),
                1,
            ),
            (
                Card(
                    "Carry on",
                    hint("There is no Save: every change is kept at once."),
                    None,
                    *(self._recent(window, Path(each)) for each in recent[:3]),
                    Button("Open a campaign…", window.ask_to_open),
                ),
                1,
            ),
            gap=12,
        )
        self.setLayout(column(None, row(None, (column(top, cards, gap=28), 4), None), None, None))

    @staticmethod
    def _recent(window: "MainWindow", path: Path) -> Button:
        button = Button(shortened(path.stem, 30), lambda: window.open_campaign(path))
        button.setToolTip(plain_tip(str(path)))
        return button


class NewCampaignDialog(Dialog):
    def __init__(self, parent: QWidget, made: Callable[[Path], object]) -> None:
        super().__init__(parent, "New campaign", "Start")
        self._made = made
        self.name = LineInput("Campaign name", "The Winter Raid")
        self.game = ChoiceInput("Game", [(title, key) for key, title in TITLES.items()])
        self.folder = LineInput("Folder")
        self.folder.show_value(str(campaigns_folder()))
        form = QFormLayout()
        form.addRow("Name", self.name)
        form.addRow("Game", self.game)
        form.addRow("Folder", row((self.folder, 1), Button("Choose…", self._choose_folder)))
        self.lay_out(form, hint("A campaign is one file, and keeps the game that it starts with."))
        self.name.setFocus()

    def _choose_folder(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Folder", self.folder.text()):
            self.folder.show_value(folder)

    def submit(self) -> None:
        if not self.name.text().strip():
            raise InputError("Give the campaign a name.")
        path = campaign_path(Path(self.folder.text()).expanduser(), self.name.text())
        new_campaign(path, game_for(self.game.value()), name=self.name.text())
        self.accepted.connect(lambda: self._made(path))
