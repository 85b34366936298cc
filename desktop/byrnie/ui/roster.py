"""The roster: everyone by group, with search. Its cost does not grow with the campaign."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from byrnie.ui.character import commands
from byrnie.ui.desk import Desk
from byrnie.ui.theme import Tone
from byrnie.ui.widgets.inputs import SearchInput
from byrnie.ui.widgets.layout import column, see_through
from byrnie.ui.widgets.table import Cell, Cells, Table
from byrnie_rules.records import Character, Group
from byrnie_rules.store import Change
from byrnie_rules.wording import search_key

Heading = tuple[Group, int]


def _words(character: Character) -> str:
    return search_key(f"{character.name}\n{character.player}")


class Roster(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        # What each character can be found by, in roster order within each group.
        self._groups: dict[Group, dict[str, str]] = {}
        self.search = SearchInput("Search the roster")
        self.table = Table("Roster", ["Name"], header=False)
        self.table.setFrameShape(QFrame.Shape.NoFrame)
        see_through(self.table)
        self.table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.table.is_heading = lambda key: isinstance(key, tuple)
        self.setLayout(column(self.search, (self.table, 1), gap=6))
        self.search.textChanged.connect(self._filter)
        self.search.stepped.connect(self.table.step)
        self.search.returnPressed.connect(self._open_first)
        self.table.picked.connect(self._pick)
        self.table.clicked.connect(self._open)
        self.table.chosen.connect(self._open)
        key = QShortcut(QKeySequence.StandardKey.Delete, self.table, lambda: commands.delete(desk))
        key.setContext(Qt.ShortcutContext.WidgetShortcut)
        desk.changed.connect(self._on_changes)
        desk.selected.connect(self._follow)
        self._regroup()

    def _regroup(self) -> None:
        self._groups = {group: {} for group in Group}
        for character in self._desk.campaign.all(Character):
            self._groups[character.group][character.id] = _words(character)
        self._filter()

    def _filter(self) -> None:
        wanted = search_key(self.search.text().strip())
        keys: list[Heading | str] = []
        for group, members in self._groups.items():
            found = [each for each, words in members.items() if wanted in words]
            keys += [(group, len(found)), *found] if found else []
        self.table.when_empty = "Nobody matches." if wanted else "Nobody yet."
        self.table.show_rows(keys, self._cells)
        self.table.select(self._desk.character_id, scroll=False)

    def _cells(self, key: Heading | str) -> Cells:
        if isinstance(key, tuple):
            return [Cell(f"{key[0].label} · {key[1]}", Tone.MUTED, bold=True)]
        character = self._desk.campaign.find(Character, key)
        return [f"  {character.name}" if character else ""]

    def _on_changes(self, changes: Sequence[Change]) -> None:
        renamed = False
        for change in changes:
            was, now = change.before, change.after
            if not isinstance(change.record, Character):
                continue
            if not (isinstance(was, Character) and isinstance(now, Character)) or (
                (was.group, was.order) != (now.group, now.order)
            ):
                self._regroup()
                return
            self._groups[now.group][now.id] = _words(now)
            renamed |= was.name != now.name
        if renamed:
            self.table.redraw()

    def _follow(self) -> None:
        if self.table.key != self._desk.character_id:
            self.table.select(self._desk.character_id)

    def _pick(self) -> None:
        if self.table.key:
            self._desk.select(self.table.key)

    def _open(self) -> None:
        if self.table.key:
            self._desk.show_character(self.table.key)

    def _open_first(self) -> None:
        if self.table.key is None:
            self.table.step(0)
        self._open()
