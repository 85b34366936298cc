"""Every check of Basic Fantasy, in the order that a GM meets them."""

from typing import Any

from byrnie_rules.checks import Check
from byrnie_rules.fantasy.d20 import ATTACK, MORALE, SAVE, THIEF_ABILITY
from byrnie_rules.fantasy.friendly_fire import FRIENDLY_FIRE
from byrnie_rules.fantasy.manoeuvres import MANOEUVRE
from byrnie_rules.fantasy.sendoff import SENDOFF
from byrnie_rules.fantasy.shields import SPLINTER
from byrnie_rules.fantasy.turning import TURN_UNDEAD, TURNED
from byrnie_rules.fantasy.two_weapons import TWO_WEAPONS
from byrnie_rules.fantasy.wall import SHIELD_WALL

CHECKS: tuple[Check[Any], ...] = (
    *(ATTACK, MANOEUVRE, TWO_WEAPONS, FRIENDLY_FIRE),
    *(SAVE, MORALE, TURN_UNDEAD, TURNED),
    *(SPLINTER, SHIELD_WALL),
    *(THIEF_ABILITY, SENDOFF),
)
