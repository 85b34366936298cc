"""The small editors that the page's lines are made of."""

from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent

from byrnie.actions.battlefield import Typed
from byrnie.ui.battle.form import BattleForm
from byrnie.ui.theme import font
from byrnie.ui.tokens import SMALL, SMALL_FACE, px
from byrnie.ui.widgets.face import face_picture
from byrnie.ui.widgets.inputs import FlagInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Button
from byrnie.ui.widgets.text import literal, plain_tip, shortened
from byrnie_rules.records import Character

LONGEST_NAME = 22


class EntryInput(LineInput):
    """It keeps Enter to itself, where the page would otherwise move on."""

    entered = Signal()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if is_enter(event):
            event.accept()
            self.entered.emit()


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TypedNumber(NumberInput):
    """Its text is entered as it stands, so that half a sum is kept too."""

    def __init__(self, name: str, high: int | None = None) -> None:
        super().__init__(name, 0, high, optional=True)
        self._shown = ""
        self.editingFinished.connect(self._enter_result)

    def show_typed(self, typed: Typed | None, usual: int = 0) -> None:
        """`usual` counts while nothing is typed."""
        follows = typed is None or (typed == "" and not self.hasFocus())
        self._shown = str(usual or "") if follows else str(typed)
        self.lineEdit().setPlaceholderText(str(usual))
        if self.text() != self._shown:
            self.lineEdit().setText(self._shown)

    def _enter_result(self) -> None:
        if self.text() != self._shown:
            self.edited.emit()


def number_for(
    form: BattleForm[Any], what: str, key: str, name: str, high: int | None = None
) -> TypedNumber:
    editor = TypedNumber(name, high)
    editor.edited.connect(lambda: form.enter_for(what, key, editor.text()))
    return editor


def remove_button(name: str) -> Button:
    button = Button("", picture="remove", quiet=True)
    button.setAccessibleName(name)
    button.setToolTip(plain_tip(name))
    button.setFixedWidth(button.sizeHint().height())
    return button


class FoughtTick(FlagInput):
    """A character's face and name, ticked if they fought."""

    def __init__(self, form: BattleForm[Any], who: str) -> None:
        super().__init__("Fought")
        self._form, self._who = form, who
        self.setIconSize(QSize(px(SMALL_FACE), px(SMALL_FACE)))
        self.edited.connect(lambda: form.enter_for("fought", who, self.value()))

    def refresh(self) -> None:
        who = self._form.campaign.get(Character, self._who)
        self.setAccessibleName(f"{who.name} fought")
        self.setText(literal(shortened(who.name, LONGEST_NAME)))
        self.setToolTip(plain_tip(who.name))
        self.setIcon(QIcon(face_picture(self._form.campaign, who, SMALL_FACE)))
        self.show_value(self._form.field.has_fought(who))


class FellTick(FlagInput):
    def __init__(self, form: BattleForm[Any], who: str) -> None:
        super().__init__("Fell", shown=False)
        self._form, self._who = form, who
        self.edited.connect(lambda: form.enter_for("fell", who, self.value()))

    def refresh(self) -> None:
        who = self._form.campaign.get(Character, self._who)
        self.setAccessibleName(f"{who.name} fell")
        self.setEnabled(self._form.field.has_fought(who))
        self.show_value(self._form.field.has_fallen(who))


class EveryoneTick(FlagInput):
    """The title of the column of those who fought."""

    def __init__(self, form: BattleForm[Any]) -> None:
        super().__init__("Everyone fought")
        self._form = form
        self.setText("Fought")
        self.setToolTip("Ticks or unticks everyone.")
        self.setFont(font(SMALL))
        self.edited.connect(self._tick_all)

    def refresh(self) -> None:
        self.show_value(len(self._form.field.fighters) == len(self._form.field.party))

    def _tick_all(self) -> None:
        self._form.enter(fought={each.id: self.value() for each in self._form.field.party})
