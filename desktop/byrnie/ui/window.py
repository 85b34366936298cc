"""The main window: it opens and closes campaigns, and shows what is refused."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from byrnie.actions.campaigns import SUFFIX, new_campaign, open_campaign, sample_name
from byrnie.files import FileError
from byrnie.folders import campaigns_folder
from byrnie.log import log_unexpected
from byrnie.storage.database import CorruptFileError
from byrnie.ui.desk import Desk
from byrnie.ui.games import lazily
from byrnie.ui.menus import Menus
from byrnie.ui.preferences import load_preferences, save_preferences
from byrnie.ui.theme import Theme, Tone, apply_theme, icon
from byrnie.ui.welcome import NewCampaignDialog, Welcome, campaign_path
from byrnie.ui.widgets.dialog import ask_to_open
from byrnie.ui.widgets.layout import column, empty, holding
from byrnie.ui.widgets.tab_order import move_focus
from byrnie.ui.widgets.text import Label, Notice
from byrnie.ui.workspace import Workspace
from byrnie_rules.errors import ByrnieError
from byrnie_rules.games import game_for

LOOK_FOR_CHANGES_MS = 1000
SAVED, CANNOT_SAVE = "Every change is saved at once", "Changes cannot be saved"


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = load_preferences()
        self.workspace: Workspace | None = None
        apply_theme(self.preferences.theme)
        self.notice = Notice()
        self.saved = Label(tone=Tone.MUTED)
        self._content = column()
        self._centre = holding(column(self.notice, (self._content, 1), gap=0))
        self.setCentralWidget(self._centre)
        self.saved.setContentsMargins(0, 0, 10, 0)
        self.statusBar().addPermanentWidget(self.saved)
        self.setWindowIcon(icon("byrnie"))
        self.setAcceptDrops(True)
        self.menus = Menus(self)
        self._watch = QTimer(self, interval=LOOK_FOR_CHANGES_MS)
        self._watch.timeout.connect(self.look_for_changes)
        # Also without a campaign, since Python sees Ctrl+C only when some code of ours runs.
        self._watch.start()
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1340, 720)))

    @property
    def desk(self) -> Desk | None:
        return self.workspace.desk if self.workspace else None

    def start(self, path: Path | None = None) -> None:
        """With the given campaign, or the last one, or else the welcome."""
        last = Path(self.preferences.recent[0]) if self.preferences.recent else None
        self.show()
        try:
            if wanted := path or last:
                self.open_campaign(wanted)
        except Exception as error:
            # A bug that the last campaign trips must not lock the user out of all the others.
            self._put_away()
            self.notice.say(log_unexpected(error), Tone.BAD, ("Dismiss", self.notice.clear))
        if not self.workspace:
            self._show_welcome()

    def open_campaign(self, path: Path) -> bool:
        """If it cannot be opened, whatever was open stays open."""
        try:
            session = open_campaign(path)
        except CorruptFileError as error:
            problem = str(error)
            self.notice.say(
                problem, Tone.BAD, ("Restore a backup…", lambda: self.restore(path, problem))
            )
            return False
        except ByrnieError as error:
            self._complain(error)
            return False
        self._put_away()
        desk = Desk(session, self)
        if any(each.id == self.preferences.character for each in session.campaign.roster()):
            desk.select(self.preferences.character)
        desk.said.connect(self._on_said)
        desk.refused.connect(self._on_refused)
        desk.changed.connect(self._show_state)
        self.workspace = Workspace(desk)
        self.workspace.go(self.preferences.page)
        self._show(self.workspace)
        self.workspace.roster.table.setFocus()
        self.notice.say(
            "\n".join(session.warnings[:5]), Tone.WARNING, ("Dismiss", self.notice.clear)
        )
        self.saved.say(SAVED, Tone.MUTED)
        self._remember(recent=self.preferences.with_recent(path.resolve()).recent)
        return True

    def close_campaign(self) -> None:
        self._put_away()
        self.notice.clear()
        self._show_welcome()

    def ask_to_open(self) -> None:
        folder = self.desk.session.path.parent if self.desk else campaigns_folder()
        if path := ask_to_open(
            self, "Open a campaign", f"Campaigns (*{SUFFIX});;All files (*)", folder
        ):
            self.open_campaign(path)

    def open_sample(self, game_key: str) -> None:
        """The sample is an ordinary campaign, so what was done in it is there next time."""
        game = game_for(game_key)
        try:
            path = campaign_path(campaigns_folder(), sample_name(game))
            if not path.exists():
                new_campaign(path, game, sample=True)
        except ByrnieError as error:
            self._complain(error)
            return
        self.open_campaign(path)

    def new_campaign(self, then: Callable[[], object] = lambda: None) -> None:
        NewCampaignDialog(self, lambda path: self.open_campaign(path) and then()).open()

    def import_files(self, paths: Sequence[Path] | None = None) -> None:
        if self.desk:
            lazily("transfer.commands:import_files")(self.desk, paths)
        else:
            self.new_campaign(then=lambda: self.import_files(paths))

    def restore(self, path: Path | None = None, problem: str = "") -> None:
        path = path or (self.desk.session.path if self.desk else None)
        if restored := lazily("recovery.restore:restore_dialog")(self, path, problem):
            self.open_campaign(restored)

    def set_theme(self, theme: Theme) -> None:
        apply_theme(theme)
        self._remember(theme=theme)

    def look_for_changes(self) -> None:
        """Another window or the command line may have the same file open."""
        try:
            if self.desk:
                self.desk.session.refresh()
        except ByrnieError as error:
            self.notice.say(str(error), Tone.BAD, ("Restore a backup…", self.restore))
            self.saved.say(CANNOT_SAVE, Tone.BAD)
        else:
            if self.saved.text() == CANNOT_SAVE:
                self._on_said("The campaign's file is back.")

    def _show_welcome(self) -> None:
        self.saved.clear()
        self._show(Welcome(self, self.preferences.recent))

    def _show(self, content: QWidget) -> None:
        empty(self._content)
        self._content.addWidget(content)
        content.show()
        self.menus.follow(self.workspace)
        self._show_state()

    def _show_state(self) -> None:
        name = self.desk.campaign.details.name if self.desk else ""
        # Qt takes [*] in a title as a placeholder, unless it is doubled.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} – Byrnie" if name else "Byrnie")

    def _on_said(self, message: str) -> None:
        self.notice.clear()
        self.saved.say(SAVED, Tone.MUTED)
        self.statusBar().showMessage(message.partition("\n")[0], 12_000)

    def _complain(self, error: ByrnieError) -> None:
        self.statusBar().clearMessage()
        self.notice.say(str(error), Tone.BAD, ("Dismiss", self.notice.clear))

    def _on_refused(self, error: ByrnieError) -> None:
        self._complain(error)
        if isinstance(error, FileError):
            self.saved.say("The last change was not saved", Tone.BAD)
        if (desk := self.desk) and (unsaved := desk.unsaved):
            self.notice.say(str(error), Tone.BAD, ("Try again", lambda: desk.do(unsaved)))

    def _remember(self, **changes: object) -> None:
        was, self.preferences = self.preferences, self.preferences.but(**changes)
        if self.preferences != was:
            save_preferences(self.preferences)

    def _put_away(self) -> None:
        if not self.workspace:
            return
        workspace, self.workspace = self.workspace, None
        desk = workspace.desk
        desk.finish_typing()
        self._remember(page=workspace.key, character=desk.character_id)
        self.menus.follow(None)
        workspace.close_pages()
        desk.session.close()
        desk.deleteLater()

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        moved = move_focus(forwards, self._centre, self.menus.toolbar)
        return moved or super().focusNextPrevChild(forwards)

    def closeEvent(self, event: QCloseEvent) -> None:
        # The user is shown why their last words could not be saved. Closing again goes through.
        if self.desk and not self.desk.finish_typing() and event.spontaneous():
            event.ignore()
            return
        self._remember(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self._put_away()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.acceptProposedAction()
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self.open_campaign(paths[0])
        elif paths:
            self.import_files(paths)
