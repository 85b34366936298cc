"""The preview of an import: who and what comes in, and all that the files' readers have to say."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from byrnie.actions.merging import Choices, Merged, Outcome, Twins
from byrnie.actions.transfer import Plan, apply_import, plan_import
from byrnie.exchange.reading import Source
from byrnie.exchange.report import Fate, some
from byrnie.ui.desk import Desk
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput
from byrnie.ui.widgets.layout import Button, column, holding, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import Label, heading, hint, shortened
from byrnie_rules.errors import ByrnieError
from byrnie_rules.records import Character

# Wrapped rows are all measured at once, so thousands of them would stall the window.
MOST_REMARKS = 200

_OUTCOMES = {
    Outcome.ADDED: Cell("New", Tone.GOOD),
    Outcome.UPDATED: Cell("Update", Tone.ACCENT),
    Outcome.SAME: Cell("No change", Tone.MUTED),
}
_TONES = {
    Fate.LEFT: Tone.WARNING,
    Fate.KEPT: Tone.WARNING,
    Fate.ASSUMED: Tone.ACCENT,
    Fate.MATCHED: Tone.GOOD,
}


@contextmanager
def _busy() -> Iterator[None]:
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        yield
    finally:
        QApplication.restoreOverrideCursor()


class ImportDialog(Dialog):
    def __init__(self, desk: Desk, read: Callable[[], Sequence[Source]], again: str) -> None:
        super().__init__(desk, "Import", "Import")
        desk.finish_typing()
        self._desk, self._read = desk, read
        self._plan: Plan | None = None
        self.headline = Label(scale=1.15, bold=True, wrap=True)
        self.summary = hint()
        self.characters = Table("What comes in", ("Name", "Change", "In brief"), stretch=(2,))
        self.remarks = Table("Report", ("", ""), stretch=(1,), header=False, wrap=True)
        self.remarks.when_empty = "Everything was understood."
        self._known = Label(wrap=True)
        self.twins = ChoiceInput(
            "Characters who are here already",
            [("Update them", Twins.UPDATE), ("Add them a second time", Twins.ADD)],
        )
        self.twins.setMinimumContentsLength(18)
        self.take_rules = FlagInput("Also take the file's house rules, tables, realm and stash")
        self._twins_row = holding(row((self._known, 1), self.twins))
        self._preview = holding(
            column(
                (self.characters, 4),
                self._twins_row,
                self.take_rules,
                heading("Report"),
                (self.remarks, 3),
            )
        )
        self.again = Button(again, self._show_plan)
        self.buttons.addButton(self.again, QDialogButtonBox.ButtonRole.ResetRole)
        self.lay_out(column(self.headline, self.summary, gap=2), (self._preview, 1))
        self.twins.edited.connect(self._show_plan)
        self.take_rules.edited.connect(self._show_plan)
        self._show_plan()

    def _show_plan(self) -> None:
        had_plan, self._plan = self._plan is not None, None
        self.notice.clear()
        try:
            with _busy():
                choices = Choices(self.twins.value(), self.take_rules.value())
                self._plan = plan_import(self._desk.campaign, self._read(), choices)
        except ByrnieError as error:
            self.notice.complain(error)
            self.headline.say("Nothing was imported")
            self.summary.say(f"Mend what is named below, then choose {self.again.text()}.")
        self._preview.setVisible(self._plan is not None)
        self.ok.setEnabled(self._plan is not None and self._plan.changes_anything)
        if self._plan is None:
            self._body.adjustSize()
            self.resize(620, self.minimumSizeHint().height())
            self.again.setFocus()
            return
        self._fill(self._plan)
        if not had_plan:
            self.resize(860, 580)
            (self.ok if self.ok.isEnabled() else self.cancel).setFocus()

    def _fill(self, plan: Plan) -> None:
        self.headline.say(some([shortened(source.name) for source in plan.sources]))
        preview = f"If you choose Import: {plan.edit.report} Undo takes it all back."
        self.summary.say(preview if plan.changes_anything else plan.edit.report)
        merged = sorted(plan.merged, key=lambda each: each.outcome is Outcome.SAME)
        self.characters.show_rows(range(len(merged)), lambda place: _cells(plan, merged[place]))
        self._known.say(f"Here already: {some([shortened(name) for name in plan.known])}.")
        self._twins_row.setVisible(bool(plan.known))
        self.take_rules.setVisible(plan.other_rules)
        remarks: list[Cells] = [
            (Cell(fate.value, _TONES[fate]), line)
            for fate in Fate
            for line in plan.report.lines(fate)
        ]
        if (more := len(remarks) - MOST_REMARKS) > 1:
            rest = f"And {more:,} more. The command byrnie import --dry-run lists them all."
            remarks[MOST_REMARKS:] = [("", rest)]
        self.remarks.show_list(remarks)

    def submit(self) -> None:
        plan = self._plan
        if plan is None:
            return
        with _busy():
            self._desk.session.back_up("import")
            self._desk.commit(lambda campaign: apply_import(campaign, plan))
        changed = (each.record.id for each in plan.merged if each.outcome is not Outcome.SAME)
        if first := next(
            (key for key in changed if self._desk.campaign.find(Character, key)), None
        ):
            self._desk.show_character(first)


def _cells(plan: Plan, merged: Merged) -> Cells:
    record = merged.record
    if isinstance(record, Character):
        profile = plan.after.profile(record)
        numbers = ", ".join(f"{each.label} {each}" for each in profile.headline[:3])
        gear = ", ".join(item.title for item in plan.after.items(record.id))
        parts = (profile.in_brief, numbers, gear)
    else:
        parts = (record.TITLE, record.summary, "")
    return record.name, _OUTCOMES[merged.outcome], " · ".join(filter(None, parts))
