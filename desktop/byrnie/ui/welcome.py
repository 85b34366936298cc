"""The first screen, and the dialog for a new campaign."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFormLayout, QLabel, QWidget

from byrnie.actions.campaigns import SUFFIX, new_campaign
from byrnie.files import FileError, reason, safe_name
from byrnie.folders import campaigns_folder
from byrnie.ui.shell import Shell
from byrnie.ui.theme import icon
from byrnie.ui.tokens import HUGE, LARGE_FACE, LEAD, ROOMY, WIDE, Tone, px
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import ChoiceInput, LineInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.text import Label, hint, plain_tip, shortened, title
from byrnie_rules.errors import InputError
from byrnie_rules.games import TITLES, game_for


def campaign_path(folder: Path, name: str) -> Path:
    """The folder is made if need be."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"The folder {folder} cannot be made: {reason(error)}.") from error
    return folder / f"{safe_name(name)}{SUFFIX}"


class Welcome(QWidget):
    def __init__(self, window: Shell, recent: Sequence[str]) -> None:
        super().__init__()
        picture = QLabel()
        picture.setPixmap(icon("byrnie").pixmap(px(LARGE_FACE + ROOMY)))
        about = Label("Characters and gear for Viking-age campaigns.", Tone.MUTED, scale=LEAD)
        top = row(
            picture,
            column(None, title("Byrnie", HUGE), about, None, gap=0),
            None,
            gap=ROOMY,
        )
        samples = [Button(name, partial(window.open_sample, key)) for key, name in TITLES.items()]
        cards = row(
            (Card("Open a sample", hint("A ready party to try everything on."), None, *samples), 1),
            (
                Card(
                    "Start your own",
                    hint("From nothing, or from a spreadsheet of your party."),
                    None,
                    Button("New campaign…", window.new_campaign, main=True),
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
            gap=WIDE,
        )
        self.setLayout(
            column(None, row(None, (column(top, cards, gap=ROOMY), 4), None), None, None)
        )

    @staticmethod
    def _recent(window: Shell, path: Path) -> Button:
        button = Button(shortened(path.stem, 30), lambda: window.open_campaign(path))
        button.setToolTip(plain_tip(str(path)))
        return button


class NewCampaignDialog(Dialog):
    def __init__(self, parent: QWidget, made: Callable[[Path], object]) -> None:
        super().__init__(parent, "New campaign", "Start")
        self._made = made
        self.name = LineInput("Campaign name", "The Winter Raid")
        self.game = ChoiceInput("Game", [(name, key) for key, name in TITLES.items()])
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
