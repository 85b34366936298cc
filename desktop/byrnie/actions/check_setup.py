"""A check among characters: who takes part, what that fills in, and what the result does."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.checks import Answer
from byrnie_rules.dice import Dice
from byrnie_rules.records import Record

R = TypeVar("R", bound=Record)

# Each option is a label and a value that stays the same while the campaign changes, such as an id.
Options = Sequence[tuple[str, Any]]


@dataclass(frozen=True)
class Selection:
    """What the user has picked for a check so far, by the key of each pick."""

    campaign: Campaign
    picked: Mapping[str, Any]

    def record(self, kind: type[R], key: str) -> R | None:
        """The record whose id was picked."""
        return self.campaign.find(kind, self.picked.get(key))


@dataclass(frozen=True)
class Pick:
    """A choice above a check's inputs. One without options is not shown."""

    key: str
    label: str
    # The selection holds the picks that come before this one.
    options: Callable[[Selection], Options]
    # If set, several options can be ticked, and the picked value is a tuple.
    many: bool = False


@dataclass(frozen=True)
class Effect:
    """A button that applies a check's result to the campaign."""

    label: str
    action: Callable[[Campaign, Dice], Edit]
    # Describes the further dice that the action rolls, if any.
    dice: str = ""


def _no_effect(selection: Selection, given: Any, answer: Answer) -> Effect | None:
    return None


@dataclass(frozen=True)
class CheckSetup:
    """Ties a check to the campaign: what to pick, the inputs that follow, and the effect."""

    picks: tuple[Pick, ...] = ()
    # The inputs that follow from the picks, by key. The user can still change them.
    fill: Callable[[Selection], Mapping[str, Any]] = lambda selection: {}
    effect: Callable[[Selection, Any, Answer], Effect | None] = _no_effect
    # Broken limits and the like, shown beside the inputs.
    warnings: Callable[[Selection], Sequence[str]] = lambda selection: ()
    # The keys of inputs that only the picks decide, which the form leaves out.
    sets: tuple[str, ...] = ()


def living(selection: Selection) -> Options:
    return [("Nobody", None), *((each.name, each.id) for each in selection.campaign.living())]


def actor(label: str) -> Pick:
    """The one who acts. They stay picked from one check to the next."""
    return Pick("actor", label, living)


def foe(label: str) -> Pick:
    return Pick("foe", label, living)
