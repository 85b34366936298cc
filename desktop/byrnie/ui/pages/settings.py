"""The house-rule settings, each with its explanation, its default and whom it would change."""

from typing import Any

from byrnie.actions.campaigns import edit_details
from byrnie.actions.tables import change_settings
from byrnie.ui.desk import Action, Desk
from byrnie.ui.page import View
from byrnie.ui.pages.effects import compared, whose_numbers
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.editors import editor_for
from byrnie.ui.widgets.form import StoredForm, bind, show_stored
from byrnie.ui.widgets.inputs import ChoiceInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.text import Label, hint
from byrnie_rules.comparison import settings_in_use
from byrnie_rules.errors import InputError
from byrnie_rules.fields import FieldSpec, Shape, fields_of
from byrnie_rules.records import Details


class SettingsView(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._specs = fields_of(desk.campaign.game.settings)
        self.details = StoredForm(desk, Details, edit_details, ["name"])
        self.editors: dict[str, Any] = {}
        self.resets: dict[str, Button] = {}
        self.effects: dict[str, Label] = {}
        cards = [self._card(spec) for spec in self._specs]
        self._scroll = scrolling(column(self.details, *cards, None))
        self.setLayout(column(self._scroll))

    def _card(self, spec: FieldSpec) -> Card:
        flag = spec.shape is Shape.FLAG
        editor = (
            ChoiceInput(spec.label, [("No", False), ("Yes", True)]) if flag else editor_for(spec)
        )
        self.editors[spec.key] = editor
        bind(self.desk, editor, lambda value: _changing(spec.key, value))
        self.resets[spec.key] = Button(
            "Reset", lambda: self.desk.do(_changing(spec.key, spec.default))
        )
        self.resets[spec.key].setAccessibleName(f"Reset {spec.label}")
        self.effects[spec.key] = Label(tone=Tone.ACCENT, wrap=True)
        default = Label(f"Default: {spec.text(spec.default)}", Tone.MUTED)
        return Card(
            spec.label,
            hint(spec.help),
            self.effects[spec.key],
            beside=row(editor, default, self.resets[spec.key], gap=12),
        )

    def reveal(self, key: str) -> None:
        self.editors[key].setFocus()
        self._scroll.ensureWidgetVisible(self.editors[key])

    def refresh(self) -> None:
        settings = self.campaign.rules.settings
        self.details.show_stored(self.campaign.details)
        in_use = settings_in_use(self.campaign, compared(self.campaign))
        for spec in self._specs:
            value = getattr(settings, spec.attribute)
            show_stored(self.desk, self.editors[spec.key], value)
            self.resets[spec.key].setEnabled(value != spec.default)
            effect = self._effect(spec, value) if spec.attribute in in_use else ""
            self.effects[spec.key].say(
                effect or "No number on anyone's sheet would change.",
                Tone.ACCENT if effect else Tone.MUTED,
            )

    def _effect(self, spec: FieldSpec, value: Any) -> str:
        """What the nearest other value would do."""
        for other in _others(spec, value):
            try:
                rules = self.campaign.rules.with_settings({spec.key: other})
            except InputError:
                continue
            lines = whose_numbers(self.campaign, self.campaign.under(rules))
            return (
                "\n".join([f"Set to {spec.text(other)}, it would change:", *lines]) if lines else ""
            )
        return ""


def _changing(key: str, value: Any) -> Action:
    return lambda campaign: change_settings(campaign, **{key: value})


def _others(spec: FieldSpec, value: Any) -> list[Any]:
    if value != spec.default:
        return [spec.default]
    if spec.shape is Shape.FLAG:
        return [not value]
    if spec.shape in (Shape.WHOLE, Shape.NUMBER):
        return [value + 1, value - 1]
    return [choice for choice in spec.choices if choice != value]
