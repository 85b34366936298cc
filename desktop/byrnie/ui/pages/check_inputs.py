"""One check's inputs: who takes part, and the figures that follow, each open to change."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from byrnie.actions.check_setup import CheckSetup, Effect, Pick, Selection
from byrnie.ui.desk import Desk
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.editors import TicksInput
from byrnie.ui.widgets.form import Form
from byrnie.ui.widgets.inputs import ChoiceInput
from byrnie.ui.widgets.layout import Card, column
from byrnie.ui.widgets.text import Notice
from byrnie_rules.checks import Answer, Check
from byrnie_rules.errors import InputError
from byrnie_rules.fields import fields_of

MOST_IN_ONE_COLUMN = 5


class CheckInputs(QWidget):
    changed = Signal()

    def __init__(
        self, desk: Desk, check: Check[Any], setup: CheckSetup, picked: dict[str, Any]
    ) -> None:
        """`picked` is shared between the checks, so that the same people stay picked."""
        super().__init__()
        self._desk, self._check, self._setup, self._shared = desk, check, setup, picked
        self._selection = Selection(desk.campaign, {})
        self._filled: dict[str, Any] = {}
        self._layout = QFormLayout()
        self._layout.setVerticalSpacing(5)
        self.picks = {pick.key: self._add(pick) for pick in setup.picks}
        # An input that a pick sets is not asked for twice. The check's own come before shared ones.
        specs = [spec for spec in fields_of(check.given) if spec.key not in setup.sets]
        specs.sort(key=lambda spec: spec.attribute not in check.given.__annotations__)
        narrow = len(specs) <= MOST_IN_ONE_COLUMN or any(spec.many for spec in specs)
        self.form = Form(check.given, [spec.key for spec in specs], 1 if narrow else 2)
        self.form.edited.connect(self.changed)
        self.warnings = Notice()
        who = [Card("Who", self._layout)] if setup.picks else []
        self.setLayout(column(*who, self.warnings, Card("Figures", self.form)))

    def _add(self, pick: Pick) -> ChoiceInput | TicksInput:
        editor = TicksInput(pick.label, columns=1) if pick.many else ChoiceInput(pick.label)
        editor.edited.connect(lambda: self._on_pick(pick.key))
        self._layout.addRow(pick.label, editor)
        return editor

    def _on_pick(self, key: str) -> None:
        self._shared[key] = self.picks[key].value()
        self.refresh()

    def refresh(self) -> None:
        picked: dict[str, Any] = {}
        self._selection = Selection(self._desk.campaign, picked)
        for pick in self._setup.picks:
            editor, options = self.picks[pick.key], pick.options(self._selection)
            editor.offer(options)
            if pick.key in self._shared:
                editor.show_value(self._shared[pick.key])
            self._layout.setRowVisible(editor, bool(options))
            picked[pick.key] = editor.value()
        try:
            self._fill(dict(self._setup.fill(self._selection)))
            self.warnings.say(" ".join(self._setup.warnings(self._selection)), Tone.WARNING)
        except InputError as error:
            self.warnings.complain(error)
        self.changed.emit()

    def _fill(self, filled: dict[str, Any]) -> None:
        """Only what has changed at its source, so that the user's own figures stay."""
        self.form.show_values(
            {k: v for k, v in filled.items() if k not in self._filled or self._filled[k] != v}
        )
        self._filled = filled

    def given(self) -> Any:
        return self._check.given.checked(self._filled | self.form.values())

    def effect(self, given: Any, answer: Answer) -> Effect | None:
        return self._setup.effect(self._selection, given, answer)
