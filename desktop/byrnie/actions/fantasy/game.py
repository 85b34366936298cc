"""What Basic Fantasy gives to the shared commands and pages."""

from byrnie.actions.fantasy.check_setups import SETUPS
from byrnie.actions.game_actions import GameActions, Upkeep
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.fantasy.battle_rows import battle_rows
from byrnie_rules.fantasy.encounter_facts import encounter_facts, foe_facts

NO_FAIL_ROLLS = "Basic Fantasy has no Fail rolls, so nothing was rolled or changed."


def upkeep(campaign: Campaign, battle: str, seed: int | None) -> Upkeep:
    """List the party's shields and who is hurt."""
    rows = battle_rows(campaign)
    shields = [
        {
            "character": row.character.name,
            "name": item.name,
            "shield": item.shield_word,
            "plus": item.plus,
        }
        for row in rows
        for item in row.shields
    ]
    members = (row.character for row in rows)
    hurt = [{"character": c.name, "hp": c.hp, "max_hp": c.max_hp} for c in members if c.hurt]
    lines = [NO_FAIL_ROLLS, "Shields:" if shields else "Nobody has a shield."]
    lines += [
        f"  {row.character.name}: {item.title} ({item.shield_word})"
        for row in rows
        for item in row.shields
    ]
    lines.append("Hurt:" if hurt else "Nobody is hurt.")
    lines += ["  {character}: {hp} of {max_hp} hit points".format(**each) for each in hurt]
    return Upkeep(
        Edit("After battle"), lines, {"message": NO_FAIL_ROLLS, "shields": shields, "hurt": hurt}
    )


ACTIONS = GameActions(upkeep, SETUPS, encounter_facts=encounter_facts, foe_facts=foe_facts)
