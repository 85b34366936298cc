"""Every check of The Riddle of Steel, in the order that a GM meets them."""

from typing import Any

from byrnie_rules.checks import Check
from byrnie_rules.steel.accuracy import ACCURACY
from byrnie_rules.steel.blow import BLOW
from byrnie_rules.steel.closing import CLOSE_RANGE
from byrnie_rules.steel.contest import CONTEST
from byrnie_rules.steel.counter import COUNTER
from byrnie_rules.steel.damage import HIT, LIMB_BLOCK
from byrnie_rules.steel.falling import FALL
from byrnie_rules.steel.headgear import HEADGEAR
from byrnie_rules.steel.march import MARCH, PRESS_ON, REST, RESUME
from byrnie_rules.steel.mounted import MOUNTED, RIDE_BY
from byrnie_rules.steel.pool import ROLL
from byrnie_rules.steel.reach import GUARD_LEG, REACH
from byrnie_rules.steel.repair import REPAIR
from byrnie_rules.steel.shooting import SHOOT
from byrnie_rules.steel.wear import WEAPON_FAIL

CHECKS: tuple[Check[Any], ...] = (
    *(ROLL, CONTEST, SHOOT),
    *(BLOW, HIT, LIMB_BLOCK, ACCURACY),
    *(REACH, GUARD_LEG, CLOSE_RANGE, COUNTER),
    *(MOUNTED, RIDE_BY),
    *(WEAPON_FAIL, REPAIR, HEADGEAR),
    *(MARCH, PRESS_ON, REST, RESUME, FALL),
)
