"""A character's portrait, and the button that changes it."""

from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPixmap
from PySide6.QtWidgets import QMenu, QPushButton

from byrnie.ui.desk import Desk
from byrnie.ui.theme import icon
from byrnie.ui.widgets.dialog import ask_to_open
from byrnie.ui.widgets.layout import paint_card

SIZE = 92


class Portrait(QPushButton):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._hash: str | None = None
        self.picture = QPixmap()
        self.setFixedSize(SIZE, SIZE)
        self.setAccessibleName("Portrait")
        self.setToolTip("Choose or remove the portrait")
        menu = QMenu(self)
        menu.addAction("Choose a picture…", self.choose)
        self._remove = menu.addAction("Remove the portrait", lambda: self._set(None))
        self.setMenu(menu)

    def show_portrait(self, picture_hash: str | None) -> None:
        self._remove.setEnabled(picture_hash is not None)
        if picture_hash != self._hash:
            self._hash, self.picture = picture_hash, QPixmap()
            if picture_hash and (data := self._desk.campaign.picture(picture_hash)):
                self.picture.loadFromData(data)
            self.update()

    def choose(self) -> None:
        kinds = "Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"
        if path := ask_to_open(self, "Choose a portrait", kinds):
            self._set(path)

    def _set(self, path: Path | None) -> None:
        # Imported here because it brings in Pillow.
        from byrnie.actions.portraits import set_portrait

        if self._desk.character_id:
            self._desk.do(set_portrait, self._desk.character_id, path)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_card(self, painter)
            if self.picture.isNull():
                painter.setOpacity(0.5)
                icon("character").paint(painter, self.rect().adjusted(24, 24, -24, -24))
                return
            frame, clip = QRectF(self.rect()).adjusted(1, 1, -1, -1), QPainterPath()
            clip.addRoundedRect(frame, 5, 5)
            painter.setClipPath(clip)
            side = round(SIZE * self.devicePixelRatioF())
            scaled = self.picture.scaled(
                side,
                side,
                Qt.AspectRatioMode.KeepAspectRatioByExpanding,
                Qt.TransformationMode.SmoothTransformation,
            )
            # A face is usually near the top of a tall picture.
            part = QRectF((scaled.width() - side) / 2, (scaled.height() - side) / 4, side, side)
            painter.drawPixmap(frame, scaled, part)
