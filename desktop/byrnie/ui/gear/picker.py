"""The catalogue as a searchable list, and the dialog for an item of the user's own."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from byrnie.ui.desk import Desk
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.form import GRADE_TONES, Form
from byrnie.ui.widgets.inputs import ChoiceInput, SearchInput
from byrnie.ui.widgets.layout import column, empty, row, scrolling
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label
from byrnie_rules.game import Game
from byrnie_rules.tables import Entry
from byrnie_rules.wording import search_key


class CataloguePicker(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._rules: object = None
        self._entries: dict[str, Entry] = {}
        self.search = SearchInput("Search the catalogue")
        self.table = Table(
            "Catalogue",
            ["Name", "Figures", "Grade"],
            stretch=(1,),
            header=False,
            when_empty="Nothing matches. You can make your own instead.",
        )
        self.table.is_heading = lambda key: isinstance(key, type)
        self.search.textChanged.connect(self._on_search)
        self.search.stepped.connect(self.table.step)
        self.search.returnPressed.connect(self.table.chosen)
        self.setLayout(column(self.search, (self.table, 1), gap=6))

    @property
    def entry(self) -> Entry | None:
        return self._entries.get(self.table.key)

    def refresh(self) -> None:
        if self._rules is not self._desk.campaign.rules:
            self._filter()

    def _filter(self) -> None:
        # Another window may have changed the catalogue since the last key.
        if self._rules is not self._desk.campaign.rules:
            self._rules = self._desk.campaign.rules
            self._entries = {entry.id: entry for entry in self._desk.campaign.rules.catalogue}
        words = search_key(self.search.text()).split()
        keys: list[type[Entry] | str] = []
        for table in self._desk.campaign.game.catalogue_tables:
            found = [
                entry.id
                for entry in self._desk.campaign.rules.table(table)
                if all(word in search_key(f"{entry.name} {table.TITLE}") for word in words)
            ]
            keys += [table, *found] if found else []
        self.table.show_rows(keys, self._cells)

    def _on_search(self, text: str) -> None:
        """The closest match is selected, so that Enter adds it."""
        self._filter()
        wanted = search_key(text.strip())
        names = {
            k: search_key(self._entries[k].name) for k in self.table.keys if k in self._entries
        }
        best = min(
            names, key=lambda k: (names[k] != wanted, not names[k].startswith(wanted)), default=None
        )
        self.table.select(best if wanted else None)
        self.table.picked.emit()

    def _cells(self, key: type[Entry] | str) -> Cells:
        if isinstance(key, type):
            return [Cell(key.TITLE, Tone.MUTED, bold=True)]
        entry = self._entries[key]
        grade = Cell(
            entry.grade.value, GRADE_TONES.get(entry.grade, Tone.MUTED), tip=entry.grade.meaning
        )
        return [f"  {entry.name}", Cell(entry.summary, Tone.MUTED), grade]


class OwnEntryDialog(Dialog):
    """`made` gets the finished entry, and may refuse it."""

    def __init__(self, owner: QObject, game: Game, made: Callable[[Entry], object]) -> None:
        super().__init__(owner, "Make an item", "Add")
        self._made = made
        tables = [(table.NOUN.capitalize(), table) for table in game.catalogue_tables]
        self.sort = ChoiceInput("Sort of item", tables)
        self.sort.show_value(game.plain_entry)
        self.form = Form(game.plain_entry)
        self._holder = column(self.form)
        self.sort.edited.connect(self._show_form)
        self.lay_out(
            row(Label("Sort of item"), (self.sort, 1)), (scrolling(column(self._holder, None)), 1)
        )
        self.form.editors["name"].setFocus()
        self.resize(520, 560)

    def _show_form(self) -> None:
        name = self.form.editors["name"].text()
        empty(self._holder)
        self.form = Form(self.sort.value())
        self.form.show_values({"name": name})
        self._holder.addWidget(self.form)

    def submit(self) -> None:
        self._made(self.sort.value().checked(self.form.values()))
