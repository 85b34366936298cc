"""The Riddle of Steel's documents, as the rest of printing sees them."""

from byrnie.printing.game_paper import GamePaper
from byrnie.printing.steel.cards import BLANK_CARD, card
from byrnie.printing.steel.encounter import ENCOUNTER
from byrnie.printing.steel.one_page import one_page_sheet
from byrnie.printing.steel.overview import OVERVIEW
from byrnie.printing.steel.reference import reference
from byrnie.printing.steel.sheet import blank_sheet, character_sheet
from byrnie.printing.steel.topics import topics
from byrnie.printing.steel.worksheet import worksheet

PAPER = GamePaper(
    sheet=character_sheet,
    one_page_sheet=one_page_sheet,
    left_out_if_tight="the rows of dice",
    blank=blank_sheet,
    overview=OVERVIEW,
    card=card,
    blank_card=BLANK_CARD,
    worksheet=worksheet,
    reference=reference,
    topics=topics,
    encounter=ENCOUNTER,
)
