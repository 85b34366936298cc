"""Bleeding, First Aid, rest and the weekly healing of wounds."""

from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.pool import PlannedRoll, Roll
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.steel.wounds import Wound, dice_lost

DAYS_IN_A_WEEK = 7


def bleeding_roll(profile: SteelProfile) -> PlannedRoll:
    character = profile.character
    if not profile.blood_loss.total:
        raise InputError(f"{character.name} is not bleeding.")
    return PlannedRoll("EN against Blood Loss", character.attributes.en, int(profile.blood_loss))


def after_bleeding(character: SteelCharacter, roll: Roll) -> SteelCharacter:
    if roll.successes or not character.current_ht:
        return character
    return character.but(ht_lost=character.ht_lost + 1)


def stanched(character: SteelCharacter) -> SteelCharacter:
    return character.but(wounds=[wound.but(stanched=True) for wound in character.wounds])


def rested(character: SteelCharacter, days: int) -> SteelCharacter:
    """The character after resting. Fatigue from missed sleep stays, for the GM to remove."""
    return character.but(ht_lost=max(character.ht_lost - days, 0), fatigue=0)


def _pain(wound: Wound, profile: SteelProfile) -> int | None:
    """The wound's Pain in dice, or None if it is mortal or its figures are unknown."""
    if wound.unknown or wound.mortal:
        return None
    return dice_lost(wound.pain, profile.unhurt_pool)


def _healing_roll(wound: Wound, pain: int, profile: SteelProfile) -> PlannedRoll:
    character = rested(profile.character, DAYS_IN_A_WEEK)
    return PlannedRoll(f"{wound.place.label} of {character.name}", character.current_ht, pain)


def healing_rolls(profile: SteelProfile) -> list[PlannedRoll]:
    pains = ((wound, _pain(wound, profile)) for wound in profile.character.wounds)
    return [_healing_roll(wound, pain, profile) for wound, pain in pains if pain]


def after_a_week(
    profile: SteelProfile, dice: Dice
) -> tuple[SteelCharacter, list[tuple[str, tuple[int, ...]]]]:
    """The character after a week of rest, and what became of each wound, with its dice."""
    wounds, news = [], []
    for wound in profile.character.wounds:
        pain = _pain(wound, profile)
        if pain is None:
            wounds.append(wound)
            continue
        roll = _healing_roll(wound, pain, profile).roll(profile.rules, dice) if pain else None
        left = max(pain - roll.successes, 0) if roll else 0
        outcome = f"Pain {pain} → {left}" if left else "healed"
        news.append((f"The {wound.title}: {outcome}.", roll.faces if roll else ()))
        if left:
            wounds.append(wound.but(pain=str(left), stanched=True))
    return rested(profile.character, DAYS_IN_A_WEEK).but(wounds=wounds), news
