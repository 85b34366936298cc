"""Chances as upright columns, each under its percentage."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from byrnie.ui.painting import paint_box
from byrnie.ui.theme import font
from byrnie.ui.tokens import FIELD_WIDTH, HAIR, SMALL, TIGHT, Tone, px
from byrnie.ui.widgets.odds import Chance, OddsView

WIDEST_COLUMN = FIELD_WIDTH // 3


def _whole_percent(chance: Fraction) -> str:
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else f"{float(chance):.0%}"


def _gathered(chances: Sequence[Chance], most: int) -> Sequence[Chance]:
    """A run of numbers that is too long, with its unlikely ends gathered."""
    shown, low, high = list(chances), "", ""
    while len(shown) > most:
        if shown[0].chance + shown[1].chance < shown[-1].chance + shown[-2].chance:
            low, shown[:2] = "≤", [_joined(shown[1], shown[0])]
        else:
            high, shown[-2:] = "≥", [_joined(shown[-2], shown[-1])]
    for end, mark in ((0, low), (-1, high)):
        if mark:
            shown[end] = Chance(mark + shown[end].label, shown[end].chance, shown[end].tone)
    return shown


def _joined(kept: Chance, other: Chance) -> Chance:
    return Chance(kept.label, kept.chance + other.chance, kept.tone)


class OddsColumns(OddsView):
    def __init__(self) -> None:
        super().__init__()
        self._numbers = False
        self.setAccessibleName("Chart")
        self.setFont(font(SMALL))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_columns(self, chances: Sequence[Chance], numbers: bool) -> None:
        """With `numbers`, they are the rising results of one roll, whose ends can be gathered."""
        self._numbers = numbers
        self.show_odds(chances)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(FIELD_WIDTH), self.fontMetrics().height() * 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, line = self.fontMetrics(), self.fontMetrics().height()
        most = max(self.width() // (metrics.horizontalAdvance("99%") + px(TIGHT) * 2), 3)
        shown = _gathered(self.chances, most) if self._numbers else self.chances
        if not shown:
            return
        width = min(self.width() / len(shown), px(WIDEST_COLUMN))
        left, floor = (self.width() - width * len(shown)) / 2, self.height() - line
        tallest = max(each.chance for each in shown) or 1
        with QPainter(self) as painter:
            for place, each in enumerate(shown):
                height = max((floor - line) * float(each.chance / tallest), px(HAIR))
                box = QRectF(left + place * width, floor - height, width, height)
                inset = px(HAIR) * 1.5
                paint_box(
                    painter, box.adjusted(inset, 0, -inset, 0), each.tone.wash(0.75), radius=TIGHT
                )
                above = QRectF(box.left(), box.top() - line, width, line)
                centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.setPen(Tone.MUTED.colour)
                painter.drawText(above, centred, _whole_percent(each.chance))
                painter.setPen(Tone.PLAIN.colour)
                painter.drawText(QRectF(box.left(), floor, width, line), centred, each.label)
