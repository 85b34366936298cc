"""The checks outside a fight, filled in from characters: gear, marching, falling and riding."""

from typing import Any

from byrnie.actions.items import holder_name
from byrnie.actions.staging import Effect, Options, Pick, Scene, Staging, actor, foe
from byrnie.actions.steel import cast
from byrnie.actions.steel.battle import note_fail_roll
from byrnie.actions.steel.health import change_fatigue, take_wounds
from byrnie.actions.steel.repairs import Sitting, repair_queue, repair_weapon
from byrnie_rules.checks import Answer
from byrnie_rules.dice import with_faces
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.falling import Surface, fall_wounds
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.march import RestGiven
from byrnie_rules.steel.march_plan import Marcher
from byrnie_rules.steel.proficiency import proficiency_named
from byrnie_rules.steel.repair import RepairGiven
from byrnie_rules.steel.skills import REPAIR_SKILL
from byrnie_rules.steel.wear import Condition, WeaponFailGiven
from byrnie_rules.wording import counted

Values = dict[str, Any]


def _breakable(scene: Scene) -> Options:
    return [
        (f"{i.title}, {i.condition.value}", i.id) for i in cast.arms(scene, "actor") if i.can_fail
    ]


def _weapon_fail(scene: Scene) -> Values:
    item = scene.record(SteelItem, "breakable")
    if item is None or item.weapon is None:
        return {"threshold": 7}
    wear = {key: getattr(item, key) for key in ("quality", "mends", "condition")}
    return {"threshold": item.weapon.threshold, **wear}


def _fail_effect(scene: Scene, given: WeaponFailGiven, answer: Answer) -> Effect | None:
    item, now = scene.record(SteelItem, "breakable"), answer.outcome.result["condition"]
    if item is None or item.condition is not given.condition:
        return None
    return Effect(
        f"Note it in the history of {item.name}"
        if now is item.condition
        else f"Mark {item.name} as {now.value}",
        lambda campaign, dice: note_fail_roll(campaign, item.id, now, answer.dice),
    )


def _queue(scene: Scene) -> Options:
    campaign = scene.campaign
    return [(f"{i.name} ({holder_name(campaign, i.owner)})", i.id) for i in repair_queue(campaign)]


def _tns_to_worsen(scene: Scene) -> Options:
    item = scene.record(SteelItem, "to mend")
    broken = item is not None and item.condition is Condition.BROKEN
    return [(f"{use.label} TN", use) for use in item.tns] if item and broken else []


def _repair(scene: Scene) -> Values:
    mender, item, rules = (
        cast.profile(scene).character,
        scene.record(SteelItem, "to mend"),
        scene.campaign.rules,
    )
    return {
        "condition": item.condition if item else Condition.DAMAGED,
        "progress": item.progress if item else 0,
        "pool": mender.attributes[rules.settings.repair_attribute],
        "tn": mender.skill_tn(REPAIR_SKILL, rules),
    }


def _repair_effect(scene: Scene, given: RepairGiven, answer: Answer) -> Effect | None:
    item = scene.record(SteelItem, "to mend")
    if item is None or (item.condition, item.progress) != (given.condition, given.progress):
        return None
    sitting = Sitting(
        given.pool, given.tn, scene.picked.get("actor"), worsen=scene.picked.get("worsen")
    )
    return Effect(
        f"Apply it to {item.name}",
        lambda campaign, _: with_faces(
            answer.dice, lambda dice: repair_weapon(campaign, item.id, sitting, dice)
        ),
    )


def _march(scene: Scene) -> Values:
    return dict(Marcher(cast.profile(scene)).given)


def _stamina(scene: Scene, *keys: str) -> Values:
    character = cast.profile(scene).character
    known = {
        **dict(character.attributes),
        "fatigue": character.fatigue,
        "unrested": character.unrested,
    }
    return {key: known[key] for key in keys}


def _fatigue_effect(scene: Scene, by: int, why: str) -> Effect | None:
    character = scene.record(SteelCharacter, "actor")
    if character is None or not by:
        return None
    return Effect(
        f"Give {character.name} {by} Fatigue"
        if by > 0
        else f"Take {-by} Fatigue off {character.name}",
        lambda campaign, dice: change_fatigue(campaign, character.id, by, why),
    )


def _rest_effect(scene: Scene, given: RestGiven, answer: Answer) -> Effect | None:
    return _fatigue_effect(scene, -given.fatigue, f"Rested for {counted(given.hours, 'hour')}.")


def _fall_effect(scene: Scene, given: Any, answer: Answer) -> Effect | None:
    character, zones = scene.record(SteelCharacter, "actor"), answer.outcome.result["zones"]
    if character is None or not zones:
        return None
    return Effect(
        f"Wound {character.name}",
        lambda campaign, dice: take_wounds(
            campaign,
            character.id,
            fall_wounds(zones, character.attributes.wp, campaign.rules, dice),
        ),
        dice=f"A d6 for the location in each zone: {', '.join(zones)}",
    )


def _mounted(scene: Scene) -> Values:
    rider, name = cast.profile(scene), scene.picked.get("proficiency")
    if name is None:
        return {"rating": 6, "bought": 0}
    on_foot = rider.pool(proficiency_named(name, rider.rules), in_saddle=False)
    bought = (each.mounted for each in rider.character.proficiencies if each.name == name)
    return {"rating": int(on_foot.rating), "bought": max(bought, default=0)}


def _proficiencies(scene: Scene) -> Options:
    return [(pool.proficiency.name, pool.proficiency.name) for pool in cast.profile(scene).pools]


def _ride_by(scene: Scene) -> Values:
    rider, soldier = cast.profile(scene).character, cast.profile(scene, "foe").character
    return {
        "ag": rider.attributes.ag,
        "ride": rider.skill_tn("Ride", scene.campaign.rules),
        "wp": soldier.attributes.wp,
        "battle": soldier.skill_tn("Battle", scene.campaign.rules),
    }


_MARCHER = (actor("Marcher"),)

STAGINGS = {
    "weapon-fail": Staging(
        (actor("Owner"), Pick("breakable", "Weapon", _breakable)), _weapon_fail, _fail_effect
    ),
    "repair": Staging(
        (
            actor("Mender"),
            Pick("to mend", "Weapon", _queue),
            Pick("worsen", "Once mended, worse", _tns_to_worsen),
        ),
        _repair,
        _repair_effect,
    ),
    "headgear": Staging((actor("Wearer"),), lambda scene: dict(cast.profile(scene).harness.head)),
    "march": Staging(_MARCHER, _march),
    "press-on": Staging(
        _MARCHER,
        lambda scene: _stamina(scene, "wp", "en", "unrested"),
        lambda scene, given, answer: _fatigue_effect(
            scene, answer.outcome.result["fatigue"], "Pressed on."
        ),
    ),
    "rest": Staging(
        _MARCHER, lambda scene: _stamina(scene, "en", "fatigue", "unrested"), _rest_effect
    ),
    "resume": Staging(_MARCHER, lambda scene: _march(scene) | {"rest_successes": 1}),
    "fall": Staging(
        (actor("Character"),),
        lambda scene: _stamina(scene, "to") | {"feet": 10, "surface": Surface.HARD},
        _fall_effect,
    ),
    "mounted": Staging(
        (actor("Rider"), Pick("proficiency", "Proficiency", _proficiencies)), _mounted
    ),
    "ride-by": Staging((actor("Rider"), foe("Foot soldier")), _ride_by),
}
