"""Who and what can be picked for a check, and what each pick stands for."""

from dataclasses import dataclass

from byrnie.actions.check_setup import Options, Pick, Selection
from byrnie_rules.steel.attributes import Attribute
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Use, Weapon
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.manoeuvres import Evasion
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.steel.reach import Length
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.wear import Condition

PLAIN_TN = 6


def profile(selection: Selection, who: str = "actor") -> SteelProfile:
    """With nobody picked, an average person stands in."""
    character = selection.record(SteelCharacter, who) or SteelCharacter(name="Nobody")
    return SteelProfile.of(selection.campaign, character)


def arms(selection: Selection, who: str) -> list[SteelItem]:
    """Their usable weapons, those at hand and for melee first, then anyone's unarmed attacks."""
    if selection.record(SteelCharacter, who) is None:
        return []
    own = [
        item for item in profile(selection, who).weapons if item.condition is not Condition.BROKEN
    ]
    unarmed = [
        SteelItem(id=entry.id, name=entry.name, figures=entry)
        for entry in rules_of(selection.campaign).table(Weapon)
        if entry.unarmed
    ]
    return [*sorted(own, key=lambda item: (not item.at_hand, Use.MISSILE in item.tns)), *unarmed]


def weapon(selection: Selection, key: str = "weapon", who: str = "actor") -> SteelItem | None:
    return next(
        (item for item in arms(selection, who) if item.id == selection.picked.get(key)), None
    )


def length_of(item: SteelItem | None) -> Length:
    return (item and item.weapon and item.weapon.length) or Length.MEDIUM


def melee_weapon(
    label: str, key: str = "weapon", who: str = "actor", optional: bool = False
) -> Pick:
    def options(selection: Selection) -> Options:
        found = [(i.title, i.id) for i in arms(selection, who) if i.weapon and i.weapon.length]
        return [("None", None), *found] if optional and found else found

    return Pick(key, label, options)


def attack(selection: Selection) -> tuple[SteelItem, Weapon, Use] | None:
    item_id, use = selection.picked.get("attack") or (None, Use.SWING)
    found = (item for item in arms(selection, "actor") if item.id == item_id)
    return next(((item, item.weapon, use) for item in found if item.weapon), None)


def _attacks(selection: Selection) -> Options:
    return [
        (f"{item.name}: {use.value}, {item.weapon.damage_text(use)}", (item.id, use))
        for item in arms(selection, "actor")
        if item.weapon
        for use in item.weapon.attacks
    ]


ATTACK = Pick("attack", "Attack", _attacks)


@dataclass(frozen=True)
class _Way:
    """Something to roll for. A pool of None takes its dice from an attribute."""

    label: str
    pool: int | None
    tn: int


def _ways(selection: Selection, who: str) -> dict[tuple[str, ...], _Way]:
    if selection.record(SteelCharacter, who) is None:
        return {}
    figures = profile(selection, who)
    found: dict[tuple[str, ...], _Way] = {}
    combat_pool = int(figures.combat_pool)
    for item in arms(selection, who):
        pool = figures.weapon_pool(item)
        for use, tn in item.tns.items():
            dice = int(pool.dice) if pool else combat_pool
            found["weapon", item.id, use.value] = _Way(f"{item.name}: {use.value}", dice, int(tn))
    if shield := figures.shield:
        found["shield",] = _Way(f"{shield.name}: block", combat_pool, shield.defence_tn)
    for evasion in rules_of(selection.campaign).table(Evasion):
        found["evasion", evasion.id] = _Way(evasion.name, combat_pool, evasion.tn)
    for skill in figures.character.skills:
        found["skill", skill.name] = _Way(f"Skill: {skill.name}", None, skill.rating)
    found["untrained",] = _Way("An untrained skill", None, figures.rules.settings.untrained_tn)
    found["attribute",] = _Way("An attribute alone", None, PLAIN_TN)
    for derived in (figures.reflex, figures.knockdown, figures.knockout):
        found["derived", derived.label] = _Way(derived.label, int(derived), PLAIN_TN)
    return found


def _way(selection: Selection, who: str) -> _Way | None:
    return _ways(selection, who).get(selection.picked.get(f"{who} way") or ())


def pool_picks(who: str) -> tuple[Pick, ...]:
    """What they roll for, from which attribute, and the Spiritual Attributes that apply."""

    def attributes(selection: Selection) -> Options:
        way = _way(selection, who)
        return [(each.label, each) for each in Attribute] if way and way.pool is None else []

    def spirits(selection: Selection) -> Options:
        spiritual = enumerate(profile(selection, who).character.spiritual)
        return [(f"{each.title} +{each.points}", place) for place, each in spiritual if each.points]

    def ways(selection: Selection) -> Options:
        return [(way.label, key) for key, way in _ways(selection, who).items()]

    return (
        Pick(f"{who} way", "Rolling for", ways),
        Pick(f"{who} attribute", "With", attributes),
        Pick(f"{who} spirits", "Adding", spirits, many=True),
    )


def pool_and_tn(selection: Selection, who: str) -> tuple[int, int]:
    character = profile(selection, who).character
    way = _way(selection, who) or _Way("", None, PLAIN_TN)
    attribute = selection.picked.get(f"{who} attribute") or Attribute.ST
    ticked = selection.picked.get(f"{who} spirits") or ()
    extra = sum(each.points for place, each in enumerate(character.spiritual) if place in ticked)
    return (character.attributes[attribute] if way.pool is None else way.pool) + extra, way.tn
