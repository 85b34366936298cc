"""What passing days bring in Basic Fantasy: hit points, spells and wages."""

import math
from collections.abc import Iterator

from byrnie.actions.passing import Days, GameDays, Outlook, Prospect, Rolls
from byrnie.actions.purses import move_coins, purse_holder, shortfall
from byrnie.storage.edit import EditBuilder
from byrnie_rules.campaign import Campaign
from byrnie_rules.events import Topic
from byrnie_rules.fantasy.character import DAYS_A_WAGE, FantasyCharacter
from byrnie_rules.fantasy.retainers import hirelings
from byrnie_rules.wording import counted, listed

RULE = (
    "A day's rest heals 1 hit point, or 2 in bed, and brings back the spells that were cast. "
    f"A hireling's wage falls due after every {DAYS_A_WAGE} days."
)


def _review(campaign: Campaign, days: Days) -> list[Prospect]:
    """No dice are rolled, so the days are simply tried out."""
    return list(_bring_all(EditBuilder(campaign), days))


def _bring(step: EditBuilder, days: Days, rolls: Rolls) -> list[str]:
    return [f"{each.about.called}: {each.text}" for each in _bring_all(step, days)]


def _bring_all(step: EditBuilder, days: Days) -> Iterator[Prospect]:
    for member in step.now.party(FantasyCharacter):
        slept = member.with_spells_regained()
        rested = slept.rested(days.count, days.in_bed) if days.resting else slept
        step.put(rested)
        if text := _recovery(member, rested):
            step.tell(text, rested, topic=Topic.WOUND, day=step.now.details.day + days.count)
            yield Prospect(rested, text)
    yield from _wages(step, days.count)


def _recovery(was: FantasyCharacter, now: FantasyCharacter) -> str:
    told = [f"Hit points {was.hp} → {now.hp} of {now.max_hp}."] if now.hp > was.hp else []
    if cast := [spell.name for spell in was.spells if spell.cast]:
        told.append(f"Regains {listed(cast)}.")
    return " ".join(told)


def _wages(step: EditBuilder, count: int) -> Iterator[Prospect]:
    """Each wage is paid on its own day, so a purse that runs dry fails the later ones."""
    staff = hirelings(step.now)
    step.put(*(each.but(unpaid_days=each.unpaid_days + count) for each in staff))
    paydays = sorted(
        (day, place)
        for place, each in enumerate(staff)
        for day in range(DAYS_A_WAGE - each.unpaid_days, count + 1, DAYS_A_WAGE)
    )
    paid = [0] * len(staff)
    for day, place in paydays:
        paid[place] += _pay_wage(step, staff[place].id, step.now.details.day + max(day, 1))
    for was, amount in zip(staff, paid, strict=True):
        hireling = step.now.get(FantasyCharacter, was.id)
        if amount:
            payer = purse_holder(step.now, hireling.employer).called
            yield Prospect(hireling, f"{payer} pays {step.now.currency.text(amount)} in wages.")
        if hireling.unpaid_days >= DAYS_A_WAGE:
            text = _arrears(step.now, hireling)
            step.tell(text, hireling, topic=Topic.TRADE, day=step.now.details.day + count)
            yield Prospect(hireling, text, Outlook.HINDERED)


def _wage(campaign: Campaign, hireling: FantasyCharacter) -> int:
    return math.ceil(campaign.currency.exactly(hireling.wage))


def _has_no_payer(campaign: Campaign, hireling: FantasyCharacter) -> bool:
    employer = campaign.find(FantasyCharacter, hireling.employer)
    return employer is not None and (employer.fallen or employer.id == hireling.id)


def _pay_wage(step: EditBuilder, hireling_id: str, day: int) -> int:
    """The amount paid: the whole wage, or nothing."""
    hireling = step.now.get(FantasyCharacter, hireling_id)
    amount = _wage(step.now, hireling)
    if _has_no_payer(step.now, hireling) or shortfall(step.now, hireling.employer, amount):
        return 0
    step.put(hireling.but(unpaid_days=hireling.unpaid_days - DAYS_A_WAGE))
    coins = step.now.currency.coins(amount)
    *purses, event = move_coins(step.now, hireling.employer, hireling.id, coins).put
    step.put(*purses, event.but(text=f"Paid {coins} in wages to {hireling.name}.", day=day))
    return amount


def _arrears(campaign: Campaign, hireling: FantasyCharacter) -> str:
    months = hireling.unpaid_days // DAYS_A_WAGE
    amount, text = months * _wage(campaign, hireling), campaign.currency.text
    owed = f"Is owed {text(amount)} for {counted(months, 'month')}"
    if _has_no_payer(campaign, hireling):
        return f"{owed}, and has no living employer to pay it."
    payer = purse_holder(campaign, hireling.employer).called
    missing = text(shortfall(campaign, hireling.employer, amount))
    return f"{owed}. {payer} cannot pay, and is {missing} short."


DAYS = GameDays(_review, _bring, RULE, has_bed_rest=True)
