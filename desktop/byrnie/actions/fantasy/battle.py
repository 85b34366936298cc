"""After a battle: hit points, shields, ammunition, loot, XP and the fallen, as one step."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from byrnie.actions.battles import battle_label, begin_battle
from byrnie.actions.characters import at_the_end
from byrnie.actions.fantasy.characters import award_xp
from byrnie.actions.fantasy.shields import Replacement, given_up, replace_shield
from byrnie.actions.items import holder_name, new_items
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.events import Topic
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.item import FantasyItem, Figures
from byrnie_rules.fantasy.levels import can_level_up
from byrnie_rules.fantasy.money import Purse, shares_of
from byrnie_rules.fantasy.settings import rules_of
from byrnie_rules.fantasy.shields import Against
from byrnie_rules.fantasy.wall import ShieldWall
from byrnie_rules.records import Record


@dataclass(frozen=True)
class Fared:
    """How it ended for one who fought."""

    hp: int
    fell: bool = False


@dataclass(frozen=True)
class Loot:
    entry: Figures
    # None is the stash.
    owner: str | None = None
    count: int = 1
    plus: int = 0

    def __post_init__(self) -> None:
        if self.count < 1:
            raise InputError(f"Loot comes in counts of 1 or more, not {self.count}.")

    @property
    def title(self) -> str:
        return FantasyItem.of(self.entry, None).but(count=self.count, plus=self.plus).title


@dataclass(frozen=True)
class BattleReport:
    name: str = ""
    date: str = ""
    fought: Mapping[str, Fared] = field(default_factory=dict)
    # By shield: each time that it was given up.
    blows: Mapping[str, Sequence[Against]] = field(default_factory=dict)
    replaced: Mapping[str, Replacement] = field(default_factory=dict)
    # By stack of ammunition.
    spent: Mapping[str, int] = field(default_factory=dict)
    loot: Sequence[Loot] = ()
    # These two are divided among the survivors, by their shares.
    coins: Purse = field(default_factory=Purse)
    xp: int = 0


class _Aftermath:
    """Each part works on the campaign as the parts before it left it."""

    def __init__(self, campaign: Campaign, report: BattleReport) -> None:
        self.step = begin_battle(campaign, report.name, report.date, report.fought)
        self.now, self.report = self.step.now, report
        self.lines: list[str] = []

    def _store(self, line: str, put: Sequence[Record], drop: Sequence[Record] = ()) -> None:
        self.step.add(Edit("", put, drop))
        self.lines += [line] if line else []

    def hit_points(self) -> None:
        for character_id, fared in self.report.fought.items():
            was = self.now.get(FantasyCharacter, character_id)
            now = was.with_hp(0 if fared.fell else fared.hp).but(fallen=fared.fell)
            left = f"{now.hp} of {now.max_hp} hit points"
            text = "Fell." if fared.fell else f"Came out with {left}."
            line = f"{was.name} has {left}." if now.hp != was.hp else ""
            line = f"{was.name} falls." if fared.fell else line
            self._store(
                line,
                [now, self.now.event(text, now, topic=Topic.DEATH if fared.fell else Topic.WOUND)],
            )

    def shields(self) -> None:
        for item_id, blows in self.report.blows.items():
            for against in blows:
                was = self.now.get(FantasyItem, item_id)
                holder = holder_name(self.now, was.owner)
                line = f"{holder}: {was.full_name} {was.splinter(against).verdict}."
                self._store(line, given_up(self.now, was, against))
        for item_id, replacement in self.report.replaced.items():
            edit = replace_shield(self.now, item_id, replacement)
            self._store(edit.report, edit.put, edit.drop)

    def ammunition(self) -> None:
        for item_id, spent in self.report.spent.items():
            stack = self.now.get(FantasyItem, item_id)
            holder = holder_name(self.now, stack.owner)
            if not 0 <= spent <= stack.count:
                raise InputError(f"{holder} has {stack.title}, so {spent} cannot be spent.")
            if spent:
                text = f"{spent} spent, {stack.count - spent} left."
                left = stack.but(count=stack.count - spent)
                self._store(
                    f"{holder}: {stack.name}, {text}",
                    [left, self.now.event(text, left, topic=Topic.WEAR)],
                )

    def loot(self) -> None:
        for loot in self.report.loot:
            holder = holder_name(self.now, loot.owner)
            items = new_items(self.now, loot.entry, loot.owner, loot.count)
            items = [item.but(plus=loot.plus) for item in items]
            text = f"Taken as loot, for {holder}."
            taken = [self.now.event(text, item, topic=Topic.LOOT) for item in items]
            line = f"Loot for {holder}: {loot.title}."
            self._store(line, [*at_the_end(self.now, items), *taken])

    def shares(self) -> None:
        report = self.report
        if report.xp < 0:
            raise InputError(f"The XP cannot be {report.xp}.")
        if not (report.xp or report.coins):
            return
        fought = (self.now.get(FantasyCharacter, each) for each in report.fought)
        survivors = [each for each in fought if each.share and not each.fallen]
        if not survivors:
            raise InputError("Nobody who fought is left with a share of the XP and coins.")
        shares = [each.share for each in survivors]
        purses = report.coins.divided(shares)
        for was, xp, coins in zip(survivors, shares_of(report.xp, shares), purses, strict=True):
            gains = [self.step.add(award_xp(self.now, was.id, xp)).report] if xp else []
            now = self.now.get(FantasyCharacter, was.id)
            if coins:
                taken = self.now.event(f"Takes {coins}.", now, topic=Topic.LOOT)
                self.step.put(now.but(purse=now.purse.plus(coins)), taken)
                gains.append(taken.text if gains else taken.told_to())
            if gains and can_level_up(now, rules_of(self.now)):
                gains.append(f"Ready for level {now.level + 1}.")
            self._store(" ".join(gains), [])

    def close(self) -> None:
        if walls := self.now.all(ShieldWall):
            standing = any(wall.members for wall in walls)
            self._store("The shield wall stands down." if standing else "", [], walls)


def _worked_out(campaign: Campaign, report: BattleReport) -> _Aftermath:
    after = _Aftermath(campaign, report)
    after.hit_points()
    after.shields()
    after.ammunition()
    after.loot()
    after.shares()
    after.close()
    return after


def review_battle(campaign: Campaign, report: BattleReport) -> list[str]:
    """What applying it would do, a line for each change."""
    return _worked_out(campaign, report).lines


def apply_battle(campaign: Campaign, report: BattleReport) -> Edit:
    after = _worked_out(campaign, report)
    if not (report.fought or after.lines):
        raise InputError("Nobody fought, so there is nothing to apply.")
    fell = sum(fared.fell for fared in report.fought.values())
    summary = f"{len(report.fought)} fought, and {fell or 'none'} fell."
    return after.step.edit(battle_label(report.name), summary)
