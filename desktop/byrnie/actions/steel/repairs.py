"""One attempt at the repair bench."""

from dataclasses import dataclass, field

from byrnie.actions.purses import pay
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.dice import Dice
from byrnie_rules.errors import InputError
from byrnie_rules.events import Topic
from byrnie_rules.records import Record
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Use
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.money import Purse
from byrnie_rules.steel.repair import RepairGiven
from byrnie_rules.steel.settings import rules_of


@dataclass(frozen=True)
class RepairJob:
    pool: int
    tn: int
    # None is a hired smith.
    mender: str | None = None
    fee: Purse = field(default_factory=Purse)
    payer: str | None = None
    # If this mends it from broken: the TN that gets worse, unless the GM waives the loss.
    worsen: Use | None = None
    waived: bool = False

    def given(self, item: SteelItem) -> RepairGiven:
        values = {"condition": item.condition, "progress": item.progress}
        return RepairGiven.checked({"pool": self.pool, "tn": self.tn, **values})


def repair_queue(campaign: Campaign, guest: str | None = None) -> list[SteelItem]:
    """The weapons that are not sound: the party's, the stash's and those of one other."""
    owners = dict.fromkeys([*(member.id for member in campaign.party(SteelCharacter)), None, guest])
    return [
        item for owner in owners for item in campaign.items(owner, SteelItem) if item.needs_care
    ]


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
    mender = campaign.get(SteelCharacter, job.mender).name if job.mender else "a hired smith"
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
    if job.payer is None:
        raise InputError(f"Pick whose purse pays the fee of {job.fee}.")
    text = f"Paid {job.fee} for work on {item.name}."
    return list(pay(campaign, job.payer, campaign.currency.worth(job.fee), text).put)
