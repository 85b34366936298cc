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
    character_sheet,
    one_page_sheet,
    "the reminders of the rules",
    blank_sheet,
    OVERVIEW,
    card,
    BLANK_CARD,
    worksheet,
    reference,
    topics,
    ENCOUNTER,
)
