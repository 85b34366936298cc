"""Which numbers a change would move: for trying on armour, and for changing a house rule."""

from collections.abc import Iterable
from dataclasses import dataclass

from byrnie_rules.campaign import Campaign
from byrnie_rules.game import Profile
from byrnie_rules.records import Character


@dataclass(frozen=True)
class Shift:
    label: str
    before: str
    after: str
    headline: bool

    def __str__(self) -> str:
        return f"{self.label} {self.before} → {self.after}"


def shifts(before: Profile, after: Profile) -> list[Shift]:
    """The headline numbers come first."""
    was = {each.label: str(each) for each in (*before.headline, *before.numbers)}
    now = {each.label: str(each) for each in (*after.headline, *after.numbers)}
    headline = {each.label for each in before.headline}
    return [
        Shift(label, was[label], now[label], label in headline)
        for label in was
        if now.get(label, was[label]) != was[label]
    ]


def affected(
    before: Campaign, after: Campaign, characters: Iterable[Character]
) -> list[tuple[Character, list[Shift]]]:
    """Those of the characters whose numbers differ between two states of a campaign."""
    found = []
    for character in characters:
        if later := after.find(Character, character.id):
            moved = shifts(before.game.profile(before, character), after.game.profile(after, later))
            if moved:
                found.append((character, moved))
    return found
