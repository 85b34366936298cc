"""What an action yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from byrnie_rules.campaign import Campaign, Change
from byrnie_rules.records import Record


@dataclass(frozen=True)
class Edit:
    """One named undo step: the records to store and to remove."""

    label: str
    put: Sequence[Record] = ()
    drop: Sequence[Record] = ()
    # New pictures, by hash.
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    # What happened, for the user, if the label does not say it all.
    report: str = ""

    @property
    def news(self) -> str:
        return self.report or self.label

    def settled(self, campaign: Campaign) -> tuple["Edit", list[Change]]:
        """With all that the game makes follow from it, and what the whole would change."""
        changes = campaign.changes(self.put, self.drop)
        further, news = campaign.game.consequences(campaign, changes)
        if not further:
            return self, changes
        report = f"{self.report or self.label + '.'} {news}"
        whole = replace(self, put=[*self.put, *further], report=report)
        return whole, campaign.changes(whole.put, whole.drop)
