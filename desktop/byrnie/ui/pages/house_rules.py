"""The House rules page: settings, tables, and the estimates still to be checked."""

from byrnie.actions import tables
from byrnie.ui.desk import Desk
from byrnie.ui.page import Page, View
from byrnie.ui.pages.settings import SettingsView
from byrnie.ui.pages.table_editor import TableEditor
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.form import grade_legend
from byrnie.ui.widgets.layout import Button, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.tabs import Tabs
from byrnie.ui.widgets.text import Notice, hint, shortened, title
from byrnie_rules.explained import Grade
from byrnie_rules.fields import FieldSpec
from byrnie_rules.tables import Entry, Row
from byrnie_rules.wording import counted, listed


class HouseRulesPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        game = desk.campaign.game
        kinds = [kind for kind in game.tables if kind not in game.catalogue_tables]
        self.newer = Notice()
        self.tabs = Tabs(
            "House rules",
            {
                "Settings": lambda: SettingsView(desk),
                "Tables": lambda: TableEditor(desk, kinds),
                "Estimates to check": lambda: EstimatesView(desk),
            },
        )
        self.setLayout(
            column(row(title("House rules"), None, grade_legend()), self.newer, (self.tabs, 1))
        )

    def refresh(self) -> None:
        rows = tables.newer_rows(self.campaign)
        news = (
            f"Byrnie ships {counted(len(rows), 'row')} that this campaign lacks or has other "
            "figures "
            f"for: {shortened(listed(each.title for each in rows), 140)}. Your own figures are "
            "kept."
        )
        self.newer.say(
            news if rows else "", offer=("Take them", lambda: self.desk.do(tables.take_newer_rows))
        )

    def reveal(self, target: Row | FieldSpec | str) -> None:
        """A table's row, a setting, or a tab's title."""
        if isinstance(target, Row):
            self.tabs.open("Tables").reveal(target)
        elif isinstance(target, FieldSpec):
            self.tabs.open("Settings").reveal(target.key)
        else:
            self.tabs.open(target)


class EstimatesView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._rows: dict[str, Row] = {}
        self.about = hint()
        self.table = Table(
            "Estimates",
            ["Table", "Row", "Estimated figures"],
            stretch=(2,),
            when_empty="No estimates are left.",
            wrap=True,
        )
        self.edit = Button("Correct it…", self._edit)
        self.confirm = Button("Checked in my book", self._confirm)
        self.setLayout(column(row((self.about, 1), self.edit, self.confirm), (self.table, 1)))
        self.table.picked.connect(self.invalidate)
        self.table.chosen.connect(self._edit)

    def refresh(self) -> None:
        self._rows = {
            each.id: each for each in self.campaign.rules.rows if each.graded(Grade.ESTIMATE)
        }
        self.table.show_rows(list(self._rows), lambda key: _cells(self._rows[key]))
        self.about.setText(
            f"{counted(len(self._rows), 'row has', 'rows have')} figures that are our estimates, "
            "so that play can "
            "start. Check them against your book."
        )
        self.edit.setEnabled(self.table.key is not None)
        self.confirm.setEnabled(self.table.key is not None)

    def _edit(self) -> None:
        target = self._rows[self.table.key]
        self.desk.go("catalogue" if isinstance(target, Entry) else "house-rules", target)

    def _confirm(self) -> None:
        """The next row is selected, so that a GM can go down the list with the book open."""
        target = self._rows[self.table.key]
        self.table.step(1)
        self.desk.do(tables.confirm_estimates, type(target), target.id)


def _cells(row: Row) -> Cells:
    figures = (
        f"{spec.label} {spec.text(getattr(row, spec.key))}" for spec in row.graded(Grade.ESTIMATE)
    )
    return [Cell(row.TITLE, Tone.MUTED), Cell(row.title, bold=True), " · ".join(figures)]
