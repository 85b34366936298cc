"""The Riddle of Steel's documents, as the rest of printing sees them."""

from byrnie.printing.games import GamePaper
from byrnie.printing.steel.sheet import blank_sheet, character_sheet

PAPER = GamePaper(character_sheet, blank_sheet)
