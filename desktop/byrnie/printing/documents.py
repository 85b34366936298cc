"""From an order to its PDF."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from hashlib import sha256

from byrnie.printing.cards import Card, card_pages
from byrnie.printing.chronicle import chronicle
from byrnie.printing.flow import Content, Page
from byrnie.printing.games import paper_for
from byrnie.printing.house_rules import house_rules
from byrnie.printing.marks import Box, Picture, Span
from byrnie.printing.order import Document, Order, Paper, Progress
from byrnie.printing.overview import overview
from byrnie.printing.pdf import ONE_AT_A_TIME, Part, Printout, flowed, framed, render
from byrnie.printing.realm import realm
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.realm import Place, Ruler
from byrnie_rules.records import Character, Side
from byrnie_rules.tables import Row


def make(
    campaign: Campaign, order: Order, removed: Sequence[Row], progress: Progress
) -> tuple[Printout, dict[str, str]]:
    """The document, and the fingerprint of each character whose sheet is in it.

    `removed` are the shipped rows that the campaign does without.
    """
    maker = _Parts(campaign, order, removed)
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
    def __init__(self, campaign: Campaign, order: Order, removed: Sequence[Row]) -> None:
        self._campaign, self._order, self._removed = campaign, order, removed
        self._game = paper_for(campaign.game)
        self._chosen = order.chosen(campaign)
        self.fingerprints: dict[str, str] = {}

    def of(self, document: Document) -> list[Part]:
        campaign, game, gm = self._campaign, self._game, self._order.gm
        match document:
            case Document.PACK:
                return self._pack()
            case Document.SHEETS:
                return [self._sheet(each) for each in self._chosen]
            case Document.CARDS:
                return [Part((document.label,), self._cards, self._order.document is Document.PACK)]
            case Document.PARTY:
                content = partial(overview, campaign, game.overview, self._chosen, gm)
                gm = gm or any(each.side is not Side.PARTY for each in self._chosen)
            case Document.REALM:
                content = partial(realm, campaign, gm)
            case Document.RECAP | Document.CHRONICLE:
                content = partial(chronicle, campaign, gm, document is Document.CHRONICLE)
            case Document.WORKSHEET:
                content, gm = partial(game.worksheet, campaign, self._fighters()), False
            case Document.HOUSE_RULES:
                topics = game.topics(campaign.rules)
                content, gm = partial(house_rules, campaign, topics, self._removed), False
            case Document.REFERENCE:
                content, gm = partial(game.reference, campaign), False
            case Document.BLANK:
                content, gm = partial(game.blank, campaign), False
        return [self._part(document.label, content, gm)]

    def _pack(self) -> list[Part]:
        sheets = self.of(Document.SHEETS)
        parts = [each._replace(path=(Document.SHEETS.label, *each.path)) for each in sheets]
        wanted = {
            Document.PARTY: self._chosen,
            Document.WORKSHEET: True,
            Document.REFERENCE: True,
            Document.HOUSE_RULES: True,
            Document.REALM: [*self._campaign.all(Ruler), *self._campaign.all(Place)],
            Document.CARDS: self._carded,
        }
        return parts + [part for each, has in wanted.items() if has for part in self.of(each)]

    def _fighters(self) -> list[Character]:
        """In the order of the After battle page, whatever order they were named in."""
        chosen = {each.id for each in self._chosen}
        party = {each.id for each in self._campaign.party(Character)}
        among = chosen & party if self._order.document is Document.PACK else chosen
        return [each for each in self._campaign.roster() if each.id in among]

    @cached_property
    def _carded(self) -> list[tuple[Card, str]]:
        """Each card with its holder's name. The stash comes with the whole party."""
        holders: list[tuple[str | None, str]] = [(each.id, each.name) for each in self._chosen]
        if self._order.characters is None:
            holders.append((None, "The party's stash"))
        cards = (
            (self._game.card(self._campaign, item), name)
            for holder, name in holders
            for item in self._campaign.items(holder)
        )
        return [(card, name) for card, name in cards if card]

    def _cards(self, paper: Paper) -> list[Page]:
        return card_pages(self._carded, self._game.blank_card, paper)

    def _sheet(self, character: Character) -> Part:
        gm = self._order.gm

        def pages(paper: Paper) -> list[Page]:
            flow = flowed(self._game.sheet(self._campaign, character, gm), paper)
            self.fingerprints[character.id] = _fingerprint(flow, paper)
            source = self._source(gm or character.side is not Side.PARTY)
            return framed(flow, paper, character.name, source)

        return Part((character.name,), pages)

    def _part(self, title: str, content: Callable[[], Content], gm: bool) -> Part:
        source = self._source(gm)
        return Part((title,), lambda paper: framed(flowed(content(), paper), paper, title, source))

    def _source(self, gm: bool) -> str:
        details = self._campaign.details
        return " · ".join(
            filter(None, ("GM's copy" if gm else "", details.name, self._campaign.date))
        )
