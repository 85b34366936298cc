"""The Catalogue page."""

from byrnie.ui.commands import export_catalogue, import_files
from byrnie.ui.desk import Desk
from byrnie.ui.page import Page
from byrnie.ui.pages.table_editor import TableEditor
from byrnie.ui.widgets.form import grade_legend
from byrnie.ui.widgets.layout import Button, column, row
from byrnie.ui.widgets.text import title
from byrnie_rules.tables import Entry


class CataloguePage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.editor = TableEditor(desk, desk.campaign.game.catalogue_tables)
        top = row(
            title("Catalogue"),
            None,
            grade_legend(),
            Button("Estimates to check", lambda: desk.go("house-rules", "Estimates to check")),
            Button("Import…", lambda: import_files(desk)),
            Button("Export…", lambda: export_catalogue(desk)),
        )
        self.setLayout(column(top, (self.editor, 1)))

    def reveal(self, target: Entry) -> None:
        self.editor.reveal(target)

    def enter(self) -> None:
        self.editor.search.setFocus()
