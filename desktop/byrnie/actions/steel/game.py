"""What The Riddle of Steel gives to the shared commands and pages."""

from byrnie.actions.game_actions import GameActions, Upkeep
from byrnie.actions.steel import camp_setups, exchange_setups, fight_setups
from byrnie.actions.steel.battle import BattleReport, apply_battle
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import RolledDice, faces_text
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.weapons_used import weapons_to_roll
from byrnie_rules.steel.wear import verdict


def upkeep(campaign: Campaign, battle: str, seed: int | None) -> Upkeep:
    """Roll for every unbroken weapon that the party has at hand."""
    dice, rolls, lines, rows = RolledDice(seed), {}, [], []
    party = campaign.party(SteelCharacter)
    for member in party:
        for item in weapons_to_roll(campaign, member):
            if not item.at_hand:
                continue
            fail = item.fail_roll(rules_of(campaign))
            now, roll = fail.roll(dice)
            rolls[item.id] = roll.faces
            lines.append(
                f"{member.name}: {item.name} {verdict(item.condition, now)} "
                f"({faces_text(roll.faces) or 'no dice'} at TN {roll.tn})"
            )
            rows.append(
                {
                    "character": member.name,
                    "weapon": item.name,
                    "threshold": roll.tn,
                    "dice": list(roll.faces),
                    "was": item.condition.value,
                    "condition": now.value,
                    "odds": {key.value: str(chance) for key, chance in fail.odds.items()},
                }
            )
    if not rolls:
        return Upkeep(Edit("After battle"), ["The party carries no unbroken weapon."], rows)
    report = BattleReport(battle, campaign.details.date, [each.id for each in party], rolls)
    edit = apply_battle(campaign, report)
    return Upkeep(edit, [*lines, edit.report], rows)


ACTIONS = GameActions(
    upkeep, {**exchange_setups.SETUPS, **fight_setups.SETUPS, **camp_setups.SETUPS}
)
