"""The book's magic items, which are in the library."""

from pydantic import Field

from byrnie_rules.fantasy.damage import DamageText
from byrnie_rules.fantasy.inputs import Bonus
from byrnie_rules.model import Choice, Line
from byrnie_rules.tables import Row


class MagicKind(Choice):
    POTION = "potion"
    SCROLL = "scroll"
    ROD = "rod"
    STAFF = "staff"
    WAND = "wand"
    RING = "ring"
    MISCELLANEOUS = "miscellaneous"
    RARE = "rare"
    WEAPON_ABILITY = "weapon-ability"


class MagicItem(Row):
    KIND = "magic-item"
    TITLE = "Magic items"
    ABOUT = "Each is named by its likeliest form. The book gives no prices."

    kind: MagicKind = Field(default=MagicKind.MISCELLANEOUS, title="Kind")
    one_shot: bool = Field(default=False, title="Used up at once")
    charges: DamageText | None = Field(default=None, title="Charges when found")
    worn: bool = Field(default=False, title="Works while worn")
    ac: Bonus | None = Field(default=None, title="AC bonus")
    saves: Bonus | None = Field(default=None, title="Save bonus")
    effect: Line = Field(default="", title="Effect")
    # The list that its form is rolled on, if it need not be what its name says.
    forms: Line = ""

    @property
    def is_map(self) -> bool:
        """Maps are found among scrolls, but are not magic."""
        return self.name.startswith("Map to")
