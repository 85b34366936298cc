"""What a campaign is made of in either game. Each game extends these with its own fields."""

from typing import Annotated, ClassVar, Self
from uuid import uuid4

from pydantic import Field, StringConstraints

from byrnie_rules.model import KEYED, Choice, Line, Model, Name, Text

Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]


def new_id() -> str:
    return uuid4().hex


class Record(Model):
    """The unit of storage and of undo."""

    KIND: ClassVar[str]

    id: Id = Field(default_factory=new_id)
    order: int = Field(default=0, ge=-(10**12), le=10**12)

    @property
    def parent(self) -> str | None:
        """The record that this one cannot exist without."""
        return None


class Details(Record):
    KIND = "details"

    id: Id = "details"
    name: Name = Field(title="Campaign name")
    date: Line = Field(default="", title="In-game date", description="Written as you like.")
    # Shipped rows that the user took out, so that they are not offered as new.
    removed_rows: tuple[Id, ...] = ()


class Settings(Record):
    """A game's house-rule options, each declared once with its type, default and help."""

    KIND = "settings"
    model_config = Model.model_config | {"title": KEYED}

    id: Id = "settings"


class Event(Model):
    """A line in the history of an item or a character."""

    text: Text
    battle: Line = ""
    date: Line = ""
    dice: tuple[int, ...] = ()
    giver: Id | None = None

    @property
    def occasion(self) -> str:
        return ", ".join(part for part in (self.battle, self.date) if part)


class Side(Choice):
    PARTY = "party"
    OTHERS = "others"


class Group(Choice):
    PARTY = "party"
    OTHERS = "others"
    FALLEN = "fallen"


class Character(Record):
    KIND = "character"

    name: Name = Field(title="Name")
    player: Line = Field(default="", title="Player")
    side: Side = Field(default=Side.PARTY, title="Side")
    # Apart from the side, so that a dead foe still stays out of the players' copy.
    fallen: bool = Field(default=False, title="Fallen")
    notes: Text = Field(default="", title="Notes")
    gm_notes: Text = Field(default="", title="GM-only notes")
    portrait: Id | None = None
    home: Id | None = None
    lord: Id | None = None
    history: tuple[Event, ...] = ()

    @property
    def group(self) -> Group:
        return Group.FALLEN if self.fallen else Group(self.side.value)

    @property
    def in_creation(self) -> bool:
        return False

    def with_event(self, event: Event) -> Self:
        return self.but(history=(*self.history, event))
