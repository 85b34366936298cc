"""What a class and a race ask of a character. Broken limits warn, and never block."""

from collections.abc import Iterable, Iterator

from byrnie_rules.fantasy.abilities import USUAL_SCORES, Abilities, Ability
from byrnie_rules.fantasy.classes import CharacterClass
from byrnie_rules.fantasy.gear import Bulk, Size, Weapon
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.races import Race
from byrnie_rules.wording import listed, match_key


def ability_faults(scores: Abilities, calling: CharacterClass, race: Race) -> Iterator[str]:
    for ability in Ability:
        score = scores[ability]
        if score not in USUAL_SCORES:
            yield f"{ability} {score} is outside the usual 3 to 18."
        for row in (calling, race):
            if score < row.needs.get(ability, score):
                yield f"{row.name} needs {ability} {row.needs[ability]}, not {score}."
        if score > race.at_most.get(ability, score):
            yield f"{race.name} allows {ability} {race.at_most[ability]} at most, not {score}."


def _among(weapon: Weapon, names: Iterable[str]) -> bool:
    return any(match_key(name) in map(match_key, (weapon.name, weapon.counts_as)) for name in names)


def bar_on(item: FantasyItem, calling: CharacterClass, race: Race) -> str:
    """Why this class and race cannot use the item, if they cannot."""
    if item.usable_by and not any(map(calling.answers_to, item.usable_by)):
        return f"{item.name} is only for {listed(item.usable_by, 'or')}."
    if item.shield and not calling.shield:
        return f"{item.name}: {calling.name} allows no shield."
    if item.armour and item.armour.bulk.rank > calling.armour.rank:
        allowed = "no armour" if calling.armour is Bulk.NONE else "light armour at most"
        return f"{item.name}: {calling.name} allows {allowed}."
    if not item.weapon:
        return ""
    if calling.weapons and not _among(item.weapon, calling.weapons):
        return f"{item.name}: {calling.name} allows only {listed(calling.weapons).lower()}."
    if _among(item.weapon, race.barred_weapons) or (race.small and item.weapon.size is Size.LARGE):
        return f"{item.name}: {race.name} allows no weapon so large."
    return ""


def needs_both_hands(weapon: Weapon, race: Race) -> bool:
    return weapon.bow or weapon.size is Size.LARGE or (race.small and weapon.size is Size.MEDIUM)
