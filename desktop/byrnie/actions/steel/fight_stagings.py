"""The checks of a fight, filled in from characters, with the wounds that they leave."""

from collections.abc import Sequence
from typing import Any

from byrnie.actions.characters import edit_list
from byrnie.actions.staging import Effect, Options, Pick, Scene, Staging, actor, foe
from byrnie.actions.steel import cast
from byrnie.actions.steel.health import take_wounds
from byrnie_rules.checks import Answer
from byrnie_rules.steel.blow import BlowGiven, land
from byrnie_rules.steel.body import Damage, Numeral, Struck, Zone, armour_location
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.closing import Defence
from byrnie_rules.steel.gear import Use
from byrnie_rules.steel.manoeuvres import OpenManoeuvre
from byrnie_rules.steel.reach import Guard
from byrnie_rules.steel.skills import TICKS_TO_ADVANCE
from byrnie_rules.steel.traits import Degree
from byrnie_rules.steel.wear import Condition
from byrnie_rules.steel.wounds import Wound, wound_from_table

Values = dict[str, Any]

_LIMBS = (Struck.FOREARM, Struck.HAND, Struck.UPPER_ARM, Struck.SHIN, Struck.THIGH, Struck.FOOT)
_PLACES = (Struck.CHEST, *(each for each in Struck if each not in (Struck.CHEST, Struck.MISS)))
_PLACE = Pick("place", "Struck at", lambda scene: [(each.label, each) for each in _PLACES])
_LIMB = Pick("limb", "Blocking with", lambda scene: [(each.label, each) for each in _LIMBS])
_FIGHTERS = (actor("Attacker"), cast.ATTACK, foe("Target"))
_FOE_WEAPON = (foe("Foe"), cast.melee_weapon("Foe's weapon", "foe weapon", "foe"))


def _roll(scene: Scene) -> Values:
    return dict(zip(("pool", "tn"), cast.pool_and_tn(scene, "actor"), strict=True))


def _tick_skill(scene: Scene, given: Any, answer: Answer) -> Effect | None:
    character = cast.profile(scene).character
    way = scene.picked.get("actor way")
    skill = next((each for each in character.skills if way == ("skill", each.name)), None)
    if skill is None or skill.ticks == TICKS_TO_ADVANCE:
        return None
    ticked = skill.but(ticks=skill.ticks + 1)
    return Effect(
        f"Give {skill.name} a tick",
        lambda campaign, dice: edit_list(campaign, character.id, "skills", skill, ticked),
    )


def _contest(scene: Scene) -> Values:
    pool, tn = cast.pool_and_tn(scene, "foe")
    return _roll(scene) | {"foe_pool": pool, "foe_tn": tn}


def _force(scene: Scene) -> Values:
    strength = cast.profile(scene).character.attributes.st
    values = {"st": strength, "dm": 0, "to": cast.profile(scene, "foe").character.attributes.to}
    if picked := cast.attack(scene):
        _, weapon, use = picked
        values |= {"st": strength * weapon.adds_st(use), "dm": weapon.dm(use)}
        return values | {"x_shock": weapon.adds_shock(use)}
    return values | {"x_shock": False}


def _damage_type(scene: Scene) -> Damage:
    picked = cast.attack(scene)
    return picked[1].damage_type(picked[2]) if picked else Damage.CUT


def _av_at(scene: Scene, key: str) -> int:
    target = cast.profile(scene, "foe")
    return int(target.harness.av[armour_location(scene.picked[key], target.rules)])


def _zones(scene: Scene) -> Options:
    """Those that suit the attack come first."""
    picked = cast.attack(scene)
    word = "swing" if picked is None or picked[2] is Use.SWING else "thrust"
    zones = sorted(scene.campaign.rules.table(Zone), key=lambda zone: word not in zone.aim)
    return [(f"{zone.name}  {zone.aim}", Numeral(zone.name)) for zone in zones]


def _blow(scene: Scene) -> Values:
    target = cast.profile(scene, "foe")
    return _force(scene) | {
        "zone": scene.picked["zone"],
        "margin": 1,
        "damage": _damage_type(scene),
        "wp": target.character.attributes.wp,
        "gift": cast.profile(scene).character.accuracy,
        "armour": {location: int(av) for location, av in target.harness.av.items()},
    }


def _damaged_weapon(scene: Scene) -> list[str]:
    picked = cast.attack(scene)
    if picked and picked[0].condition is Condition.DAMAGED:
        return [f"{picked[0].name} is damaged: it makes a Fail roll whenever it strikes something."]
    return []


def _wounding(scene: Scene, wounds: Sequence[Wound]) -> Effect | None:
    target = scene.record(SteelCharacter, "foe")
    if target is None or not wounds:
        return None
    return Effect(
        f"Wound {target.name}", lambda campaign, dice: take_wounds(campaign, target.id, wounds)
    )


def _blow_effect(scene: Scene, given: BlowGiven, answer: Answer) -> Effect | None:
    wound = land(given, answer.dice[0], scene.campaign.rules).wound
    return _wounding(scene, [wound] if wound else [])


def _hit_effect(scene: Scene, given: Any, answer: Answer) -> Effect | None:
    target, result = cast.profile(scene, "foe"), answer.outcome.result
    wp, damage = target.character.attributes.wp, _damage_type(scene)
    wounds = [
        wound_from_table(scene.picked[place], damage, result[level], wp, target.rules)
        for place, level in (("place", "wound"), ("limb", "limb_wound"))
        if result.get(level)
    ]
    return _wounding(scene, wounds)


def _range(scene: Scene) -> Values:
    """A fight usually stands at the length of the foe's weapon."""
    return {"range": cast.length_of(cast.weapon(scene, "foe weapon", "foe"))}


def _guards(scene: Scene) -> Options:
    shield = cast.profile(scene).shield
    weapons = [item for item in cast.arms(scene, "actor") if item.weapon and item.weapon.length]
    guards = [(item.title, (item.id, Guard(cast.length_of(item).value))) for item in weapons]
    return [(shield.name, (shield.id, shield.guard)), *guards] if shield else guards


def _defences(scene: Scene) -> list[OpenManoeuvre]:
    figures, item = cast.profile(scene), cast.weapon(scene)
    pool = item and figures.weapon_pool(item)
    manoeuvres = [*figures.manoeuvres(pool), *figures.evasions] if pool else []
    return [each for each in manoeuvres if each.closing_cost is not None]


def _close_range(scene: Scene) -> Values:
    values: Values = {"weapon": cast.length_of(cast.weapon(scene))}
    for defence in _defences(scene):
        if defence.name == scene.picked.get("defence"):
            values |= {"manoeuvre": defence.closes_as, "cost": defence.cost}
    return values


def _counter(scene: Scene) -> Values:
    second = cast.weapon(scene, "second")
    costs = (each.cost for each in _defences(scene) if each.closes_as is Defence.COUNTER)
    return _range(scene) | {
        "attacker_successes": 1,
        "primary": cast.length_of(cast.weapon(scene)),
        "secondary": cast.length_of(second) if second else None,
        "cost": next(costs, 2),
    }


def _lacks_accuracy(scene: Scene) -> list[str]:
    character = scene.record(SteelCharacter, "actor")
    return (
        [f"{character.name} has no Accuracy gift."] if character and not character.accuracy else []
    )


STAGINGS = {
    "roll": Staging((actor("Character"), *cast.pool_picks("actor")), _roll, _tick_skill),
    "contest": Staging(
        (actor("Character"), *cast.pool_picks("actor"), foe("Foe"), *cast.pool_picks("foe")),
        _contest,
    ),
    "blow": Staging(
        (*_FIGHTERS, Pick("zone", "Zone", _zones)),
        _blow,
        _blow_effect,
        _damaged_weapon,
        sets=("zone",),
    ),
    "hit": Staging(
        (*_FIGHTERS, _PLACE),
        lambda scene: _force(scene) | {"margin": 1, "av": _av_at(scene, "place")},
        _hit_effect,
        _damaged_weapon,
    ),
    "limb-block": Staging(
        (*_FIGHTERS, _PLACE, _LIMB),
        lambda scene: (
            _force(scene)
            | {"attack": 1, "av": _av_at(scene, "place"), "limb_av": _av_at(scene, "limb")}
        ),
        _hit_effect,
        _damaged_weapon,
    ),
    "accuracy": Staging(
        (actor("Attacker"),),
        lambda scene: {"gift": cast.profile(scene).character.accuracy or Degree.MINOR, "steps": 1},
        warnings=_lacks_accuracy,
    ),
    "reach": Staging(
        (actor("Character"), cast.melee_weapon("Weapon"), *_FOE_WEAPON),
        lambda scene: _range(scene) | {"weapon": cast.length_of(cast.weapon(scene))},
    ),
    "guard-leg": Staging(
        (actor("Defender"), Pick("guard", "Guard", _guards)),
        lambda scene: {"with": (scene.picked.get("guard") or (None, Guard.MEDIUM))[1]},
    ),
    "close-range": Staging(
        (
            actor("Defender"),
            cast.melee_weapon("Weapon"),
            Pick("defence", "Defence", lambda scene: [(d.name, d.name) for d in _defences(scene)]),
        ),
        _close_range,
    ),
    "counter": Staging(
        (
            actor("Defender"),
            cast.melee_weapon("Weapon"),
            cast.melee_weapon("Second weapon", "second", optional=True),
            *_FOE_WEAPON,
        ),
        _counter,
    ),
}
