"""The checks of a fight, filled in from characters, with the wounds that they leave."""

from collections.abc import Sequence
from typing import Any

from byrnie.actions.characters import edit_list
from byrnie.actions.check_setup import CheckSetup, Effect, Options, Pick, Selection, actor, foe
from byrnie.actions.steel import picks
from byrnie.actions.steel.health import take_wounds
from byrnie_rules.checks import Answer
from byrnie_rules.steel.blow import BlowGiven, land
from byrnie_rules.steel.body import Damage, Numeral, Struck, Zone, armour_location
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.closing import Defence
from byrnie_rules.steel.gear import Use
from byrnie_rules.steel.manoeuvres import OpenManoeuvre
from byrnie_rules.steel.reach import Guard
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.skills import TICKS_TO_ADVANCE
from byrnie_rules.steel.traits import Degree
from byrnie_rules.steel.wear import Condition
from byrnie_rules.steel.wounds import Wound, wound_from_table

Values = dict[str, Any]

_LIMBS = (Struck.FOREARM, Struck.HAND, Struck.UPPER_ARM, Struck.SHIN, Struck.THIGH, Struck.FOOT)
_PLACES = (Struck.CHEST, *(each for each in Struck if each not in (Struck.CHEST, Struck.MISS)))
_PLACE = Pick("place", "Struck at", lambda selection: [(each.label, each) for each in _PLACES])
_LIMB = Pick("limb", "Blocking with", lambda selection: [(each.label, each) for each in _LIMBS])
_FIGHTERS = (actor("Attacker"), picks.ATTACK, foe("Target"))
_FOE_WEAPON = (foe("Foe"), picks.melee_weapon("Foe's weapon", "foe weapon", "foe"))


def _roll(selection: Selection) -> Values:
    return dict(zip(("pool", "tn"), picks.pool_and_tn(selection, "actor"), strict=True))


def _tick_skill(selection: Selection, given: Any, answer: Answer) -> Effect | None:
    character = picks.profile(selection).character
    way = selection.picked.get("actor way")
    skill = next((each for each in character.skills if way == ("skill", each.name)), None)
    if skill is None or skill.ticks == TICKS_TO_ADVANCE:
        return None
    ticked = skill.but(ticks=skill.ticks + 1)
    return Effect(
        f"Give {skill.name} a tick",
        lambda campaign, dice: edit_list(campaign, character.id, "skills", skill, ticked),
    )


def _contest(selection: Selection) -> Values:
    pool, tn = picks.pool_and_tn(selection, "foe")
    return _roll(selection) | {"foe_pool": pool, "foe_tn": tn}


def _force(selection: Selection) -> Values:
    strength = picks.profile(selection).character.attributes.st
    values = {
        "st": strength,
        "dm": 0,
        "to": picks.profile(selection, "foe").character.attributes.to,
    }
    if picked := picks.attack(selection):
        _, weapon, use = picked
        values |= {"st": strength * weapon.adds_st(use), "dm": weapon.dm(use)}
        return values | {"x_shock": weapon.adds_shock(use)}
    return values | {"x_shock": False}


def _damage_type(selection: Selection) -> Damage:
    picked = picks.attack(selection)
    return picked[1].damage_type(picked[2]) if picked else Damage.CUT


def _av_at(selection: Selection, key: str) -> int:
    target = picks.profile(selection, "foe")
    return int(target.harness.av[armour_location(selection.picked[key], target.rules)])


def _zones(selection: Selection) -> Options:
    """Those that suit the attack come first."""
    picked = picks.attack(selection)
    word = "swing" if picked is None or picked[2] is Use.SWING else "thrust"
    zones = sorted(rules_of(selection.campaign).table(Zone), key=lambda zone: word not in zone.aim)
    return [(f"{zone.name}  {zone.aim}", Numeral(zone.name)) for zone in zones]


def _blow(selection: Selection) -> Values:
    target = picks.profile(selection, "foe")
    return _force(selection) | {
        "zone": selection.picked["zone"],
        "margin": 1,
        "damage": _damage_type(selection),
        "wp": target.character.attributes.wp,
        "gift": picks.profile(selection).character.accuracy,
        "armour": {location: int(av) for location, av in target.harness.av.items()},
    }


def _damaged_weapon(selection: Selection) -> list[str]:
    picked = picks.attack(selection)
    if picked and picked[0].condition is Condition.DAMAGED:
        return [f"{picked[0].name} is damaged: it makes a Fail roll whenever it strikes something."]
    return []


def _wounding(selection: Selection, wounds: Sequence[Wound]) -> Effect | None:
    target = selection.record(SteelCharacter, "foe")
    if target is None or not wounds:
        return None
    return Effect(
        f"Wound {target.name}", lambda campaign, dice: take_wounds(campaign, target.id, wounds)
    )


def _blow_effect(selection: Selection, given: BlowGiven, answer: Answer) -> Effect | None:
    wound = land(given, answer.dice[0], rules_of(selection.campaign)).wound
    return _wounding(selection, [wound] if wound else [])


def _hit_effect(selection: Selection, given: Any, answer: Answer) -> Effect | None:
    target, result = picks.profile(selection, "foe"), answer.outcome.result
    wp, damage = target.character.attributes.wp, _damage_type(selection)
    wounds = [
        wound_from_table(selection.picked[place], damage, result[level], wp, target.rules)
        for place, level in (("place", "wound"), ("limb", "limb_wound"))
        if result.get(level)
    ]
    return _wounding(selection, wounds)


def _range(selection: Selection) -> Values:
    """A fight usually stands at the length of the foe's weapon."""
    return {"range": picks.length_of(picks.weapon(selection, "foe weapon", "foe"))}


def _guards(selection: Selection) -> Options:
    shield = picks.profile(selection).shield
    weapons = [
        item for item in picks.arms(selection, "actor") if item.weapon and item.weapon.length
    ]
    guards = [(item.title, (item.id, Guard(picks.length_of(item).value))) for item in weapons]
    return [(shield.name, (shield.id, shield.guard)), *guards] if shield else guards


def _defences(selection: Selection) -> list[OpenManoeuvre]:
    figures, item = picks.profile(selection), picks.weapon(selection)
    pool = item and figures.weapon_pool(item)
    manoeuvres = [*figures.manoeuvres(pool), *figures.evasions] if pool else []
    return [each for each in manoeuvres if each.closing_cost is not None]


def _close_range(selection: Selection) -> Values:
    values: Values = {"weapon": picks.length_of(picks.weapon(selection))}
    for defence in _defences(selection):
        if defence.name == selection.picked.get("defence"):
            values |= {"manoeuvre": defence.closes_as, "cost": defence.cost}
    return values


def _counter(selection: Selection) -> Values:
    second = picks.weapon(selection, "second")
    costs = (each.cost for each in _defences(selection) if each.closes_as is Defence.COUNTER)
    return _range(selection) | {
        "attacker_successes": 1,
        "primary": picks.length_of(picks.weapon(selection)),
        "secondary": picks.length_of(second) if second else None,
        "cost": next(costs, 2),
    }


def _lacks_accuracy(selection: Selection) -> list[str]:
    character = selection.record(SteelCharacter, "actor")
    return (
        [f"{character.name} has no Accuracy gift."] if character and not character.accuracy else []
    )


SETUPS = {
    "roll": CheckSetup((actor("Character"), *picks.pool_picks("actor")), _roll, _tick_skill),
    "contest": CheckSetup(
        (actor("Character"), *picks.pool_picks("actor"), foe("Foe"), *picks.pool_picks("foe")),
        _contest,
    ),
    "blow": CheckSetup(
        (*_FIGHTERS, Pick("zone", "Zone", _zones)),
        _blow,
        _blow_effect,
        _damaged_weapon,
        sets=("zone",),
    ),
    "hit": CheckSetup(
        (*_FIGHTERS, _PLACE),
        lambda selection: _force(selection) | {"margin": 1, "av": _av_at(selection, "place")},
        _hit_effect,
        _damaged_weapon,
    ),
    "limb-block": CheckSetup(
        (*_FIGHTERS, _PLACE, _LIMB),
        lambda selection: (
            _force(selection)
            | {"attack": 1, "av": _av_at(selection, "place"), "limb_av": _av_at(selection, "limb")}
        ),
        _hit_effect,
        _damaged_weapon,
    ),
    "accuracy": CheckSetup(
        (actor("Attacker"),),
        lambda selection: {
            "gift": picks.profile(selection).character.accuracy or Degree.MINOR,
            "steps": 1,
        },
        warnings=_lacks_accuracy,
    ),
    "reach": CheckSetup(
        (actor("Character"), picks.melee_weapon("Weapon"), *_FOE_WEAPON),
        lambda selection: _range(selection) | {"weapon": picks.length_of(picks.weapon(selection))},
    ),
    "guard-leg": CheckSetup(
        (actor("Defender"), Pick("guard", "Guard", _guards)),
        lambda selection: {"with": (selection.picked.get("guard") or (None, Guard.MEDIUM))[1]},
    ),
    "close-range": CheckSetup(
        (
            actor("Defender"),
            picks.melee_weapon("Weapon"),
            Pick(
                "defence",
                "Defence",
                lambda selection: [(d.name, d.name) for d in _defences(selection)],
            ),
        ),
        _close_range,
    ),
    "counter": CheckSetup(
        (
            actor("Defender"),
            picks.melee_weapon("Weapon"),
            picks.melee_weapon("Second weapon", "second", optional=True),
            *_FOE_WEAPON,
        ),
        _counter,
    ),
}
