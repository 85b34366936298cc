"""A campaign's tables: every row in a list, and the selected one in a form with its grades."""

from collections.abc import Sequence
from typing import Any

from byrnie.actions import tables
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.pages.effects import whose_numbers
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.form import GRADE_TONES, Form, StoredForm
from byrnie.ui.widgets.inputs import ChoiceInput, SearchInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Notice, hint, shortened
from byrnie_rules.explained import Grade
from byrnie_rules.fields import Shape, fields_of
from byrnie_rules.tables import Entry, Row
from byrnie_rules.wording import counted, search_key

MOST_LINES = 5


class TableEditor(View):
    def __init__(self, desk: Desk, kinds: Sequence[type[Row]]) -> None:
        super().__init__(desk)
        self._forms: dict[type[Row], StoredForm] = {}
        self._holder = column()
        # The selected row as it was when it was selected, to say what the edits since have done.
        self._was: Row | None = None
        self.kind = ChoiceInput("Table", [(kind.TITLE, kind) for kind in kinds])
        self.kind.setMinimumWidth(220)
        self.search = SearchInput("Search the table")
        self.about, self.effect = hint(), Notice()
        self.table = Table("Rows", [], when_empty="No rows.")
        self.add = Button("New…", self._new, picture="add")
        self.copy = Button("Copy…", lambda: self._new(self.row))
        self.remove = Button("Remove", self._remove)
        self.bring_back = Button("", lambda: desk.do(tables.bring_back_rows, self.kind.value()))
        self.restore = Button("Back to shipped", lambda: self._on_row(tables.restore_row))
        self.confirm = Button("Checked in my book", lambda: self._on_row(tables.confirm_estimates))
        self.confirm.setToolTip("Marks this row's estimates as your own figures.")
        self._card = Card(
            "", (scrolling(column(self._holder, None)), 1), row(self.confirm, self.restore)
        )
        self._card.setFixedWidth(self.fontMetrics().averageCharWidth() * 46 + 100)
        top = row(self.kind, (self.search, 1), self.add, self.copy, self.remove)
        self.setLayout(
            row(
                (
                    column(
                        top,
                        row((self.about, 1), self.bring_back),
                        (self.table, 1),
                        self.effect,
                        gap=6,
                    ),
                    1,
                ),
                self._card,
                gap=12,
            )
        )
        self.kind.edited.connect(self._open_table)
        self.search.textChanged.connect(self.invalidate)
        self.search.stepped.connect(self.table.step)
        self.table.picked.connect(self._show_row)
        self._open_table()

    @property
    def row(self) -> Row | None:
        return self.campaign.find(self.kind.value(), self.table.key)

    def reveal(self, target: Row) -> None:
        self.kind.show_value(type(target))
        self._open_table()
        self.catch_up()
        self.table.select(target.id)
        self._show_row()
        self.table.setFocus()

    def _open_table(self) -> None:
        kind: type[Row] = self.kind.value()
        specs = kind.figure_fields()
        short = [
            place
            for place, spec in enumerate(specs, 1)
            if not spec.many and spec.shape in (Shape.WHOLE, Shape.NUMBER, Shape.FLAG)
        ]
        self.table.set_titles(["Name", *(spec.label for spec in specs)], stretch=(), centred=short)
        self.table.horizontalHeader().setStretchLastSection(len(specs) not in short)
        self.about.setText(kind.ABOUT)
        self.search.clear()
        self.invalidate()

    def refresh(self) -> None:
        wanted = search_key(self.search.text().strip())
        rows = {
            r.id: r
            for r in self.campaign.rules.table(self.kind.value())
            if wanted in search_key(r.title)
        }
        self.table.show_rows(list(rows), lambda key: _cells(rows[key]))
        self.table.keep_one_selected()
        missing = tables.missing_rows(self.campaign, self.kind.value())
        self.bring_back.setText(f"Bring back {counted(len(missing), 'shipped row')}")
        self.bring_back.setVisible(bool(missing))
        self._show_row()

    def _show_row(self) -> None:
        kind, shown = self.kind.value(), self.row
        if kind not in self._forms:
            keys = [spec.key for spec in (kind.figure_fields() if kind.FIXED else fields_of(kind))]
            self._forms[kind] = StoredForm(self.desk, kind, tables.edit_row, keys)
            self._holder.addWidget(self._forms[kind])
        for each, form in self._forms.items():
            form.setVisible(each is kind and shown is not None)
        shipped = shown and tables.shipped_row(self.campaign, shown)
        self._card.heading.setText(shortened(shown.title, 44) if shown else "")
        self.add.setEnabled(not kind.FIXED)
        self.copy.setEnabled(shown is not None and not kind.FIXED)
        self.remove.setEnabled(shown is not None and not kind.FIXED)
        self.restore.setEnabled(shipped is not None and shipped != shown)
        self.confirm.setEnabled(shown is not None and bool(shown.graded(Grade.ESTIMATE)))
        if shown is None:
            self.effect.clear()
            return
        self._forms[kind].show_stored(shown, kind, shown.id)
        if self._was is None or self._was.id != shown.id:
            self._was = shown
        self._show_effect(self._was, shown)

    def _show_effect(self, was: Row, now: Row) -> None:
        campaign = self.campaign
        if isinstance(now, Entry) and (copies := tables.outdated_copies(campaign, now)):
            updated = campaign.trial(tables.update_copies(campaign, type(now), now.id).put)
            lead = f"{counted(len(copies), 'owned copy has', 'owned copies have')} other figures."
            lines = [lead, *whose_numbers(campaign, updated)]
            offer = ("Update them", lambda: self._on_row(tables.update_copies))
            self.effect.say(_few(lines), Tone.WARNING, offer)
        elif was.same_figures(now):
            self.effect.clear()
        else:
            lines = whose_numbers(campaign.trial([was]), campaign)
            self.effect.say(
                _few(["This changed:", *lines])
                if lines
                else "This changed no number on anyone's sheet."
            )

    def _remove(self) -> None:
        if (shown := self.row) and (users := tables.who_uses(self.campaign, shown)):
            offer = ("Remove it anyway", lambda: self._on_row(tables.delete_row))
            self.effect.say(users, Tone.WARNING, offer)
        else:
            self._on_row(tables.delete_row)

    def _on_row(self, action: Any) -> None:
        if shown := self.row:
            self.desk.do(action, type(shown), shown.id)

    def _new(self, like: Row | None = None) -> None:
        NewRowDialog(self, self.kind.value(), like).open()


def _few(lines: Sequence[str]) -> str:
    more = (
        [f"…and {len(lines) - MOST_LINES} more."]
        if len(lines) > MOST_LINES + 1
        else lines[MOST_LINES:]
    )
    return "\n".join([*lines[:MOST_LINES], *more])


def _cells(row: Row) -> Cells:
    cells = [Cell(row.name if row.title.startswith(row.name) else row.title, bold=True)]
    for spec in row.figure_fields():
        value, grade = getattr(row, spec.key), row.grade_of(spec.key)
        text = "" if value is False else spec.text(value)
        cells.append(
            Cell(
                text,
                GRADE_TONES.get(grade, Tone.PLAIN),
                tip=text and f"{text}\n{grade.label}: {grade.meaning}",
            )
        )
    return cells


class NewRowDialog(Dialog):
    def __init__(self, editor: TableEditor, kind: type[Row], like: Row | None) -> None:
        super().__init__(editor, f"New row in {kind.TITLE}", "Add")
        self._editor, self._kind = editor, kind
        self.form = Form(kind)
        if like:
            self.form.show_values(dict(like))
        self.lay_out((scrolling(column(self.form, None)), 1))
        self.resize(540, min(self.form.sizeHint().height() + 110, 620))
        self.form.editors["name"].setFocus()
        self.form.editors["name"].selectAll()

    def submit(self) -> None:
        new = self._kind.checked(self.form.values())
        self._editor.desk.commit(lambda campaign: tables.add_row(campaign, new))
        self._editor.reveal(new)
