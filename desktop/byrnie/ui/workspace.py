"""An open campaign's pages, with their list and the roster on the left."""

from collections.abc import Mapping
from typing import cast

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QScrollArea,
    QStackedWidget,
    QWidget,
)

from byrnie.ui.desk import Desk
from byrnie.ui.games import lazily, ui_for
from byrnie.ui.page import MakePage, Page
from byrnie.ui.roster import Roster
from byrnie.ui.theme import Tone, list_icon, surface
from byrnie.ui.widgets.layout import PAGE_MARGIN, column, holding, row, see_through

PAGE_TITLES = {
    "character": "Character",
    "party": "Party",
    "after-battle": "After battle",
    "checks": "Checks",
    "march": "March",
    "print": "Print",
    "realm": "Realm",
    "catalogue": "Catalogue",
    "house-rules": "House rules",
}
_SHARED_PAGES: Mapping[str, MakePage] = {
    "character": lazily("character.page:CharacterPage"),
    "party": lazily("pages.party:PartyPage"),
    "checks": lazily("pages.checks:ChecksPage"),
    "print": lazily("paper.page:PrintPage"),
    "realm": lazily("pages.realm:RealmPage"),
    "catalogue": lazily("pages.catalogue:CataloguePage"),
    "house-rules": lazily("pages.house_rules:HouseRulesPage"),
}


class _PageStack(QStackedWidget):
    """It asks only for the least room that the shown page needs."""

    def minimumSizeHint(self) -> QSize:
        page = self.currentWidget()
        return page.minimumSizeHint() if page else QSize(0, 0)

    def heightForWidth(self, width: int) -> int:
        return self.minimumSizeHint().height()


class Workspace(QWidget):
    page_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._makers = {**_SHARED_PAGES, **ui_for(desk.campaign.game).pages}
        self.keys = [key for key in PAGE_TITLES if key in self._makers]
        self._pages: dict[str, Page] = {}
        self._stack = _PageStack()
        # On a small screen, or with large letters, a page scrolls and the window stays in view.
        self.page_area = QScrollArea(widgetResizable=True)
        self.page_area.setFrameShape(QFrame.Shape.NoFrame)
        self.page_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.page_area.setWidget(self._stack)
        self.page_list = self._page_list()
        self.roster = Roster(desk)
        width = self.fontMetrics().averageCharWidth() * 24 + 50
        self._side = holding(column(self.page_list, (self.roster, 1), margin=8), width)
        self.setLayout(row(self._side, (column(self.page_area, margin=PAGE_MARGIN), 1), gap=0))
        self.page_list.currentRowChanged.connect(lambda place: self._show(self.keys[place]))
        self.page_list.itemClicked.connect(lambda: self.page.enter())
        self.page_list.itemActivated.connect(lambda: self.page.enter())
        desk.wants_page.connect(self.go)

    def _page_list(self) -> QListWidget:
        pages = QListWidget()
        pages.setAccessibleName("Pages")
        pages.setFrameShape(QFrame.Shape.NoFrame)
        see_through(pages)
        pages.setIconSize(QSize(20, 20))
        height = max(self.fontMetrics().height() + 12, 27)
        for key in self.keys:
            item = QListWidgetItem(list_icon(key), f" {PAGE_TITLES[key]}", pages)
            item.setSizeHint(QSize(0, height))
        pages.setFixedHeight(height * len(self.keys) + 2)
        return pages

    @property
    def key(self) -> str:
        return self.keys[self.page_list.currentRow()]

    @property
    def page(self) -> Page:
        return cast(Page, self._stack.currentWidget())

    def go(self, key: str, reveal: object = None) -> None:
        self.page_list.setCurrentRow(self.keys.index(key) if key in self.keys else 0)
        if reveal is not None:
            self.page.catch_up()
            self.page.reveal(reveal)

    def _show(self, key: str) -> None:
        self.desk.finish_typing()
        if key not in self._pages:
            self._pages[key] = self._makers[key](self.desk)
            self._stack.addWidget(self._pages[key])
        self._stack.setCurrentWidget(self._pages[key])
        self.page_changed.emit()

    def close_pages(self) -> None:
        """A page that runs a job in the background stops it in its closeEvent."""
        for page in self._pages.values():
            page.close()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self._side.geometry()
        with QPainter(self) as painter:
            painter.fillRect(side, surface())
            painter.fillRect(side.right(), 0, 1, self.height(), Tone.PLAIN.wash(0.14))
