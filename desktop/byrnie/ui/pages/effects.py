"""In words, whose numbers differ between two states of a campaign."""

from byrnie.ui.widgets.text import shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.comparison import affected

MOST_COMPARED = 60
MOST_SHIFTS = 3


def whose_numbers(before: Campaign, after: Campaign) -> list[str]:
    """A line for each character. A large campaign is sampled, party first, to stay quick."""
    living = [each for each in before.roster() if not each.fallen]
    lines = []
    for character, shifts in affected(before, after, living[:MOST_COMPARED]):
        more = f", and {len(shifts) - MOST_SHIFTS} more" if len(shifts) > MOST_SHIFTS else ""
        lines.append(
            f"{shortened(character.name, 40)}: {', '.join(map(str, shifts[:MOST_SHIFTS]))}{more}"
        )
    if len(living) > MOST_COMPARED:
        lines.append(f"(Only the first {MOST_COMPARED} of {len(living)} characters were compared.)")
    return lines
