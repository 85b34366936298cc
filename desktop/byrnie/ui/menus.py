"""Every command of the window, in its menus and its toolbar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from byrnie.actions.campaigns import edit_details
from byrnie.ui.character import commands
from byrnie.ui.desk import Desk
from byrnie.ui.games import lazily, ui_for
from byrnie.ui.theme import Theme, Tone, icon
from byrnie.ui.widgets.form import bind, show_stored
from byrnie.ui.widgets.inputs import LineInput
from byrnie.ui.widgets.layout import empty, holding, row
from byrnie.ui.widgets.text import Label, literal, plain_tip, shortened
from byrnie.ui.workspace import PAGE_TITLES, Workspace
from byrnie_rules.games import TITLES

if TYPE_CHECKING:
    from byrnie.ui.window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.commands: dict[str, QAction] = {}
        self._need_campaign: list[QAction] = []
        self._need_character: list[QAction] = []
        self._date: LineInput | None = None
        bar = window.menuBar()
        self._file(bar.addMenu("&File"))
        self._edit(bar.addMenu("&Edit"))
        self._character(bar.addMenu("&Character"))
        self._view(bar.addMenu("&View"))
        self._help(bar.addMenu("&Help"))
        self._toolbar()

    def _add(
        self, menu: QMenu, text: str, run: Callable[[], object], key: Key | str = ""
    ) -> QAction:
        action = self.commands[text.replace("&", "").rstrip("…")] = menu.addAction(text)
        action.triggered.connect(lambda: run())
        action.setShortcuts(
            QKeySequence.keyBindings(key) if isinstance(key, Key) else [QKeySequence(key)]
        )
        return action

    def _on_desk(
        self, menu: QMenu, text: str, run: Callable[[Desk], object], key: Key | str = ""
    ) -> QAction:
        def run_on_desk() -> None:
            if desk := self._window.desk:
                run(desk)

        self._need_campaign.append(self._add(menu, text, run_on_desk, key))
        return self._need_campaign[-1]

    def _file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, "&New campaign…", window.new_campaign, "Ctrl+Shift+N")
        self._add(menu, "&Open…", window.ask_to_open, Key.Open)
        self._recent = menu.addMenu("Open &recent")
        self._recent.aboutToShow.connect(self._list_recent)
        samples = menu.addMenu("Open a &sample")
        for key, title in TITLES.items():
            self._add(samples, f"Sample of {title}", partial(window.open_sample, key))
        self._add(menu, "Restore a &backup…", window.restore)
        menu.addSeparator()
        self._add(menu, "&Import…", window.import_files, "Ctrl+I")
        self._on_desk(
            menu,
            "Paste rows from a spreadsheet…",
            lazily("transfer.commands:paste_rows"),
            "Ctrl+Shift+V",
        )
        self._on_desk(menu, "&Export…", lazily("transfer.commands:export"), "Ctrl+E")
        self._on_desk(menu, "&Print…", lambda desk: desk.go("print"), Key.Print)
        menu.addSeparator()
        self._on_desk(menu, "&Close campaign", lambda desk: window.close_campaign(), Key.Close)
        self._add(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in map(Path, self._window.preferences.recent):
            action = self._recent.addAction(
                literal(f"{path.stem}   ({shortened(str(path.parent))})")
            )
            action.triggered.connect(lambda _=False, path=path: self._window.open_campaign(path))

    def _edit(self, menu: QMenu) -> None:
        self._on_desk(menu, "&Undo", Desk.undo, Key.Undo)
        self._on_desk(menu, "&Redo", Desk.redo, Key.Redo)
        menu.addSeparator()
        self._on_desk(menu, "&Search the roster", lambda desk: self._search(), Key.Find)
        self._on_desk(
            menu, "&Jump to…", lambda desk: lazily("jump:JumpDialog")(self._window).open(), "Ctrl+K"
        )

    def _search(self) -> None:
        if workspace := self._window.workspace:
            workspace.roster.search.setFocus()
            workspace.roster.search.selectAll()

    def _character(self, menu: QMenu) -> None:
        self._on_desk(menu, "&New character", commands.add, Key.New)
        self._on_desk(
            menu,
            "&Guided creation…",
            lambda desk: ui_for(desk.campaign.game).creation(desk).open(),
            "Ctrl+G",
        )
        self._on_desk(
            menu,
            "Add &foes…",
            lambda desk: lazily("character.foes:FoesDialog")(desk).open(),
            "Ctrl+Shift+F",
        )
        menu.addSeparator()
        self._need_character = [
            self._on_desk(menu, "&Rename", lambda desk: desk.go("character", "name"), "F2"),
            self._on_desk(menu, "D&uplicate", commands.duplicate, "Ctrl+D"),
            self._on_desk(menu, "&Save sheet as PDF…", commands.save_sheet, "Ctrl+Shift+P"),
            self._on_desk(menu, "&Delete", commands.delete, "Ctrl+Shift+Del"),
        ]

    def _view(self, menu: QMenu) -> None:
        self._pages = {
            key: self._on_desk(menu, title, partial(self._go, key))
            for key, title in PAGE_TITLES.items()
        }
        menu.addSeparator()
        themes = QActionGroup(self)
        for theme in Theme:
            action = self._add(
                menu, f"{theme.label} colours", partial(self._window.set_theme, theme)
            )
            action.setCheckable(True)
            action.setChecked(theme is self._window.preferences.theme)
            themes.addAction(action)

    def _go(self, key: str, desk: Desk) -> None:
        if workspace := self._window.workspace:
            workspace.go(key)
            workspace.page.enter()

    def _help(self, menu: QMenu) -> None:
        manual = self._add(menu, "&Manual", lambda: lazily("manual:show_topic")(self._window), "F1")
        manual.setShortcuts(list({*QKeySequence.keyBindings(Key.HelpContents), QKeySequence("F1")}))
        self._add(
            menu, "&About Byrnie", lambda: lazily("manual:show_manual")(self._window, "credits.md")
        )

    def _toolbar(self) -> None:
        self.toolbar = bar = self._window.addToolBar("Toolbar")
        bar.setMovable(False)
        bar.toggleViewAction().setVisible(False)
        bar.setIconSize(QSize(18, 18))
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        pictures = {
            "Undo": "undo",
            "Redo": "redo",
            "New character": "add",
            "Add foes": "after-battle",
            "Import": "import",
            "Jump to": "search",
        }
        for name, picture in pictures.items():
            if name in ("New character", "Jump to"):
                bar.addSeparator()
            self.commands[name].setIcon(icon(picture))
            self.commands[name].setIconText(name)
            bar.addAction(self.commands[name])
        self._toolbar_end = row()
        end = holding(self._toolbar_end)
        end.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(end)

    def follow(self, workspace: Workspace | None) -> None:
        """Serve this campaign from now on."""
        self.toolbar.setVisible(workspace is not None)
        empty(self._toolbar_end)
        for action in self._need_campaign:
            action.setEnabled(workspace is not None)
        if workspace is None:
            return
        for key, action in self._pages.items():
            action.setVisible(key in workspace.keys)
            if key in workspace.keys:
                action.setShortcut(f"Ctrl+{workspace.keys.index(key) + 1}")
        workspace.roster.table.addActions(self._need_character)
        self._add_date(workspace.desk)
        workspace.desk.changed.connect(self._show_state)
        workspace.desk.typing.connect(lambda: self.commands["Undo"].setEnabled(True))
        self._show_state()

    def _add_date(self, desk: Desk) -> None:
        self._date = LineInput("In-game date", "As you like to write it")
        self._date.setFixedWidth(220)
        bind(desk, self._date, lambda date: lambda campaign: edit_details(campaign, date=date))
        parts: list[QWidget] = [Label("In-game date", Tone.MUTED), self._date]
        self._toolbar_end.addLayout(row(None, *parts, margin=2))

    def _show_state(self) -> None:
        desk = self._window.desk
        if desk is None:
            return
        for name, label in (("Undo", desk.session.undo_label), ("Redo", desk.session.redo_label)):
            text = f"{name}: {shortened(label)}" if label else name
            self.commands[name].setText(f"&{literal(text)}")
            self.commands[name].setToolTip(plain_tip(text))
            self.commands[name].setEnabled(label is not None)
        for action in self._need_character:
            action.setEnabled(desk.character is not None)
        show_stored(desk, self._date, desk.campaign.details.date)
