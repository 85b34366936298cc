"""The body figure, shaded by armour."""

from collections.abc import Mapping
from functools import cache

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QToolTip, QWidget

from byrnie.body_figure import HEIGHT, PARTS, WIDTH
from byrnie.ui.theme import font
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.numbers import terms_tip
from byrnie_rules.explained import Explained
from byrnie_rules.steel.body import Location

Armour = Mapping[Location, Explained]

FULLY_SHADED_AV = 6


@cache
def _polygons(location: Location) -> list[QPolygonF]:
    return [QPolygonF([QPointF(*at) for at in outline]) for outline in PARTS[location].outlines]


class BodyFigure(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.av: Armour = {}
        self.previewed: set[Location] = set()
        self.setAccessibleName("Armour by location")
        self.setMinimumSize(170, 200)

    def show_armour(self, av: Armour, trial: Armour | None = None) -> None:
        """With a trial, its values are shown, and those that it changes are marked."""
        self.av = trial or av
        self.previewed = {each for each in av if self.av[each].total != av[each].total}
        self.setAccessibleDescription(", ".join(f"{k.label} {v}" for k, v in self.av.items()))
        self.update()

    def _transform(self) -> QTransform:
        scale = min(self.width() / (WIDTH + 2), self.height() / (HEIGHT + 2))
        top = (self.height() - HEIGHT * scale) / 2
        return QTransform().translate(self.width() / 2, top).scale(scale, scale)

    def paintEvent(self, event: QPaintEvent) -> None:
        transform = self._transform()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for location, av in self.av.items():
                tone = Tone.WARNING if location in self.previewed else Tone.ACCENT
                strength = min(int(av), FULLY_SHADED_AV) / FULLY_SHADED_AV * 0.9
                painter.setPen(QPen(Tone.MUTED.colour, 1))
                painter.setBrush(tone.wash(max(strength, 0.12 * (location in self.previewed))))
                for polygon in _polygons(location):
                    painter.drawPolygon(transform.map(polygon))
                painter.setFont(font(1, bold=bool(av.total)))
                ink = Tone.PLAIN.colour if av.total else Tone.MUTED.colour
                painter.setPen(self.palette().base().color() if strength > 0.65 else ink)
                for centre in PARTS[location].centres:
                    box = QRectF(-20, -20, 40, 40).translated(transform.map(QPointF(*centre)))
                    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(av))

    def event(self, event: QEvent) -> bool:
        if not (event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent)):
            return super().event(event)
        at = self._transform().inverted()[0].map(QPointF(event.pos()))
        tips = (
            terms_tip(av)
            for location, av in self.av.items()
            if any(each.containsPoint(at, Qt.FillRule.OddEvenFill) for each in _polygons(location))
        )
        QToolTip.showText(event.globalPos(), next(tips, ""), self)
        return True
