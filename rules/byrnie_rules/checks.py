"""A check is declared once. The command line, the Checks page and the play aids read that list."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, TypeVar

from pydantic import model_validator

from byrnie_rules.dice import Dice, RolledDice, with_faces
from byrnie_rules.errors import InputError
from byrnie_rules.fields import Shape, fields_of
from byrnie_rules.model import KEYED, Choice, Model
from byrnie_rules.records import Settings
from byrnie_rules.ruleset import Ruleset
from byrnie_rules.wording import Number, number, plain

# Exact chances by outcome: a choice, a word or a number.
Odds = Mapping[Any, Fraction]


class Given(Model):
    """A check's inputs."""

    model_config = Model.model_config | {"title": KEYED, "populate_by_name": True}

    @model_validator(mode="before")
    @classmethod
    def _no_flag_as_number(cls, values: Any) -> Any:
        for spec in fields_of(cls) if isinstance(values, dict) else ():
            value = values.get(spec.key)
            parts = value if isinstance(value, list | tuple) else [value]
            if spec.shape is Shape.WHOLE and any(isinstance(part, bool) for part in parts):
                raise InputError(f"{spec.label} ({spec.key}) takes a number, not true or false.")
        return values


G = TypeVar("G", bound=Given)


@dataclass(frozen=True)
class Outcome:
    result: Mapping[str, Any]
    sentence: str
    working: tuple[str, ...] = ()


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    odds: Odds
    dice: tuple[int, ...]

    def as_json(self) -> dict[str, Any]:
        answer: dict[str, Any] = {"result": _json(self.outcome.result)}
        if self.odds:
            answer["odds"] = {str(_json(key)): str(chance) for key, chance in self.odds.items()}
        if self.dice:
            answer["dice"] = list(self.dice)
        return answer | {"sentence": self.outcome.sentence, "working": list(self.outcome.working)}


def _no_odds(given: Given, rules: Ruleset[Settings]) -> Odds:
    return {}


@dataclass(frozen=True)
class Check(Generic[G]):
    key: str
    title: str
    # The rule in a sentence or two, in our own words.
    about: str
    given: type[G]
    # Any, because each game's functions take only that game's rules.
    run: Callable[[G, Ruleset[Any], Dice], Outcome]
    odds: Callable[[G, Ruleset[Any]], Odds] = _no_odds
    # What numeric outcomes count, as a template: "{} hours".
    unit: str = "{}"
    # Which dice to type, in order. Empty for a check without dice.
    dice: str = ""
    # Said beside the odds.
    remark: str = ""

    def answer(
        self,
        given: G,
        rules: Ruleset[Settings],
        faces: Sequence[int] | None = None,
        dice: Dice | None = None,
    ) -> Answer:
        """Run it on the typed faces, or else roll."""
        if faces is None:
            dice = dice or RolledDice()
            start = len(dice.faces)
            outcome = self.run(given, rules, dice)
            faces = dice.faces[start:]
        else:
            outcome, faces = with_faces(
                faces, lambda typed: (self.run(given, rules, typed), typed.faces)
            )
        return Answer(outcome, self.odds(given, rules), tuple(faces))

    def outcome_label(self, outcome: Choice | str | Number) -> str:
        if isinstance(outcome, Choice):
            return outcome.label
        if isinstance(outcome, str):
            return outcome[:1].upper() + outcome[1:]
        return self.unit.format(number(outcome))


def _json(value: Any) -> Any:
    if isinstance(value, Fraction):
        return plain(value)
    if isinstance(value, Choice):
        return value.value
    if isinstance(value, Mapping):
        return {_json(key): _json(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_json(each) for each in value]
    return value
