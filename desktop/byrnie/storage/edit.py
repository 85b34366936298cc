"""What an action yields."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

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
