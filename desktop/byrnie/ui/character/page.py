"""The Character page: the numbers that matter in play, over the game's tabs."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QStackedLayout, QWidget

from byrnie.actions.characters import edit_character
from byrnie.ui.character import commands
from byrnie.ui.character.portrait import Portrait
from byrnie.ui.commands import import_files
from byrnie.ui.desk import Action, Desk
from byrnie.ui.games import ui_for
from byrnie.ui.page import Page
from byrnie.ui.theme import title_font
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.form import StoredForm, bind, show_stored
from byrnie.ui.widgets.inputs import LineInput, QuietInput
from byrnie.ui.widgets.layout import Button, column, holding, row
from byrnie.ui.widgets.numbers import NumberStrip
from byrnie.ui.widgets.tabs import Tabs
from byrnie.ui.widgets.text import Label, Notice, title
from byrnie_rules.items import Item
from byrnie_rules.records import Character


class CharacterPage(Page):
    uses_roster = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        desk.selected.connect(self.invalidate)
        self.portrait = Portrait(desk)
        self.name = self._name_input()
        self.about = StoredForm(desk, Character, edit_character, ["player", "side", "fallen"], 3)
        self.about.editors["player"].setFixedWidth(110)
        self.strip = NumberStrip()
        self.warnings = Notice()
        self._guide: QWidget | None = None
        self._guide_holder = column()
        makers = ui_for(desk.campaign.game).tabs()
        self.tabs = Tabs("Character", {name: partial(make, desk) for name, make in makers.items()})
        sheet = Button("Save sheet…", lambda: commands.save_sheet(desk), picture="print")
        top = column(row(self.name, None, self.about, sheet), self.strip, gap=6)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(
            holding(
                column(
                    row(self.portrait, (top, 1), gap=12),
                    self._guide_holder,
                    self.warnings,
                    (self.tabs, 1),
                )
            )
        )
        self._stack.addWidget(self._nobody())

    def _name_input(self) -> LineInput:
        name = QuietInput("Name")
        name.setFont(title_font())
        name.setToolTip("Click to rename")
        bind(self.desk, name, self._rename)
        return name

    def _rename(self, name: str) -> Action:
        character_id = self.desk.character_id or ""
        return lambda campaign: edit_character(campaign, character_id, name=name)

    def _nobody(self) -> QWidget:
        desk = self.desk
        buttons = [
            Button("New character", lambda: commands.add(desk), picture="add", main=True),
            Button("Guided creation…", lambda: ui_for(desk.campaign.game).creation(desk).open()),
            Button("Import a spreadsheet…", lambda: import_files(desk)),
        ]
        lead = Label("Make the first character, or drop a roster on this window.", Tone.MUTED)
        lines = (row(None, *parts, None) for parts in ([title("Nobody here yet")], [lead], buttons))
        return holding(column(None, *lines, None, None, gap=12))

    def refresh(self) -> None:
        character = self.desk.character
        self._stack.setCurrentIndex(character is None)
        if character is None:
            return
        profile = self.desk.profile
        show_stored(self.desk, self.name, character.name)
        self.about.show_stored(character, character.id)
        self.portrait.show_face(character)
        self.strip.show_numbers(profile.headline)
        self.warnings.say("  ".join(profile.warnings), Tone.WARNING)
        self._show_guide(character.in_creation)

    def _show_guide(self, wanted: bool) -> None:
        if (
            wanted
            and not self._guide
            and (guide := ui_for(self.campaign.game).creation_guide(self.desk))
        ):
            self._guide = guide
            self._guide_holder.addWidget(guide)
        if self._guide:
            self._guide.setVisible(wanted)

    def reveal(self, target: Any) -> None:
        """An item, a tab's title, or "name"."""
        if isinstance(target, Item):
            self.tabs.open("Gear").reveal(target.id)
        elif target == "name":
            self.name.setFocus()
            self.name.selectAll()
        else:
            self.tabs.open(target)

    def enter(self) -> None:
        self.tabs.setFocus()
