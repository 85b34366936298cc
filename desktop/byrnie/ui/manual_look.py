"""A chapter of the manual in the window's type and colours."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QFontDatabase,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
    QTextTableCellFormat,
)

from byrnie.ui.theme import font, title_font
from byrnie.ui.tokens import (
    CAPITALS,
    FIGURE,
    GAP,
    LEAD,
    MANUAL_PICTURE,
    ROOMY,
    TIGHT,
    TITLE,
    Surface,
    Tone,
    px,
)
from byrnie_resources import ROOT

DOCS = ROOT / "docs"
_HEADING_SIZES = {1: TITLE, 2: FIGURE}


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def dress(document: QTextDocument, pixel_ratio: float) -> None:
    whole = QTextCursor(document)
    whole.beginEditBlock()
    document.setDocumentMargin(px(ROOMY))
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _rule(frame)
    for block in blocks_of(document):
        if level := block.blockFormat().headingLevel():
            _head(block, level)
        else:
            _shrink_code(block)
            _part(block)
            _fit_pictures(block, pixel_ratio)
    whole.endEditBlock()


def _restyle(block: QTextBlock, start: int, length: int, style: QTextCharFormat) -> None:
    cursor = QTextCursor(block)
    cursor.setPosition(block.position() + start)
    cursor.setPosition(block.position() + start + length, QTextCursor.MoveMode.KeepAnchor)
    cursor.setCharFormat(style)


def _head(heading: QTextBlock, level: int) -> None:
    spacing = heading.blockFormat()
    spacing.setTopMargin(px(ROOMY) if heading.position() else 0)
    spacing.setBottomMargin(px(GAP))
    QTextCursor(heading).setBlockFormat(spacing)
    style = QTextCharFormat()
    style.setFont(title_font(_HEADING_SIZES.get(level, LEAD)))
    style.setForeground((Tone.PLAIN if level == 1 else Tone.HEADING).colour)
    _restyle(heading, 0, heading.length() - 1, style)


def _part(block: QTextBlock) -> None:
    """A gap under a paragraph or a list. Items, cells and commands stay close."""
    cursor, spacing = QTextCursor(block), block.blockFormat()
    code = spacing.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    between_items = cursor.currentList() and block.next().textList()
    if not (code or between_items or cursor.currentTable()):
        spacing.setBottomMargin(px(GAP))
        cursor.setBlockFormat(spacing)


def _shrink_code(block: QTextBlock) -> None:
    """The system's fixed type runs larger than ours, and does not follow the text size."""
    fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    for run in block.textFormats():
        style = QTextCharFormat(run.format)
        if style.fontFixedPitch() or style.fontFamilies() == fixed.families():
            style.clearProperty(QTextFormat.Property.FontPointSize)
            style.setProperty(QTextFormat.Property.FontPixelSize, font(CAPITALS).pixelSize())
            _restyle(block, run.start, run.length, style)


def _fit_pictures(block: QTextBlock, pixel_ratio: float) -> None:
    """They are scaled here, since the document's own scaling is coarse."""
    for run in block.textFormats():
        if run.format.isImageFormat():
            style, width = run.format.toImageFormat(), px(MANUAL_PICTURE)
            picture = QImage(str(DOCS / style.name())).scaledToWidth(
                round(width * pixel_ratio), Qt.TransformationMode.SmoothTransformation
            )
            kind = QTextDocument.ResourceType.ImageResource
            block.document().addResource(kind, QUrl(style.name()), picture)
            style.setWidth(width)
            style.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
            _restyle(block, run.start, run.length, style)


def _rule(table: QTextTable) -> None:
    """With a line under each row, as the window's own tables have."""
    lines = table.format()
    lines.setBorderCollapse(True)
    lines.setBorder(0)
    lines.setCellPadding(px(TIGHT))
    lines.setTopMargin(px(GAP))
    lines.setBottomMargin(px(GAP))
    table.setFormat(lines)
    under = QTextTableCellFormat()
    under.setBottomBorder(1)
    under.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    under.setBottomBorderBrush(Surface.LINE.colour)
    under.setRightPadding(px(ROOMY))
    for down in range(table.rows()):
        for across in range(table.columns()):
            table.cellAt(down, across).setFormat(under)
