"""Basic Fantasy's documents, as the rest of printing sees them."""

from byrnie.printing.fantasy.cards import BLANK_CARD, card
from byrnie.printing.fantasy.encounter import ENCOUNTER
from byrnie.printing.fantasy.one_page import one_page_sheet
from byrnie.printing.fantasy.overview import OVERVIEW
from byrnie.printing.fantasy.reference import reference
from byrnie.printing.fantasy.sheet import blank_sheet, character_sheet
from byrnie.printing.fantasy.topics import topics
from byrnie.printing.fantasy.worksheet import worksheet
from byrnie.printing.game_paper import GamePaper

PAPER = GamePaper(
    sheet=character_sheet,
    one_page_sheet=one_page_sheet,
    left_out_if_tight="the reminders of the rules",
    blank=blank_sheet,
    overview=OVERVIEW,
    card=card,
    blank_card=BLANK_CARD,
    worksheet=worksheet,
    reference=reference,
    topics=topics,
    encounter=ENCOUNTER,
)
