"""Draw the SVG icon as the files that Windows and macOS take. build.py runs this."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

SIDE = 1024


def draw_icons(svg: Path, folder: Path) -> None:
    drawn = QImage(SIDE, SIDE, QImage.Format.Format_RGBA8888)
    drawn.fill(0)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(svg)).render(painter)
    picture = Image.frombytes("RGBA", (SIDE, SIDE), bytes(drawn.constBits()))
    for suffix in ("ico", "icns"):
        picture.save(folder / f"byrnie.{suffix}")


if __name__ == "__main__":
    draw_icons(Path(sys.argv[1]), Path(sys.argv[2]))
