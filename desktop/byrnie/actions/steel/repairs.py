"""Repairs: a sitting at once, or one on each day that passes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from byrnie.actions.purses import pay, purse_holder, shortfall
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.events import Topic
from byrnie_rules.next_time import needing_care
from byrnie_rules.records import Record
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Use
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.repair import SUCCESSES_NEEDED, RepairGiven, RepairOrder
from byrnie_rules.steel.settings import rules_of
from byrnie_rules.steel.skills import REPAIR_SKILL
from byrnie_rules.steel.wear import Condition
from byrnie_rules.wording import counted


@dataclass(frozen=True)
class RepairJob:
    pool: int
    tn: int
    # None is a hired smith.
    mender: str | None = None
    fee: Purse = field(default_factory=Purse)
    # None is the common purse.
    payer: str | None = None
    # If this mends it from broken: the TN that gets worse, unless the GM waives the loss.
    worsen: Use | None = None
    waived: bool = False

    def given(self, item: SteelItem) -> RepairGiven:
        values = {"condition": item.condition, "progress": item.progress}
        return RepairGiven.checked({"pool": self.pool, "tn": self.tn, **values})


def repair_queue(campaign: Campaign, guest: str | None = None) -> list[SteelItem]:
    """The weapons that are not sound: the party's, the stash's and those of one other."""
    return [item for item in needing_care(campaign, guest) if isinstance(item, SteelItem)]


def queued(campaign: Campaign) -> list[SteelItem]:
    return [item for item in campaign.all(SteelItem) if item.repair_order and item.needs_care]


def mender_name(campaign: Campaign, mender: str | None) -> str:
    return campaign.get(SteelCharacter, mender).name if mender else "a hired smith"


def own_figures(
    campaign: Campaign, mender: str | None, skill: str = REPAIR_SKILL
) -> tuple[int, int]:
    """A mender's dice and TN."""
    rules, person = rules_of(campaign), campaign.find(SteelCharacter, mender)
    if person is None:
        return rules.settings.smith_dice, rules.settings.smith_tn
    dice = person.dice_for(person.attributes[rules.settings.repair_attribute])
    return dice, person.skill_tn(skill, rules)


def job_by(campaign: Campaign, item: SteelItem, mender: str | None) -> RepairJob:
    """With their own figures. The owner pays a smith, and the weapon's worst TN takes the loss."""
    fee = Purse(silver=0 if mender else rules_of(campaign).settings.smith_fee)
    worsen = max(item.tns, key=lambda use: int(item.tns[use]), default=None)
    return RepairJob(*own_figures(campaign, mender), mender, fee, item.owner, worsen)


def job_of(campaign: Campaign, item: SteelItem) -> RepairJob:
    """As it is queued, or else by the party's quickest mender, or by a smith if none can do it."""
    if order := item.repair_order:
        usual = job_by(campaign, item, order.mender)
        return RepairJob(
            usual.pool if order.pool is None else order.pool,
            order.tn or usual.tn,
            order.mender,
            order.fee,
            order.payer,
            order.worsen if order.worsen in item.tns else usual.worsen,
            order.waived,
        )
    jobs = (job_by(campaign, item, each.id) for each in campaign.party(SteelCharacter))
    able = {job: days for job in jobs if (days := expected_days(campaign, item, job))}
    return min(able, key=able.__getitem__) if able else job_by(campaign, item, None)


def expected_days(campaign: Campaign, item: SteelItem, job: RepairJob) -> Fraction | None:
    return job.given(item).expected_sittings(rules_of(campaign))


def hindrance(campaign: Campaign, item: SteelItem, job: RepairJob) -> str:
    """Why a day would bring this repair no sitting, if that is so."""
    mender = campaign.find(SteelCharacter, job.mender)
    if mender and mender.fallen:
        return f"{mender.name} has fallen. Pick another mender."
    if job.pool < (1 if item.condition is Condition.BROKEN else SUCCESSES_NEEDED[item.condition]):
        return f"It cannot be repaired with {counted(job.pool, 'die', 'dice')}."
    if missing := shortfall(campaign, job.payer, campaign.currency.worth(job.fee)):
        payer = purse_holder(campaign, job.payer).called
        return f"{payer} is {campaign.currency.text(missing)} short of the fee of {job.fee}."
    return ""


def queue_repair(campaign: Campaign, item_id: str, job: RepairJob) -> Edit:
    item, (pool, tn) = campaign.get(SteelItem, item_id), own_figures(campaign, job.mender)
    if not item.needs_care:
        raise InputError(f"{item.name} is sound, and needs no repair.")
    typed = {"pool": None if job.pool == pool else job.pool, "tn": None if job.tn == tn else job.tn}
    order = RepairOrder.checked(vars(job) | typed | {"payer": job.payer if job.fee else None})
    label = f"Leave {item.name} with {mender_name(campaign, job.mender)}"
    report = f"{item.name} gets a sitting on each day that passes."
    return Edit(label, [item.but(repair_order=order)], report=report)


def queue_repairs(campaign: Campaign, item_ids: Sequence[str]) -> Edit:
    """Each with its best mender."""
    items = [campaign.get(SteelItem, each) for each in item_ids]
    put = [queue_repair(campaign, item.id, job_of(campaign, item)).put[0] for item in items]
    label = f"Queue {counted(len(items), 'repair')}"
    return Edit(label, put, report="Each gets a sitting on each day that passes.")


def unqueue_repair(campaign: Campaign, item_id: str) -> Edit:
    item = campaign.get(SteelItem, item_id)
    return Edit(f"Stop the repair of {item.name}", [item.but(repair_order=None)])


def repair_weapon(campaign: Campaign, item_id: str, job: RepairJob, dice: Dice) -> Edit:
    item = campaign.get(SteelItem, item_id)
    paid = _pay(campaign, job, item)
    repair = job.given(item).attempt(rules_of(campaign), dice)
    mended = item.after_repair(repair, job.worsen, job.waived)
    outcome = repair.sentence
    if repair.degraded and job.waived:
        outcome += " The GM waived the loss."
    elif repair.degraded:
        worse = f", and its {job.worsen.value} TN is 1 worse" if job.worsen else ""
        outcome += f" It loses a Fail die{worse}."
    mender = mender_name(campaign, job.mender)
    fee = f" for {job.fee}" if job.fee else ""
    event = campaign.event(
        f"Repair by {mender}{fee}: {outcome}", item, dice=repair.roll.faces, topic=Topic.REPAIR
    )
    return Edit(
        f"Repair {item.name}",
        [mended, event, *paid],
        report=f"{item.name}: {repair.roll.working}. {outcome}",
    )


def _pay(campaign: Campaign, job: RepairJob, item: SteelItem) -> list[Record]:
    if not job.fee:
        return []
    text = f"Paid {job.fee} for work on {item.name}."
    return list(pay(campaign, job.payer, campaign.currency.worth(job.fee), text).put)
