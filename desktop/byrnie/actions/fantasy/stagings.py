"""Saves, morale, thief abilities, shields, the wall and the sendoff, among characters."""

from typing import Any

from byrnie.actions.fantasy import attack_stagings
from byrnie.actions.fantasy.picks import profile, ticked
from byrnie.actions.fantasy.shields import give_up_shield
from byrnie.actions.fantasy.wall import break_wall, form_wall
from byrnie.actions.staging import Effect, Options, Pick, Scene, Staging, actor, living
from byrnie_rules.checks import Answer
from byrnie_rules.fantasy.block import Block
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.funeral import body_lacks
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.progression import Save
from byrnie_rules.fantasy.ranks import shield_refusals, splinter_of, wall_joined, why_not
from byrnie_rules.fantasy.shields import Against, Splinter
from byrnie_rules.fantasy.wall import WallGiven


def _fill_save(scene: Scene) -> dict[str, Any]:
    saver, save = profile(scene, "actor"), scene.picked.get("save")
    return {"target": int(saver.saves[Save(save)])} if saver and save else {}


def _save_effect(scene: Scene, given: Any, answer: Answer) -> Effect | None:
    saver = profile(scene, "actor")
    shield = saver.kit.shield if saver else None
    if not saver or not shield or answer.outcome.result["outcome"] == "saved":
        return None
    if shield_refusals(scene.campaign, saver.character, shield, Against.SAVE):
        return None
    return Effect(
        f"Give up {shield.name} to pass",
        lambda campaign, dice: give_up_shield(campaign, shield.id, Against.SAVE),
    )


def _fill_morale(scene: Scene) -> dict[str, Any]:
    tested = scene.record(FantasyCharacter, "actor")
    return {"morale": (tested.block if tested and tested.block else Block()).morale}


def _breaking(scene: Scene, member: FantasyCharacter | None, deed: str) -> Effect | None:
    wall = wall_joined(scene.campaign, member) if member else None
    if member is None or wall is None:
        return None
    why = f"{member.name} {deed}."
    return Effect("Break the shield wall", lambda campaign, _: break_wall(campaign, wall.id, why))


def _morale_effect(scene: Scene, given: Any, answer: Answer) -> Effect | None:
    if answer.outcome.result["outcome"] == "holds":
        return None
    return _breaking(scene, scene.record(FantasyCharacter, "actor"), "fails morale")


def _thief_abilities(scene: Scene) -> Options:
    thief = profile(scene, "actor")
    return [(each.label, each.label) for each in thief.thief_abilities] if thief else []


def _fill_thief(scene: Scene) -> dict[str, Any]:
    thief, label = profile(scene, "actor"), scene.picked.get("ability")
    chances = {each.label: int(each) for each in thief.thief_abilities} if thief else {}
    return {"chance": chances[label]} if label in chances else {}


def _thief_warnings(scene: Scene) -> list[str]:
    thief = profile(scene, "actor")
    lacks = thief and not thief.thief_abilities
    return [f"{thief.character.name} has no thief abilities."] if thief and lacks else []


def _fill_splinter(scene: Scene) -> dict[str, Any]:
    bearer = profile(scene, "actor")
    if bearer is None or bearer.kit.shield is None:
        return {}
    splinter = splinter_of(scene.campaign, bearer.character, bearer.kit.shield, Against.HIT)
    return {key: value for key, value in splinter if key != "against"}


def _splinter_effect(scene: Scene, given: Splinter, answer: Answer) -> Effect | None:
    bearer = profile(scene, "actor")
    if bearer is None or (shield := bearer.kit.shield) is None:
        return None
    refused = bool(shield_refusals(scene.campaign, bearer.character, shield, given.against))
    return Effect(
        f"{'Overrule, and give' if refused else 'Give'} up {shield.full_name}",
        lambda campaign, dice: give_up_shield(campaign, shield.id, given.against, refused),
    )


def _splinter_warnings(scene: Scene) -> list[str]:
    bearer = profile(scene, "actor")
    bare = bearer and not bearer.kit.shield
    return [f"{bearer.character.name} has no shield on the arm."] if bearer and bare else []


def _qualified(scene: Scene) -> list[FantasyProfile]:
    return [member for member in ticked(scene, "members") if not member.kit.wall_faults]


def _fill_wall(scene: Scene) -> dict[str, Any]:
    filled = {"members": len(_qualified(scene))} if ticked(scene, "members") else {}
    if shown := profile(scene, "actor"):
        alone = FantasyProfile(shown.character, shown.items, shown.rules)
        filled |= {"ac": int(alone.ac), "move": int(alone.move)}
    return filled


def _wall_effect(scene: Scene, given: WallGiven, answer: Answer) -> Effect | None:
    if given.broken:
        return _breaking(scene, scene.record(FantasyCharacter, "actor"), "leaves it")
    members = [member.character.id for member in _qualified(scene)]
    if not answer.outcome.result["formed"] or len(members) != given.members:
        return None
    return Effect("Form the shield wall", lambda campaign, dice: form_wall(campaign, members))


def _wall_warnings(scene: Scene) -> list[str]:
    members = ticked(scene, "members")
    return [why for each in members if (why := why_not(scene.campaign, each.character))]


def _the_fallen(scene: Scene) -> Options:
    return [(each.name, each.id) for each in scene.campaign.roster() if each.fallen]


def _fill_sendoff(scene: Scene) -> dict[str, Any]:
    dead = profile(scene, "dead")
    return {"level": dead.character.level, "armed": not body_lacks(dead.kit)} if dead else {}


_SAVES = Pick("save", "Against", lambda scene: [(save.label, save.value) for save in Save])
_MEMBERS = Pick("members", "In the wall", lambda scene: living(scene)[1:], many=True)

STAGINGS = {
    "attack": attack_stagings.ATTACK,
    "manoeuvre": attack_stagings.MANOEUVRE,
    "two-weapons": attack_stagings.TWO_WEAPONS,
    "friendly-fire": attack_stagings.FRIENDLY_FIRE,
    "save": Staging((actor("Who saves"), _SAVES), _fill_save, _save_effect),
    "morale": Staging((actor("Whose morale"),), _fill_morale, _morale_effect),
    "thief-ability": Staging(
        (actor("Thief"), Pick("ability", "Ability", _thief_abilities)),
        _fill_thief,
        warnings=_thief_warnings,
    ),
    "splinter": Staging((actor("Bearer"),), _fill_splinter, _splinter_effect, _splinter_warnings),
    "shield-wall": Staging(
        (actor("Numbers of"), _MEMBERS), _fill_wall, _wall_effect, _wall_warnings
    ),
    "sendoff": Staging((Pick("dead", "The dead", _the_fallen),), _fill_sendoff),
}
