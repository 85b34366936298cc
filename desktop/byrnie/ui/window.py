"""The main window: it opens and closes campaigns, and shows what is refused."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from byrnie.actions.campaigns import SUFFIX, new_campaign, open_campaign, sample_name
from byrnie.files import FileError
from byrnie.folders import campaigns_folder
from byrnie.log import log_unexpected
from byrnie.storage.campaign_file import OverwrittenError
from byrnie.storage.database import CorruptFileError
from byrnie.storage.session import Session
from byrnie.ui import commands
from byrnie.ui.desk import Desk
from byrnie.ui.menus import Menus
from byrnie.ui.preferences import load_preferences, save_preferences
from byrnie.ui.theme import Theme, apply_look, icon, zoom_for
from byrnie.ui.tokens import ZOOMS, Surface, Tone, px
from byrnie.ui.welcome import NewCampaignDialog, Welcome, campaign_path
from byrnie.ui.widgets.dialog import ask_to_open
from byrnie.ui.widgets.layout import column, empty, holding
from byrnie.ui.widgets.tab_order import move_focus
from byrnie.ui.widgets.text import Notice
from byrnie.ui.widgets.toast import Toast
from byrnie.ui.workspace import Workspace
from byrnie_rules.errors import ByrnieError
from byrnie_rules.games import game_for
from byrnie_rules.wording import counted

LOOK_FOR_CHANGES_MS = 1000
SAVED, CANNOT_SAVE = "Every change is saved at once", "Changes cannot be saved"
NOT_SAVED = "A change was not saved"


def opening_page(session: Session) -> str:
    return "chronicle" if session.has_past else "character"


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = load_preferences()
        self.workspace: Workspace | None = None
        self._apply_look()
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_look)
        self.notice = Notice()
        self._cannot_save = self._cover_shown = False
        self._content = column()
        self._centre = holding(column(self.notice, (self._content, 1), gap=0))
        self.setCentralWidget(self._centre)
        self.toast = Toast(self._centre)
        self.setWindowIcon(icon("byrnie"))
        self.setAcceptDrops(True)
        self.menus = Menus(self, self)
        self.menus.follow(None)
        self._watch = QTimer(self, interval=LOOK_FOR_CHANGES_MS)
        self._watch.timeout.connect(self.look_for_changes)
        # Also without a campaign, since Python sees Ctrl+C only when some code of ours runs.
        self._watch.start()
        if not self.restoreGeometry(QByteArray.fromBase64(self.preferences.geometry.encode())):
            self.resize(self.screen().availableSize().boundedTo(QSize(px(1366), px(740))))

    @property
    def desk(self) -> Desk | None:
        return self.workspace.desk if self.workspace else None

    def start(self, path: Path | None = None) -> None:
        """With the given campaign, or the last one, or else the welcome.

        Records that the first page can wait for are read once it is painted.
        """
        last = Path(self.preferences.recent[0]) if self.preferences.recent else None
        self.show()
        with self._or_else_welcome():
            if wanted := path or last:
                self.open_campaign(wanted, cover_first=True)

    @contextmanager
    def _or_else_welcome(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            # A bug that the last campaign trips must not lock the user out of all the others.
            self._put_away()
            self.notice.say(log_unexpected(error), Tone.BAD, ("Dismiss", self.notice.clear))
        if not self.workspace:
            self._show_welcome()

    def open_campaign(self, path: Path, page: str = "", cover_first: bool = False) -> bool:
        """If it cannot be opened, whatever was open stays open."""
        try:
            session = open_campaign(path, cover_first)
        except ByrnieError as error:
            self._cannot_open(path, error)
            return False
        self._put_away()
        desk = Desk(session, self)
        desk.said.connect(self._on_said)
        desk.refused.connect(self._on_refused)
        desk.changed.connect(self._show_state)
        self.workspace = Workspace(desk, self.menus.commands["Jump to"].trigger)
        self.workspace.needs_records.connect(self._finish_opening)
        self._cover_shown = not session.is_whole
        if session.is_whole:
            self._settle_in(self.workspace)
        self.workspace.go(page or opening_page(session))
        self._show(self.workspace)
        self.workspace.take_focus()
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._cover_shown:
            QTimer.singleShot(0, self, self._finish_opening)
        super().paintEvent(event)

    def _finish_opening(self) -> None:
        was_cover, self._cover_shown = self._cover_shown, False
        if not (was_cover and self.workspace):
            return
        session = self.workspace.desk.session
        with self._or_else_welcome():
            try:
                session.finish_opening()
            except ByrnieError as error:
                self._put_away()
                self._cannot_open(session.path, error)
            else:
                self._settle_in(self.workspace)

    def _settle_in(self, workspace: Workspace) -> None:
        """What needs the whole campaign."""
        desk, roster = workspace.desk, [each.id for each in workspace.desk.campaign.roster()]
        last = self.preferences.character
        desk.select(last if last in roster else next(iter(roster), None))
        self.menus.follow(workspace)
        warnings = "\n".join(desk.session.warnings[:5])
        self.notice.say(warnings, Tone.WARNING, ("Dismiss", self.notice.clear))
        self._show_saved(SAVED)
        self._remember(recent=self.preferences.with_recent(desk.session.path.resolve()).recent)

    def _cannot_open(self, path: Path, error: ByrnieError) -> None:
        if isinstance(error, CorruptFileError):
            restore = partial(self.restore, path, str(error))
            self.notice.say(str(error), Tone.BAD, ("Restore a backup…", restore))
        else:
            self._complain(error)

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
            commands.import_files(self.desk, paths)
        else:
            self.new_campaign(then=lambda: self.import_files(paths))

    def restore(self, path: Path | None = None, problem: str = "") -> None:
        from byrnie.ui.recovery.restore import restore_dialog

        path = path or (self.desk.session.path if self.desk else None)
        if restored := restore_dialog(self, path, problem):
            self.open_campaign(restored)

    def set_theme(self, theme: Theme) -> None:
        self._remember(theme=theme)
        self._apply_look()

    def zoom(self, steps: int | None) -> None:
        """To the next text size up or down, or with None to the one that suits the screen."""
        now = min(ZOOMS, key=lambda each: abs(each - self._zoom))
        place = min(max(ZOOMS.index(now) + (steps or 0), 0), len(ZOOMS) - 1)
        self._remember(zoom=None if steps is None else ZOOMS[place])
        self._apply_look()
        # Widgets take their sizes when they are made.
        if self.desk is None or self.workspace is None:
            self._show_welcome()
        elif self.desk.finish_typing() and not self.desk.unsaved:
            self.open_campaign(self.desk.session.path, self.workspace.key)

    @property
    def _zoom(self) -> float:
        return self.preferences.zoom or zoom_for(QApplication.primaryScreen().availableSize())

    def _apply_look(self) -> None:
        apply_look(self.preferences.theme, self._zoom)

    def look_for_changes(self) -> None:
        """Another window or the command line may have the same file open."""
        # A window that starts minimised is never painted.
        self._finish_opening()
        try:
            if self.desk:
                self.desk.session.refresh()
        except ByrnieError as error:
            self._show_unsavable(error)
        else:
            if self._cannot_save:
                self._on_said("The campaign's file is back.")

    def _show_unsavable(self, error: ByrnieError) -> None:
        self.notice.say(str(error), Tone.BAD, ("Restore a backup…", self.restore))
        self._show_saved(CANNOT_SAVE)

    def _show_welcome(self) -> None:
        self._show(Welcome(self, self.preferences.recent))

    def _show(self, content: QWidget) -> None:
        empty(self._content)
        self._content.addWidget(content)
        content.show()
        self._show_state()

    def _show_state(self) -> None:
        name = self.desk.campaign.details.name if self.desk else ""
        # Qt takes [*] in a title as a placeholder, unless it is doubled.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} – Byrnie" if name else "Byrnie")

    def _show_saved(self, state: str) -> None:
        self._cannot_save = state == CANNOT_SAVE
        if self.workspace:
            self.workspace.rail.foot.say(
                state, Surface.RAIL_MUTED if state == SAVED else Surface.MARK
            )

    def _on_said(self, message: str) -> None:
        self.notice.clear()
        self.toast.tell(message)
        self._show_saved(SAVED)
        if self.desk and self.desk.unsaved:
            self._offer_again(
                f"{counted(len(self.desk.unsaved), 'earlier change')} could not be saved."
            )

    def _complain(self, error: ByrnieError) -> None:
        self.toast.tell("")
        self.notice.say(str(error), Tone.BAD, ("Dismiss", self.notice.clear))

    def _on_refused(self, error: ByrnieError) -> None:
        self._complain(error)
        if isinstance(error, OverwrittenError):
            self._show_unsavable(error)
        elif isinstance(error, FileError):
            self._offer_again(str(error))

    def _offer_again(self, message: str) -> None:
        self._show_saved(NOT_SAVED)
        if self.desk and self.desk.unsaved:
            self.notice.say(message, Tone.BAD, ("Try again", self.desk.try_again))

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
        if desk.session.is_whole:
            self._remember(character=desk.character_id)
        self.menus.follow(None)
        workspace.close_pages()
        desk.session.close()
        desk.deleteLater()

    def focusNextPrevChild(self, forwards: bool, /) -> bool:
        moved = move_focus(forwards, self._centre)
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
