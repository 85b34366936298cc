"""Check setups for attacks, manoeuvres, two weapons and friendly fire."""

from typing import Any

from byrnie.actions.check_setup import (
    CheckSetup,
    Effect,
    Options,
    Pick,
    Selection,
    actor,
    foe,
    living,
)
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
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.checks import Answer
from byrnie_rules.dice import Dice
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.friendly_fire import FriendlyFireGiven, Struck
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.manoeuvres import EFFECTS, ManoeuvreGiven, Result
from byrnie_rules.fantasy.strikes import two_weapon_hit


def _fill_attack(selection: Selection) -> dict[str, Any]:
    attack = picked_attack(selection)
    return to_hit(selection, "ac") | ({"damage": str(attack.damage)} if attack else {})


def _rolled_damage(selection: Selection, given: Any, answer: Answer) -> Effect | None:
    return damage_effect(selection, answer.outcome.result["damage"])


ATTACK = CheckSetup(
    (actor("Attacker"), attack_pick(lambda attack: True), RANGE, foe("Target")),
    _fill_attack,
    _rolled_damage,
    attack_warnings,
)


def _manoeuvre_effect(selection: Selection, given: ManoeuvreGiven, answer: Answer) -> Effect | None:
    struck, result = selection.record(FantasyCharacter, "foe"), answer.outcome.result["outcome"]
    if result is Result.FOE_CHOOSES:
        return damage_roll_effect(selection, struck)
    if result is Result.MISS or struck is None:
        return None

    def note(campaign: Campaign, dice: Dice) -> Edit:
        text = f"Suffers a manoeuvre: {given.effect or 'its effect'}."
        now = campaign.get(FantasyCharacter, struck.id)
        event = campaign.event(text, now, dice=answer.dice)
        return Edit(f"Note a manoeuvre against {now.name}", [event])

    return Effect(f"Note it in the history of {struck.name}", note)


def _manoeuvre_options(selection: Selection) -> Options:
    return [*((effect, effect) for effect in EFFECTS), ("One of their own", "")]


MANOEUVRE = CheckSetup(
    (
        actor("Attacker"),
        attack_pick(lambda attack: not attack.missile),
        foe("Foe"),
        Pick("effect", "Tries to", _manoeuvre_options),
    ),
    lambda selection: to_hit(selection, "ac") | {"effect": selection.picked.get("effect") or ""},
    _manoeuvre_effect,
    attack_warnings,
)


def _melee_weapons(selection: Selection, taken: str | None = None) -> Options:
    """Light weapons first, then by whether they are in hand. `taken` is in the other hand."""
    fighter = profile(selection, "actor")
    held = fighter.kit.weapons if fighter else []
    melee = [(item, item.weapon) for item in held if item.weapon and item.weapon.melee]
    melee.sort(key=lambda pair: (not pair[1].light, not pair[0].in_hand))
    return [(item.full_name, item.id) for item, _ in melee if item.id != taken or item.count > 1]


def _pair(selection: Selection) -> dict[str, FantasyItem]:
    return {
        key: item for key in ("first", "second") if (item := selection.record(FantasyItem, key))
    }


def _fill_pair(selection: Selection) -> dict[str, Any]:
    pair = _pair(selection)
    return dict(two_weapon_hit(profile(selection, "actor"), pair.get("first"), pair.get("second")))


def _pair_warnings(selection: Selection) -> list[str]:
    fighter, pair = profile(selection, "actor"), list(_pair(selection).values())
    if fighter is None:
        return []
    found = fighter.kit.pair_faults(pair)
    if len(pair) < 2:
        found.append(f"{fighter.character.name} does not have two melee weapons at hand.")
    if shield := fighter.kit.raised_shield:
        found.append(f"{shield.full_name} cannot be used meanwhile.")
    return found


TWO_WEAPONS = CheckSetup(
    (
        actor("Attacker"),
        Pick("first", "First weapon", _melee_weapons),
        Pick(
            "second",
            "Second weapon",
            lambda selection: _melee_weapons(selection, selection.picked.get("first")),
        ),
        foe("Foe"),
    ),
    _fill_pair,
    _rolled_damage,
    _pair_warnings,
)


def _bystanders(selection: Selection) -> Options:
    left_out = (None, selection.picked.get("actor"), selection.picked.get("foe"))
    return [option for option in living(selection) if option[1] not in left_out]


def _fill_shot(selection: Selection) -> dict[str, Any]:
    allies = tuple(int(ally.ac) for ally in ticked(selection, "allies"))
    return {**to_hit(selection, "target_ac", shot=True), "ally_acs": allies}


def _shot_effect(selection: Selection, given: FriendlyFireGiven, answer: Answer) -> Effect | None:
    result, allies = answer.outcome.result, ticked(selection, "allies")
    if result["hit"] is Struck.TARGET:
        return damage_roll_effect(selection, selection.record(FantasyCharacter, "foe"))
    # With a list of ACs typed over the picks, a place in it is no longer a known character.
    if result["hit"] is Struck.ALLY and len(allies) == len(given.ally_acs):
        return damage_roll_effect(selection, allies[result["ally"] - 1].character)
    return None


FRIENDLY_FIRE = CheckSetup(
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
