"""The letters A to F that a new character is bought with."""

from pydantic import Field

from byrnie_rules.model import Choice, Line, Model
from byrnie_rules.steel.inputs import Score, Tn
from byrnie_rules.tables import Row


class Letter(Choice):
    A = "A"
    B = "B"
    C = "C"
    D = "D"
    E = "E"
    F = "F"


class Priority(Row):
    KIND = "priority"
    TITLE = "Creation priorities"
    ABOUT = "What each letter buys in each of the six columns."
    FIXED = True

    race: Line = Field(title="Race")
    station: Line = Field(title="Class")
    gold: int = Field(ge=0, le=10**6, title="Gold")
    attribute_points: int = Field(ge=0, le=400, title="Attribute points")
    packets: tuple[Tn, ...] = Field(title="Skill packets' ratings")
    proficiency_points: Score = Field(title="Proficiency points")
    highest_proficiency: Score = Field(default=7, title="Highest proficiency")
    traits: Line = Field(title="Gifts and flaws")

    @property
    def columns(self) -> dict[str, str]:
        """What it buys, by the fields of Priorities."""
        return {
            "race": self.race,
            "station": f"{self.station}, {self.gold} gold",
            "attributes": f"{self.attribute_points} points",
            "skills": f"packets at {' and '.join(map(str, self.packets))}",
            "proficiencies": f"{self.proficiency_points} points",
            "traits": self.traits,
        }


class Priorities(Model):
    race: Letter = Field(default=Letter.F, title="Race")
    station: Letter = Field(default=Letter.D, title="Class")
    attributes: Letter = Field(default=Letter.B, title="Attributes")
    skills: Letter = Field(default=Letter.C, title="Skills")
    proficiencies: Letter = Field(default=Letter.A, title="Proficiencies")
    traits: Letter = Field(default=Letter.E, title="Gifts and flaws")
