"""Attacks, manoeuvres, two weapons and friendly fire, among characters."""

from typing import Any

from byrnie.actions.fantasy.picks import (
    RANGE,
    attack_pick,
    attack_warnings,
    damage_effect,
    damage_roll_effect,
    picked_attack,
    profile,
    ticked,
    to_hit,
)
from byrnie.actions.staging import Effect, Options, Pick, Scene, Staging, actor, foe, living
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.checks import Answer
from byrnie_rules.dice import Dice
from byrnie_rules.fantasy.abilities import Ability
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.damage import Damage
from byrnie_rules.fantasy.friendly_fire import FriendlyFireGiven, Struck
from byrnie_rules.fantasy.gear import Weapon
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.manoeuvres import EFFECTS, ManoeuvreGiven, Result
from byrnie_rules.fields import field_of


def _fill_attack(scene: Scene) -> dict[str, Any]:
    attack = picked_attack(scene)
    return to_hit(scene, "ac") | ({"damage": str(attack.damage)} if attack else {})


def _rolled_damage(scene: Scene, given: Any, answer: Answer) -> Effect | None:
    return damage_effect(scene, answer.outcome.result["damage"])


ATTACK = Staging(
    (actor("Attacker"), attack_pick(lambda attack: True), RANGE, foe("Target")),
    _fill_attack,
    _rolled_damage,
    attack_warnings,
)


def _manoeuvre_effect(scene: Scene, given: ManoeuvreGiven, answer: Answer) -> Effect | None:
    struck, result = scene.record(FantasyCharacter, "foe"), answer.outcome.result["outcome"]
    if result is Result.FOE_CHOOSES:
        return damage_roll_effect(scene, struck)
    if result is Result.MISS or struck is None:
        return None

    def note(campaign: Campaign, dice: Dice) -> Edit:
        text = f"Suffers a manoeuvre: {given.effect or 'its effect'}."
        now = campaign.get(FantasyCharacter, struck.id)
        event = campaign.event(text, dice=answer.dice)
        return Edit(f"Note a manoeuvre against {now.name}", [now.with_event(event)])

    return Effect(f"Note it in the history of {struck.name}", note)


def _effects(scene: Scene) -> Options:
    return [*((effect, effect) for effect in EFFECTS), ("One of their own", "")]


MANOEUVRE = Staging(
    (
        actor("Attacker"),
        attack_pick(lambda attack: not attack.missile),
        foe("Foe"),
        Pick("effect", "Tries to", _effects),
    ),
    lambda scene: to_hit(scene, "ac") | {"effect": scene.picked.get("effect") or ""},
    _manoeuvre_effect,
    attack_warnings,
)


def _melee_weapons(scene: Scene, but: str | None = None) -> Options:
    """Light ones first, and among those the ones in hand."""
    fighter = profile(scene, "actor")
    held = fighter.kit.weapons if fighter else []
    melee = [(item, item.weapon) for item in held if item.weapon and item.weapon.melee]
    melee.sort(key=lambda pair: (not pair[1].light, not pair[0].in_hand))
    return [(item.full_name, item.id) for item, _ in melee if item.id != but or item.count > 1]


def _pair(scene: Scene) -> dict[str, FantasyItem]:
    return {key: item for key in ("first", "second") if (item := scene.record(FantasyItem, key))}


def _fill_pair(scene: Scene) -> dict[str, Any]:
    fighter = profile(scene, "actor")
    filled: dict[str, Any] = dict.fromkeys(("first", "second"), field_of(Weapon, "damage").default)
    filled["modifier"] = fighter.modifier(Ability.STRENGTH) if fighter else 0
    return filled | {
        key: str(Damage.parse(item.weapon.damage).adding(item.plus))
        for key, item in _pair(scene).items()
        if item.weapon
    }


def _pair_warnings(scene: Scene) -> list[str]:
    fighter, pair = profile(scene, "actor"), list(_pair(scene).values())
    if fighter is None:
        return []
    found = fighter.kit.pair_faults(pair)
    if len(pair) < 2:
        found.append(f"{fighter.character.name} does not have two melee weapons at hand.")
    if shield := fighter.kit.raised_shield:
        found.append(f"{shield.full_name} cannot be used meanwhile.")
    return found


TWO_WEAPONS = Staging(
    (
        actor("Attacker"),
        Pick("first", "First weapon", _melee_weapons),
        Pick(
            "second",
            "Second weapon",
            lambda scene: _melee_weapons(scene, scene.picked.get("first")),
        ),
        foe("Foe"),
    ),
    _fill_pair,
    _rolled_damage,
    _pair_warnings,
)


def _bystanders(scene: Scene) -> Options:
    apart = (None, scene.picked.get("actor"), scene.picked.get("foe"))
    return [option for option in living(scene) if option[1] not in apart]


def _fill_shot(scene: Scene) -> dict[str, Any]:
    allies = tuple(int(ally.ac) for ally in ticked(scene, "allies"))
    return {**to_hit(scene, "target_ac", shot=True), "ally_acs": allies}


def _shot_effect(scene: Scene, given: FriendlyFireGiven, answer: Answer) -> Effect | None:
    result, allies = answer.outcome.result, ticked(scene, "allies")
    if result["hit"] is Struck.TARGET:
        return damage_roll_effect(scene, scene.record(FantasyCharacter, "foe"))
    # With a list of ACs typed over the picks, a place in it is no longer a known character.
    if result["hit"] is Struck.ALLY and len(allies) == len(given.ally_acs):
        return damage_roll_effect(scene, allies[result["ally"] - 1].character)
    return None


FRIENDLY_FIRE = Staging(
    (
        actor("Shooter"),
        attack_pick(lambda attack: attack.missile or attack.item is None),
        RANGE,
        foe("Target"),
        Pick("allies", "Engaged with it", _bystanders, many=True),
    ),
    _fill_shot,
    _shot_effect,
    attack_warnings,
)
