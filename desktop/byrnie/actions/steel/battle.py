"""After a battle: Fail rolls, wounds, loot and Spiritual Attribute points, as one step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import Field

from byrnie.actions.battles import battle_label, begin_battle
from byrnie.actions.characters import at_the_end
from byrnie.actions.items import holder_name, new_items
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice, faces_text, with_faces
from byrnie_rules.errors import InputError
from byrnie_rules.events import Topic
from byrnie_rules.model import Model
from byrnie_rules.records import Record
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import SteelEntry
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.traits import MOST_SPIRITUAL_POINTS, SpiritualAttribute
from byrnie_rules.steel.wear import Condition, verdict
from byrnie_rules.steel.wounds import Wound
from byrnie_rules.wording import counted


class Loot(Model):
    entry: SteelEntry = Field(discriminator="type")
    count: int = Field(default=1, ge=1, le=999, title="How many")


class Points(Model):
    attribute: SpiritualAttribute
    points: int = Field(ge=1, le=MOST_SPIRITUAL_POINTS, title="Points")


Aftermath = Wound | Loot | Purse | Points


@dataclass(frozen=True)
class BattleReport:
    name: str
    date: str
    fought: Sequence[str] = ()
    # The faces of each weapon's Fail roll, by item.
    rolls: Mapping[str, Sequence[int]] = field(default_factory=dict)
    # What each character took away. Only loot can go to None, the stash.
    aftermath: Sequence[tuple[str | None, Aftermath]] = ()


def describe(what: Aftermath) -> str:
    match what:
        case Wound():
            return what.news
        case Loot(entry=entry, count=count):
            return f"Loot: {entry.name}{f' × {count}' if count > 1 else ''}."
        case Points(attribute=attribute, points=points):
            return f"Earns {counted(points, 'point')} of {attribute.title}."
    return f"Loot: {what}."


def _worn(
    campaign: Campaign, item: SteelItem, now: Condition, faces: Sequence[int], why: str
) -> list[Record]:
    """The weapon after a Fail roll, and the event that tells it."""
    text = f"{why}: {verdict(item.condition, now)}."
    return [item.in_condition(now), campaign.event(text, item, dice=faces, topic=Topic.WEAR)]


def note_fail_roll(campaign: Campaign, item_id: str, now: Condition, faces: Sequence[int]) -> Edit:
    """A Fail roll outside the after-battle round, as when a damaged weapon strikes something."""
    item = campaign.get(SteelItem, item_id)
    why = "Fail roll on striking" if item.condition is Condition.DAMAGED else "Fail roll"
    return Edit(
        f"Fail roll for {item.name}",
        _worn(campaign, item, now, faces, why),
        report=f"{faces_text(faces) or 'No dice'}: {item.name} {verdict(item.condition, now)}.",
    )


def strike_roll(campaign: Campaign, item_id: str, dice: Dice) -> Edit:
    now, roll = campaign.get(SteelItem, item_id).fail_roll(rules_of(campaign)).roll(dice)
    return note_fail_roll(campaign, item_id, now, roll.faces)


def apply_battle(campaign: Campaign, report: BattleReport) -> Edit:
    step = begin_battle(campaign, report.name, report.date, report.fought)
    for item_id, faces in report.rolls.items():
        step.put(*_weapon(step.now, item_id, faces))
    for owner, what in report.aftermath:
        if isinstance(what, Loot):
            for item in at_the_end(step.now, new_items(step.now, what.entry, owner, what.count)):
                step.put(item)
                taken = f"Taken as loot, for {holder_name(campaign, owner)}."
                step.tell(taken, item, topic=Topic.LOOT)
        elif owner:
            character = _after(step.now.get(SteelCharacter, owner), what)
            step.put(character)
            step.tell(describe(what), character)
        else:
            raise InputError("Only items can go to the stash.")
    weapons = [step.now.get(SteelItem, each) for each in report.rolls]
    return step.edit(battle_label(report.name), _summary(campaign, weapons))


def _weapon(campaign: Campaign, item_id: str, faces: Sequence[int]) -> list[Record]:
    item = campaign.get(SteelItem, item_id)
    try:
        now, _ = with_faces(faces, item.fail_roll(rules_of(campaign)).roll)
    except InputError as error:
        raise InputError(f"{item.name} ({holder_name(campaign, item.owner)}): {error}") from None
    return _worn(campaign, item, now, faces, "Fail roll")


def _after(character: SteelCharacter, what: Aftermath) -> SteelCharacter:
    match what:
        case Wound():
            return character.but(wounds=(*character.wounds, what))
        case Purse():
            return character.but(purse=character.purse.plus(what))
        case Points():
            return character.earning(what.attribute, what.points)
    return character


def _summary(campaign: Campaign, weapons: Sequence[SteelItem]) -> str:
    worse = [w.condition for w in weapons if w.condition != campaign.get(SteelItem, w.id).condition]
    return (
        f"{counted(len(weapons), 'weapon')} rolled: "
        f"{worse.count(Condition.DAMAGED)} newly damaged, {worse.count(Condition.BROKEN)} broken."
    )
