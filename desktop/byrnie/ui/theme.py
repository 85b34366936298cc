"""Light and dark, the few colours that carry meaning, and the icons."""

from enum import Enum
from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from byrnie_resources import ROOT
from byrnie_rules.model import Choice

Role = QPalette.ColorRole


class Theme(Choice):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Tone(Enum):
    """A colour on light and on dark. It always comes with a word or a mark."""

    PLAIN = ("", "")
    MUTED = ("#5d6773", "#a3adb8")
    GOOD = ("#1f7040", "#6fcf97")
    WARNING = ("#8f5600", "#f0b458")
    BAD = ("#b3261e", "#ff8f87")
    ACCENT = ("#2c5f94", "#86b7ea")

    @property
    def colour(self) -> QColor:
        if self is Tone.PLAIN:
            return QApplication.palette().color(Role.Text)
        return QColor(self.value[is_dark()])

    def wash(self, strength: float = 0.12) -> QColor:
        """The colour, faint enough to stand behind text."""
        colour = self.colour
        colour.setAlphaF(strength)
        return colour


_COLOURS = {
    Role.Window: ("#f1f2f4", "#2b2f35"),
    Role.Base: ("#ffffff", "#1d2024"),
    Role.AlternateBase: ("#f6f7f9", "#23272c"),
    Role.Button: ("#f4f5f7", "#39404a"),
    Role.ToolTipBase: ("#ffffff", "#39404a"),
    Role.Highlight: ("#336699", "#3d6fa3"),
    Role.Accent: ("#336699", "#5b93cc"),
    Role.HighlightedText: ("#ffffff", "#ffffff"),
    Role.PlaceholderText: ("#747d88", "#939da9"),
    Role.Link: Tone.ACCENT.value,
} | dict.fromkeys(
    (Role.WindowText, Role.Text, Role.ButtonText, Role.ToolTipText), ("#1b1f24", "#e6e9ed")
)


def is_dark() -> bool:
    return QApplication.palette().color(Role.Window).lightness() < 128


def surface() -> QColor:
    """For cards. In the dark, inputs have no visible outline, so they need a lighter ground."""
    palette = QApplication.palette()
    return palette.color(Role.Window).lighter(125) if is_dark() else palette.color(Role.Base)


@cache
def _system_style() -> str:
    return QApplication.style().name()


def apply_theme(theme: Theme) -> None:
    # Native styles ignore a palette of ours, so a chosen theme needs Fusion.
    system_style = _system_style()
    style = system_style if theme is Theme.SYSTEM else "fusion"
    if QApplication.style().name() != style:
        QApplication.setStyle(style)
    QApplication.setPalette(QPalette() if theme is Theme.SYSTEM else _palette(theme is Theme.DARK))
    if style == "fusion" and is_dark():
        from byrnie.ui.dark_style import DarkFusion

        QApplication.setStyle(DarkFusion())


def _palette(dark: bool) -> QPalette:
    palette = QPalette(QColor(_COLOURS[Role.Button][dark]), QColor(_COLOURS[Role.Window][dark]))
    for role, colours in _COLOURS.items():
        palette.setColor(role, QColor(colours[dark]))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(("#9aa1aa", "#77808b")[dark]))
    return palette


def font(scale: float = 1, bold: bool = False) -> QFont:
    """Sizes follow the system's own font size."""
    sized = QApplication.font()
    sized.setPointSizeF(sized.pointSizeF() * scale)
    sized.setBold(bold)
    return sized


@cache
def icon(name: str) -> QIcon:
    return QIcon(str(ROOT / "icons" / f"{name}.svg"))


def list_icon(name: str) -> QIcon:
    """White where its row is selected, since grey is lost on the highlight."""
    grey = icon(name).pixmap(QSize(20, 20), QApplication.primaryScreen().devicePixelRatio())
    both, white = QIcon(grey), grey.copy()
    with QPainter(white) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(white.rect(), Qt.GlobalColor.white)
    both.addPixmap(white, QIcon.Mode.Selected)
    return both
