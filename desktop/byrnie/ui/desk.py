"""The open campaign as the window sees it: who is selected, and the way to every action."""

from collections.abc import Callable, Sequence
from typing import Concatenate, ParamSpec, TypeVar, cast

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from byrnie.files import FileError
from byrnie.storage.edit import Edit
from byrnie.storage.session import Session
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import ByrnieError, InputError
from byrnie_rules.game import Profile
from byrnie_rules.records import Character
from byrnie_rules.store import Change

P = ParamSpec("P")
C = TypeVar("C", bound=Character)
F = TypeVar("F", bound=Profile)
Action = Callable[[Campaign], Edit]

PAUSE_IN_TYPING_MS = 350


class Desk(QObject):
    # The changes that are now on disk. With none, views go back to what is stored.
    changed = Signal(object)
    selected = Signal()
    typing = Signal()
    said = Signal(str)
    refused = Signal(object)
    # A page's key, and what to reveal on it.
    wants_page = Signal(str, object)

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.campaign = session.campaign
        self.character_id = next((each.id for each in self.campaign.roster()), None)
        # The field that is being typed in. Views leave its text alone.
        self.typing_in: object = None
        # The last change that the file refused, so that it can be tried again and is not lost.
        self.unsaved: Action | None = None
        self._pending: Action | None = None
        self._profile: Profile | None = None
        self._last_changes: Sequence[Change] = ()
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_IN_TYPING_MS)
        self._pause.timeout.connect(self._save_in_pause)
        session.listen(self._on_changes)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusChanged.connect(self._on_focus)

    @property
    def character(self) -> Character | None:
        """The selected character."""
        return self.campaign.find(Character, self.character_id)

    @property
    def profile(self) -> Profile:
        """The selected character's derived numbers, worked out once for all views."""
        if self._profile is None:
            self._profile = self.campaign.profile(self.character_as(Character))
        return self._profile

    def character_as(self, kind: type[C]) -> C:
        """The selected character as the game's own type, where one is sure to be selected."""
        return self.campaign.get(kind, self.character_id or "")

    def profile_as(self, kind: type[F]) -> F:
        return cast(F, self.profile)

    @property
    def concerned(self) -> str | None:
        """The character whom the last change was about, if it was just one."""
        ids = {change.record.parent or change.record.id for change in self._last_changes}
        people = [each for each in ids if self.campaign.find(Character, each)]
        return people[0] if len(people) == 1 else None

    def select(self, character_id: str | None) -> None:
        if character_id != self.character_id:
            self.finish_typing()
            self.character_id, self._profile = character_id, None
            self.selected.emit()

    def show_character(self, character_id: str, reveal: object = None) -> None:
        self.select(character_id)
        self.go("character", reveal)

    def go(self, page: str, reveal: object = None) -> None:
        self.wants_page.emit(page, reveal)

    def say(self, message: str) -> None:
        """In the status bar."""
        self.said.emit(message)

    def refuse(self, error: ByrnieError, action: Action | None = None) -> None:
        """Show the error above the page, and put every field back to what is stored."""
        self.unsaved = action if isinstance(error, FileError) else None
        self.changed.emit(())
        self.refused.emit(error)

    def commit(self, action: Action) -> Edit:
        """Run an action, and leave any error to the caller, who shows it beside its cause."""
        self.finish_typing()
        edit = self.session.commit(action)
        self.say(edit.news)
        return edit

    def do(
        self, action: Callable[Concatenate[Campaign, P], Edit], /, *args: P.args, **kwargs: P.kwargs
    ) -> Edit | None:
        """Run an action. If it is refused, the window says why and this gives None."""

        def bound(campaign: Campaign) -> Edit:
            return action(campaign, *args, **kwargs)

        try:
            return self.commit(bound)
        except ByrnieError as error:
            self.refuse(error, bound)
            return None

    def typed(self, field: object, action: Action, at_once: bool = False) -> None:
        """Save at the next pause in typing. A run in one field is one undo step."""
        if field is not self.typing_in:
            self.finish_typing()
        self.typing_in, self._pending = field, action
        self.typing.emit()
        if at_once:
            self._save_in_pause()
        else:
            self._pause.start()

    def finish_typing(self) -> bool:
        """Save what is still being typed. False if it was refused."""
        field, action = self.typing_in, self._pending
        self.typing_in = self._pending = None
        self._pause.stop()
        try:
            if action:
                self.say(self.session.commit(action, field).news)
        except ByrnieError as error:
            self.refuse(error, action)
            return False
        finally:
            self.session.end_typing()
        return True

    def undo(self) -> None:
        self._replay(self.session.undo, "Undid")

    def redo(self) -> None:
        self._replay(self.session.redo, "Redid")

    def _replay(self, step: Callable[[], str | None], done: str) -> None:
        # A half-typed value that is refused goes back by itself, which is all the undo needed.
        if not self.finish_typing():
            return
        try:
            if label := step():
                self.say(f"{done}: {label}")
                # So that it is seen, and is not taken for a step that did nothing.
                self.select(self.concerned or self.character_id)
        except ByrnieError as error:
            self.refuse(error)

    def _on_focus(self, old: QWidget | None, new: QWidget | None) -> None:
        if new is not None and self.typing_in not in (None, new):
            self.finish_typing()

    def _save_in_pause(self) -> None:
        if self._pending is None:
            return
        try:
            news = self.session.commit(self._pending, self.typing_in).news
        except InputError:
            # Half a value, such as an emptied name, is no error until the user moves on.
            return
        except FileError as error:
            # The text stays in its field, and saving is tried again.
            self.unsaved = None
            self.refused.emit(error)
            return
        self._pending = None
        self.say(news)

    def _on_changes(self, changes: Sequence[Change]) -> None:
        self._profile, self._last_changes = None, changes
        if self.character is None:
            people = [c.after for c in changes if isinstance(c.after, Character)]
            self.character_id = next((each.id for each in people or self.campaign.roster()), None)
            self.changed.emit(changes)
            self.selected.emit()
        else:
            self.changed.emit(changes)
