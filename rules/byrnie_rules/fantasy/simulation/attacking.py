"""Routines of attacks, hand to hand and from afar."""

import numpy as np

from byrnie_rules.fantasy.simulation.fights import FantasyFights
from byrnie_rules.fantasy.simulation.strikes import NO_STRIKE, chance_to_roll
from byrnie_rules.simulation.arrays import Flags, Ints, Slots, one_at_a_time
from byrnie_rules.simulation.lineup import Lineup
from byrnie_rules.simulation.story import Weight


def attack(fights: FantasyFights, attackers: Slots, front: Lineup) -> None:
    attackers, struck = front.aim(attackers)
    _make_routines(fights, attackers, struck, fights.tables.strikes.melee)


def shoot(fights: FantasyFights, shooters: Slots, marks: Lineup, front: Lineup | None) -> None:
    """With a `front`, they shoot past it into melee."""
    tables = fights.tables
    shooters, struck = marks.aim(shooters)
    fights.shots[shooters] -= 1
    fights.loaded_by[shooters] = fights.round + tables.reload[fights.who(shooters)]
    penalty = tables.into_melee if front else 0
    missed = _make_routines(fights, shooters, struck, tables.strikes.shot, penalty)
    if front:
        friends = front.anyone(front.own(missed))
        fights.tell("The shot of {who} strays towards {whom}.", who=missed, whom=friends)
        _strike(
            fights,
            missed,
            friends,
            _first(fights, missed, friends, tables.strikes.shot),
            tables.stray,
        )


def _first(fights: FantasyFights, attackers: Slots, struck: Slots, routines: Ints) -> Ints:
    pairs: Ints = fights.who(attackers) * len(fights.tables.kind) + fights.who(struck)
    return routines[pairs]


def _make_routines(
    fights: FantasyFights, attackers: Slots, struck: Slots, routines: Ints, bonus: int = 0
) -> Slots:
    """Each whole routine at its one target. It gives who missed, once for each miss."""
    strike, missed = _first(fights, attackers, struck, routines), [attackers[:0]]
    while len(going := np.flatnonzero(strike != NO_STRIKE)):
        if len(going) < len(strike):
            attackers, struck, strike = attackers[going], struck[going], strike[going]
        hit = _strike(fights, attackers, struck, strike, bonus)
        missed += [attackers[~hit]] if bonus else []
        strike = fights.tables.strikes.following[strike]
    return np.concatenate(missed)


def _strike(
    fights: FantasyFights, attackers: Slots, struck: Slots, strike: Ints, bonus: int
) -> Flags:
    """Roll each strike and deal its damage. Returns which of them hit."""
    tables, strikes = fights.tables, fights.tables.strikes
    hit = fights.happens(chance_to_roll(fights.ac[struck] - (strikes.bonus[strike] + bonus)))
    hits = np.flatnonzero(hit)
    victims, landed = struck[hits], strike[hits]
    damage = tables.rolls.draw(strikes.damage[landed], fights.random)
    if strikes.drains.any():
        damage += strikes.drains[landed] * tables.level_share[fights.who(victims)]
    if fights.story is not None:
        _tell(fights, attackers, struck, strike, dict(zip(hits.tolist(), damage, strict=True)))
    taken = _take_blows(fights, victims, damage)
    for how, chances in strikes.riders.items():
        fights.fall(victims[taken & fights.happens(chances[landed])], how)
    return hit


def _take_blows(fights: FantasyFights, victims: Slots, damage: Ints) -> Flags:
    """Take the damage off the victims. Returns which blows no shield took."""
    taken, damage = np.ones(len(victims), dtype=bool), damage.astype(fights.hp.dtype)
    np.subtract.at(fights.hp, victims, damage)
    felling = np.flatnonzero(fights.hp[victims] <= 0)
    felled = victims[felling]
    # Order matters to one who has a shield to give up, so their blows land again, one by one.
    again = felling[np.flatnonzero((fights.splinters[felled] > 0) & ~fights.in_wall[felled])]
    np.add.at(fights.hp, victims[again], damage[again])
    for lot in one_at_a_time(victims[again], len(fights.hp)):
        blows = again[lot]
        taken[blows] = ~_splinter(fights, victims[blows], damage[blows])
        fights.hp[victims[blows]] -= damage[blows] * taken[blows]
    fights.wounded[victims[taken & (damage > 0)]] = True
    fights.fell_those_at_0_hp(felled)
    return taken


def _splinter(fights: FantasyFights, victims: Slots, damage: Ints) -> Flags:
    """A shield is given up against a blow that would fell its bearer."""
    given: Flags = (damage >= fights.hp[victims]) & (fights.splinters[victims] > 0)
    given &= fights.standing[victims] & (fights.hp[victims] > 0)
    bearers = victims[given]
    fights.ac[bearers] -= fights.tables.ac_lost[fights.who(bearers), fights.splinters[bearers]]
    fights.splinters[bearers] -= 1
    fights.lost_gear[bearers] = True
    fights.tell("The shield of {who} takes the blow, and splinters.", who=bearers)
    return given


def _tell(
    fights: FantasyFights, attackers: Slots, struck: Slots, strike: Ints, damage: dict[int, int]
) -> None:
    names = fights.sides.names
    for place, (attacker, target, blow) in enumerate(zip(attackers, struck, strike, strict=True)):
        pair = f"{names[attacker]} {'hits' if place in damage else 'misses'} {names[target]}"
        harm = f" for {damage[place] or 'no damage'}" if place in damage else ""
        if fights.standing[target]:
            fights.say(
                f"{pair}{harm} ({fights.tables.strikes.names[blow]}).",
                Weight.PLAIN if harm else Weight.SLIGHT,
            )
