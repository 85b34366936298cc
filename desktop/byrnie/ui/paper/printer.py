"""Sending a PDF to the system's printer, a page at a time so that the window stays alive."""

from pathlib import Path

from PySide6.QtCore import QObject, QRectF, QSizeF, QTemporaryDir, QTimer, Signal
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from byrnie.printing.order import Paper
from byrnie.ui.paper.preview import opened

_DOTS_AN_INCH, _POINTS_AN_INCH = 400, 72


def ask_for_printer(owner: QWidget, name: str, paper: Paper, pages: int) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(name)
    sizes = QPageSize.PageSizeId
    printer.setPageSize(QPageSize(sizes.Letter if paper is Paper.LETTER else sizes.A4))
    dialog = QPrintDialog(printer, owner)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    return printer if accepted else None


def wanted_pages(printer: QPrinter, pages: int) -> list[int]:
    """Counted from 0, in the order and as often as the printer needs them."""
    ranges = printer.pageRanges()
    wanted = [page for page in range(pages) if ranges.isEmpty() or ranges.contains(page + 1)]
    if printer.pageOrder() is QPrinter.PageOrder.LastPageFirst:
        wanted.reverse()
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    if printer.collateCopies():
        return wanted * copies
    return [page for page in wanted for _ in range(copies)]


class Spool(QObject):
    progressed = Signal(int, int)
    # With why it failed, or with nothing.
    ended = Signal(str)

    def __init__(self, data: bytes, printer: QPrinter, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._printer = opened(data, self), printer
        self._pages, self._done = wanted_pages(printer, self._document.pageCount()), 0
        self.is_whole = len(set(self._pages)) == self._document.pageCount()
        # A job for a file goes to a draft first, so that cancelling leaves that file alone.
        self.file = Path(printer.outputFileName()) if printer.outputFileName() else None
        self._drafts = QTemporaryDir()
        self.draft = Path(self._drafts.filePath("draft.pdf"))
        if self.file:
            printer.setOutputFileName(str(self.draft))
        self._painter = QPainter()
        self._next = QTimer(self, interval=0)
        self._next.timeout.connect(self._print_page)

    def start(self) -> None:
        self._printer.setFullPage(True)
        if not self._pages:
            self.ended.emit("The document has none of those pages.")
        elif self._painter.begin(self._printer):
            self._next.start()
        else:
            self.ended.emit("The printer did not take the job. Is it switched on and set up?")

    def close(self) -> None:
        """If it is not finished, this cancels it."""
        self._next.stop()
        if self._painter.isActive():
            self._printer.abort()
            self._painter.end()
        self._drafts.remove()
        self.deleteLater()

    def _print_page(self) -> None:
        if self._done:
            self._printer.newPage()
        self._paint(self._pages[self._done])
        self._done += 1
        self.progressed.emit(self._done, len(self._pages))
        if self._done == len(self._pages):
            self._next.stop()
            sent = self._painter.end()
            sent = sent and self._printer.printerState() is not QPrinter.PrinterState.Error
            self.ended.emit("" if sent else "The printer reported an error.")

    def _paint(self, page: int) -> None:
        """At its true size, so that cards fit their sleeves, unless the paper is smaller."""
        points = self._document.pagePointSize(page)
        paper = self._printer.paperRect(QPrinter.Unit.DevicePixel)
        scale = min(
            self._printer.resolution() / _POINTS_AN_INCH,
            paper.width() / points.width(),
            paper.height() / points.height(),
        )
        target = QRectF(paper.topLeft(), QSizeF(points * scale))
        target.moveCenter(paper.center())
        drawn = self._document.render(page, (points * (_DOTS_AN_INCH / _POINTS_AN_INCH)).toSize())
        # Printers are slow with transparency, and some print it black.
        image = QImage(drawn.size(), QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            painter.drawImage(0, 0, drawn)
        self._painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self._painter.drawImage(target, image)
