"""From an order to its PDF."""

from collections.abc import Callable
from functools import partial
from hashlib import sha256

from byrnie.printing.flow import Content, Page
from byrnie.printing.games import paper_for
from byrnie.printing.marks import Box, Picture, Span
from byrnie.printing.order import Document, Order, Paper
from byrnie.printing.pdf import ONE_AT_A_TIME, Part, Printout, Progress, flowed, framed, render
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.records import Character, Side


def make(campaign: Campaign, order: Order, progress: Progress) -> tuple[Printout, dict[str, str]]:
    """The document, and the fingerprint of each character whose sheet is in it."""
    maker = _Parts(campaign, order)
    parts = maker.of(order.document)
    if not parts:
        raise InputError("There is nobody to print a sheet for. A blank sheet needs nobody.")
    title = f"{campaign.details.name}: {order.document.label}"
    return render(parts, order.paper, title, progress), maker.fingerprints


def looks_the_same(campaign: Campaign, character: Character, gm: bool, fingerprint: str) -> bool:
    """Whether their sheet would show just what it showed when this fingerprint was taken."""
    content = paper_for(campaign.game).sheet(campaign, character, gm)
    with ONE_AT_A_TIME:
        papers = (paper for paper in Paper if fingerprint.startswith(paper.value))
        return any(_fingerprint(flowed(content, paper), paper) == fingerprint for paper in papers)


def _fingerprint(pages: list[Page], paper: Paper) -> str:
    shown = []
    for _, _, mark in (placed for page in pages for placed in page):
        if isinstance(mark, Span):
            shown.append(mark.text)
        elif isinstance(mark, Box):
            shown.append(f"{mark.label.text if mark.label else ''}{mark.crossed}{mark.fill}")
        elif isinstance(mark, Picture):
            shown.append(sha256(mark.data).hexdigest())
    digest = sha256("\n".join(shown).encode(errors="replace")).hexdigest()
    return f"{paper.value} {digest[:16]}"


class _Parts:
    def __init__(self, campaign: Campaign, order: Order) -> None:
        self._campaign, self._order = campaign, order
        self._game = paper_for(campaign.game)
        self._chosen = order.chosen(campaign)
        self.fingerprints: dict[str, str] = {}

    def of(self, document: Document) -> list[Part]:
        if document is Document.SHEETS:
            return [self._sheet(each) for each in self._chosen]
        return [self._part((document.label,), partial(self._game.blank, self._campaign))]

    def _sheet(self, character: Character) -> Part:
        gm = self._order.gm

        def pages(paper: Paper) -> list[Page]:
            flow = flowed(self._game.sheet(self._campaign, character, gm), paper)
            self.fingerprints[character.id] = _fingerprint(flow, paper)
            source = self._source(gm or character.side is not Side.PARTY)
            return framed(flow, paper, character.name, source)

        return Part((character.name,), pages)

    def _part(
        self, path: tuple[str, ...], content: Callable[[], Content], gm: bool = False
    ) -> Part:
        source = self._source(gm)
        return Part(path, lambda paper: framed(flowed(content(), paper), paper, path[-1], source))

    def _source(self, gm: bool) -> str:
        details = self._campaign.details
        return " · ".join(filter(None, ("GM's copy" if gm else "", details.name, details.date)))
