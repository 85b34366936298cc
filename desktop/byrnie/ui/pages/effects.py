"""In words, whose numbers differ between two states of a campaign."""

from collections.abc import Sequence

from byrnie.ui.widgets.text import shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.comparison import affected
from byrnie_rules.records import Character

MOST_COMPARED = 30
MOST_SHIFTS = 3
MOST_LINES, LONGEST_NAME = 4, 40


def compared(campaign: Campaign) -> list[Character]:
    """A large campaign is sampled, party first, to stay quick."""
    return campaign.living()[:MOST_COMPARED]


def whose_numbers(before: Campaign, after: Campaign) -> list[str]:
    """A line for each character."""
    living = before.living()
    lines = []
    for character, shifts in affected(before, after, living[:MOST_COMPARED]):
        more = f", and {len(shifts) - MOST_SHIFTS} more" if len(shifts) > MOST_SHIFTS else ""
        name = shortened(character.name, LONGEST_NAME)
        lines.append(f"{name}: {', '.join(map(str, shifts[:MOST_SHIFTS]))}{more}")
    if lines and len(living) > MOST_COMPARED:
        lines.append(f"(Only the first {MOST_COMPARED} of {len(living)} characters were compared.)")
    return lines


def few(lead: str, lines: Sequence[str]) -> str:
    """As many as a notice has room for."""
    if len(lines) > MOST_LINES + 1:
        lines = [*lines[:MOST_LINES], f"…and {len(lines) - MOST_LINES} more."]
    return "\n".join([lead, *lines])
