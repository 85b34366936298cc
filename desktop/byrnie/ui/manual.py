"""The manual, offline, opened at the current page's topic."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from byrnie import __version__
from byrnie.ui.tokens import FIELD_WIDTH, GAP, Tone, px
from byrnie.ui.widgets.layout import row
from byrnie.ui.widgets.table import Table
from byrnie_resources import ROOT
from byrnie_rules.wording import match_key

START = "getting-started.md"
CHAPTERS = (
    *(START, "steel.md", "fantasy.md", "foes.md", "trade.md", "printing.md"),
    *("import-export.md", "files.md"),
    *("simulation.md", "command-line.md", "architecture.md", "performance.md", "credits.md"),
)

# By a page's title. Without a page, the manual opens at its start.
_OWN_CHAPTERS = {"": START, "Print": "printing.md"}


def _text(chapter: str) -> str:
    return (ROOT / "docs" / chapter).read_text(encoding="utf-8")


def topic(game: str, title: str) -> tuple[str, str]:
    """The chapter and heading for a page: the game's own, if its chapter has one."""
    if title in _OWN_CHAPTERS:
        return _OWN_CHAPTERS[title], ""
    own = f"{game}.md"
    return own if f"\n## {title}\n" in _text(own) else START, title


class Manual(QDialog):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(f"Manual of Byrnie {__version__}")
        self.chapters = Table("Chapters", ["Chapter"], header=False)
        self.chapters.setFixedWidth(px(FIELD_WIDTH))
        self.chapters.show_rows(
            CHAPTERS, lambda each: [_text(each).partition("\n")[0].lstrip("# ")]
        )
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Manual")
        self.setLayout(row(self.chapters, (self.text, 1), margin=GAP))
        self.chapters.picked.connect(lambda: self.turn_to(self.chapters.key or START))
        self.text.anchorClicked.connect(self._follow)
        self.resize(px(1000), px(660))

    def turn_to(self, chapter: str, heading: str = "") -> None:
        self.chapters.select(chapter)
        self.text.setMarkdown(_text(chapter))
        document = self.text.document()
        document.setDocumentMargin(18)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _rule(frame)
        target = document.begin()
        block = document.begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                _space(block)
                target = (
                    block if heading and match_key(block.text()) == match_key(heading) else target
                )
            block = block.next()
        self.text.setTextCursor(QTextCursor(target))
        top = document.documentLayout().blockBoundingRect(target).top()
        self.text.verticalScrollBar().setValue(int(top) - 12 if target.position() else 0)

    def _follow(self, link: QUrl) -> None:
        chapter = link.fileName() or self.chapters.key
        if chapter in CHAPTERS:
            self.turn_to(chapter, link.fragment())


def _space(heading: QTextBlock) -> None:
    spacing = heading.blockFormat()
    spacing.setTopMargin(18 if heading.position() else 0)
    spacing.setBottomMargin(6)
    QTextCursor(heading).setBlockFormat(spacing)


def _rule(table: QTextTable) -> None:
    lines = table.format()
    lines.setBorderCollapse(True)
    lines.setBorder(1)
    lines.setBorderBrush(Tone.PLAIN.wash(0.25))
    lines.setCellPadding(5)
    lines.setTopMargin(6)
    lines.setBottomMargin(10)
    table.setFormat(lines)


def show_manual(window: QWidget, chapter: str, heading: str = "") -> None:
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.turn_to(chapter, heading)
    manual.raise_()
    manual.activateWindow()
    manual.text.setFocus()
