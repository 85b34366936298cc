"""The manual, offline, opened at the current page's topic."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextBlock, QTextCursor, QTextTable
from PySide6.QtWidgets import QDialog, QTextBrowser

from byrnie import __version__
from byrnie.ui.theme import Tone, font
from byrnie.ui.widgets.layout import row
from byrnie.ui.widgets.table import Table
from byrnie.ui.workspace import PAGE_TITLES
from byrnie_resources import ROOT
from byrnie_rules.wording import match_key

if TYPE_CHECKING:
    from byrnie.ui.window import MainWindow

START = "getting-started.md"
CHAPTERS = (
    *(START, "steel.md", "fantasy.md", "printing.md", "import-export.md", "files.md"),
    *("command-line.md", "architecture.md", "performance.md", "credits.md"),
)


def _text(chapter: str) -> str:
    return (ROOT / "docs" / chapter).read_text(encoding="utf-8")


def topic(game: str, page: str) -> tuple[str, str]:
    """The chapter and heading for a page: the game's own, if its chapter has one."""
    title = PAGE_TITLES[page]
    if page == "print":
        return "printing.md", ""
    own = f"{game}.md"
    return own if f"\n## {title}\n" in _text(own) else START, title


class Manual(QDialog):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self.setWindowTitle(f"Manual of Byrnie {__version__}")
        self.chapters = Table("Chapters", ["Chapter"], header=False)
        self.chapters.setFixedWidth(200)
        self.chapters.show_rows(
            CHAPTERS, lambda each: [_text(each).partition("\n")[0].lstrip("# ")]
        )
        self.text = QTextBrowser(openLinks=False)
        self.text.setAccessibleName("Manual")
        self.text.setFont(font(1.1))
        self.setLayout(row(self.chapters, (self.text, 1), margin=8))
        self.chapters.picked.connect(lambda: self.turn_to(self.chapters.key or START))
        self.text.anchorClicked.connect(self._follow)
        self.resize(1000, 660)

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


def show_manual(window: "MainWindow", chapter: str, heading: str = "") -> None:
    manual = window.findChild(Manual) or Manual(window)
    manual.show()
    manual.turn_to(chapter, heading)
    manual.raise_()
    manual.activateWindow()
    manual.text.setFocus()


def show_topic(window: "MainWindow") -> None:
    if workspace := window.workspace:
        show_manual(window, *topic(workspace.desk.campaign.game.key, workspace.key))
    else:
        show_manual(window, START)
