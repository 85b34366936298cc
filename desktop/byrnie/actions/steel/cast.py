"""Who and what can be picked for a check, and what each pick stands for."""

from dataclasses import dataclass

from byrnie.actions.staging import Options, Pick, Scene
from byrnie_rules.steel.attributes import Attribute
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Use, Weapon
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.manoeuvres import Evasion
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.steel.reach import Length
from byrnie_rules.steel.wear import Condition

PLAIN_TN = 6


def profile(scene: Scene, who: str = "actor") -> SteelProfile:
    """With nobody picked, an average person stands in."""
    character = scene.record(SteelCharacter, who) or SteelCharacter(name="Nobody")
    return SteelProfile.of(scene.campaign, character)


def arms(scene: Scene, who: str) -> list[SteelItem]:
    """Their usable weapons, those at hand and for melee first, then anyone's unarmed attacks."""
    if scene.record(SteelCharacter, who) is None:
        return []
    own = [item for item in profile(scene, who).weapons if item.condition is not Condition.BROKEN]
    unarmed = [
        SteelItem(id=entry.id, name=entry.name, figures=entry)
        for entry in scene.campaign.rules.table(Weapon)
        if entry.unarmed
    ]
    return [*sorted(own, key=lambda item: (not item.at_hand, Use.MISSILE in item.tns)), *unarmed]


def weapon(scene: Scene, key: str = "weapon", who: str = "actor") -> SteelItem | None:
    return next((item for item in arms(scene, who) if item.id == scene.picked.get(key)), None)


def length_of(item: SteelItem | None) -> Length:
    return (item and item.weapon and item.weapon.length) or Length.MEDIUM


def melee_weapon(
    label: str, key: str = "weapon", who: str = "actor", optional: bool = False
) -> Pick:
    def options(scene: Scene) -> Options:
        found = [(i.title, i.id) for i in arms(scene, who) if i.weapon and i.weapon.length]
        return [("None", None), *found] if optional and found else found

    return Pick(key, label, options)


def attack(scene: Scene) -> tuple[SteelItem, Weapon, Use] | None:
    item_id, use = scene.picked.get("attack") or (None, Use.SWING)
    found = (item for item in arms(scene, "actor") if item.id == item_id)
    return next(((item, item.weapon, use) for item in found if item.weapon), None)


def _attacks(scene: Scene) -> Options:
    return [
        (f"{item.name}: {use.value}, {item.weapon.damage_text(use)}", (item.id, use))
        for item in arms(scene, "actor")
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


def _ways(scene: Scene, who: str) -> dict[tuple[str, ...], _Way]:
    if scene.record(SteelCharacter, who) is None:
        return {}
    figures = profile(scene, who)
    found: dict[tuple[str, ...], _Way] = {}
    combat_pool = int(figures.combat_pool)
    for item in arms(scene, who):
        pool = figures.weapon_pool(item)
        for use, tn in item.tns.items():
            dice = int(pool.dice) if pool else combat_pool
            found["weapon", item.id, use.value] = _Way(f"{item.name}: {use.value}", dice, int(tn))
    if shield := figures.shield:
        found["shield",] = _Way(f"{shield.name}: block", combat_pool, shield.defence_tn)
    for evasion in scene.campaign.rules.table(Evasion):
        found["evasion", evasion.id] = _Way(evasion.name, combat_pool, evasion.tn)
    for skill in figures.character.skills:
        found["skill", skill.name] = _Way(f"Skill: {skill.name}", None, skill.rating)
    found["untrained",] = _Way("An untrained skill", None, figures.rules.settings.untrained_tn)
    found["attribute",] = _Way("An attribute alone", None, PLAIN_TN)
    for derived in (figures.reflex, figures.knockdown, figures.knockout):
        found["derived", derived.label] = _Way(derived.label, int(derived), PLAIN_TN)
    return found


def _way(scene: Scene, who: str) -> _Way | None:
    return _ways(scene, who).get(scene.picked.get(f"{who} way") or ())


def pool_picks(who: str) -> tuple[Pick, ...]:
    """What they roll for, from which attribute, and the Spiritual Attributes that apply."""

    def attributes(scene: Scene) -> Options:
        way = _way(scene, who)
        return [(each.label, each) for each in Attribute] if way and way.pool is None else []

    def spirits(scene: Scene) -> Options:
        spiritual = enumerate(profile(scene, who).character.spiritual)
        return [(f"{each.title} +{each.points}", place) for place, each in spiritual if each.points]

    def ways(scene: Scene) -> Options:
        return [(way.label, key) for key, way in _ways(scene, who).items()]

    return (
        Pick(f"{who} way", "Rolling for", ways),
        Pick(f"{who} attribute", "With", attributes),
        Pick(f"{who} spirits", "Adding", spirits, many=True),
    )


def pool_and_tn(scene: Scene, who: str) -> tuple[int, int]:
    character = profile(scene, who).character
    way = _way(scene, who) or _Way("", None, PLAIN_TN)
    attribute = scene.picked.get(f"{who} attribute") or Attribute.ST
    ticked = scene.picked.get(f"{who} spirits") or ()
    extra = sum(each.points for place, each in enumerate(character.spiritual) if place in ticked)
    return (character.attributes[attribute] if way.pool is None else way.pool) + extra, way.tn
