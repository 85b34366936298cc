"""The real PDF on screen."""

from PySide6.QtCore import QBuffer, QByteArray, QMargins, QObject, QPointF, Signal
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QFrame


def opened(data: bytes, parent: QObject) -> QPdfDocument:
    document = QPdfDocument(parent)
    buffer = QBuffer(document)
    buffer.setData(QByteArray(data))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(buffer)
    return document


class Preview(QPdfView):
    turned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._shown: QPdfDocument | None = None
        self.setAccessibleName("Preview")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setPageMode(QPdfView.PageMode.MultiPage)
        self.setZoomMode(QPdfView.ZoomMode.FitToWidth)
        self.setDocumentMargins(QMargins(12, 12, 12, 12))
        self.setPageSpacing(12)
        self.pageNavigator().currentPageChanged.connect(self.turned)

    def turn_to(self, page: int) -> None:
        self.pageNavigator().jump(page, QPointF())

    def show_pdf(self, data: bytes, from_the_top: bool) -> None:
        scrolled = 0 if from_the_top else self.verticalScrollBar().value()
        self._replace(opened(data, self))
        self.verticalScrollBar().setValue(scrolled)

    def clear(self) -> None:
        self._replace(QPdfDocument(self))

    def _replace(self, document: QPdfDocument) -> None:
        old, self._shown = self._shown, document
        self.setDocument(document)
        if old:
            old.deleteLater()
