"""Sending a PDF to the system's printer, a page at a time so that the window stays alive."""

import sys
import zlib
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, QRectF, QSize, QSizeF, QTemporaryDir, QTimer, Signal
from PySide6.QtGui import QImage, QPageRanges, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QWidget

from byrnie.files import safe_name
from byrnie.folders import campaigns_folder
from byrnie.printing.order import Paper
from byrnie.ui.paper.preview import opened
from byrnie.ui.widgets.dialog import ask_to_save
from byrnie_rules.errors import ByrnieError

_DOTS_AN_INCH, _POINTS_AN_INCH = 400, 72
# Printers are slow with transparency, and some print it black.
_OPAQUE = QImage.Format.Format_RGB32
# What Windows hands over for "Print to file", in place of a name.
_UNNAMED_FILE = "FILE:"
# Elsewhere, Qt sends the pages that a cancelled job has so far.
CAN_ABORT = sys.platform == "win32"
# "Open in Preview" opens the file as soon as the window's events run again.
OPENS_FILES_AT_ONCE = sys.platform == "darwin"
# Without one, the print dialog of these systems never opens, and Qt reports that as Cancel.
DIALOG_NEEDS_A_PRINTER = sys.platform in ("win32", "darwin")


def ask_for_printer(owner: QWidget, name: str, paper: Paper, pages: int) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if DIALOG_NEEDS_A_PRINTER and printer.outputFormat() is QPrinter.OutputFormat.PdfFormat:
        raise ByrnieError("No printer is set up on this computer. Add one, or use Save PDF.")
    printer.setDocName(name)
    sizes = QPageSize.PageSizeId
    printer.setPageSize(QPageSize(sizes.Letter if paper is Paper.LETTER else sizes.A4))
    dialog = QPrintDialog(printer, owner)
    dialog.setMinMax(1, pages)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    if printer.outputFileName() == _UNNAMED_FILE:
        suggested = campaigns_folder() / f"{safe_name(name)}.pdf"
        if not (path := ask_to_save(owner, "Print to file", "PDF documents (*.pdf)", suggested)):
            return None
        printer.setOutputFileName(str(path))
    if all(printer.pageRanges().contains(page + 1) for page in range(pages)):
        printer.setPageRanges(QPageRanges())
    return printer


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
        # Pages that are drawn but not yet sent, packed, since each is 60 MB.
        self._held: list[tuple[int, QSize, bytes]] = []
        self._next = QTimer(self, interval=0)
        self._next.timeout.connect(self._print_page)

    def start(self) -> None:
        self._printer.setFullPage(True)
        if not self._pages:
            self.ended.emit("The document has none of those pages.")
            return
        self._next.start()
        while self.file and OPENS_FILES_AT_ONCE and self._next.isActive():
            self._print_page()

    def close(self) -> None:
        """If it is not finished, this cancels it."""
        self._next.stop()
        if self._painter.isActive():
            self._printer.abort()
            self._painter.end()
        self._drafts.remove()
        self.deleteLater()

    def _print_page(self) -> None:
        page = self._pages[self._done]
        image = self._drawn(page)
        if not self.file and not CAN_ABORT:
            self._held.append((page, image.size(), zlib.compress(image.constBits(), 1)))
        elif not self._send(page, image):
            return
        self._done += 1
        self.progressed.emit(self._done, len(self._pages))
        if self._done == len(self._pages) and self._send_held():
            sent = self._painter.end()
            sent = sent and self._printer.printerState() is not QPrinter.PrinterState.Error
            self._end("" if sent else "The printer reported an error.")

    def _end(self, fault: str) -> None:
        self._next.stop()
        self.ended.emit(fault)

    def _drawn(self, page: int) -> QImage:
        size = self._document.pagePointSize(page) * (_DOTS_AN_INCH / _POINTS_AN_INCH)
        image = QImage(size.toSize(), _OPAQUE)
        image.fill("white")
        with QPainter(image) as painter:
            painter.drawImage(0, 0, self._document.render(page, image.size()))
        return image

    def _send_held(self) -> bool:
        """Now it is too late to cancel, so the window is painted but takes no clicks."""
        self._next.stop()
        for sent, (page, size, packed) in enumerate(self._held):
            self.progressed.emit(sent, len(self._held))
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            dots = zlib.decompress(packed)
            # A copy, since the printer may keep the image for longer than we keep its bytes.
            if not self._send(page, QImage(dots, size.width(), size.height(), _OPAQUE).copy()):
                return False
        return True

    def _send(self, page: int, image: QImage) -> bool:
        if self._painter.isActive():
            self._printer.newPage()
        elif not self._painter.begin(self._printer):
            self._end("The printer did not take the job. Is it switched on and set up?")
            return False
        self._painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self._painter.drawImage(self._place_of(page), image)
        return True

    def _place_of(self, page: int) -> QRectF:
        """At its true size, so that cards fit their sleeves, unless the paper is smaller."""
        points = self._document.pagePointSize(page)
        paper = self._printer.paperRect(QPrinter.Unit.DevicePixel)
        scale = min(
            self._printer.resolution() / _POINTS_AN_INCH,
            paper.width() / points.width(),
            paper.height() / points.height(),
        )
        place = QRectF(paper.topLeft(), QSizeF(points * scale))
        place.moveCenter(paper.center())
        return place
