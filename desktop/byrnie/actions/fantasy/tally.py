"""What has been entered of the party on the After battle page, before it is applied."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from pydantic import Field

from byrnie.actions.fantasy.battle import BattleReport, Fared
from byrnie.actions.fantasy.shields import Replacement
from byrnie_rules.fantasy.battle_rows import BattleRow, shield_fates
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.shields import Against
from byrnie_rules.model import Model


class Tally(Model):
    """By the id of a character or an item. What is not entered follows the campaign."""

    fought: dict[str, bool] = Field(default_factory=dict)
    fell: dict[str, bool] = Field(default_factory=dict)
    hp: dict[str, int] = Field(default_factory=dict)
    blows: dict[str, tuple[Against, ...]] = Field(default_factory=dict)
    replaced: dict[str, Replacement | None] = Field(default_factory=dict)
    spent: dict[str, int | None] = Field(default_factory=dict)

    def entering(self, what: str, record_id: str, value: Any) -> Self:
        return self.but(**{what: getattr(self, what) | {record_id: value}})

    def has_fought(self, who: FantasyCharacter) -> bool:
        return self.fought.get(who.id, True)

    def has_fallen(self, who: FantasyCharacter) -> bool:
        return self.has_fought(who) and self.fell.get(who.id, False)

    def hp_of(self, who: FantasyCharacter) -> int:
        return self.hp.get(who.id, who.hp)

    def blows_on(self, shield: FantasyItem) -> tuple[Against, ...]:
        """None of them, if the shield has since changed so that it cannot have taken them."""
        entered = self.blows.get(shield.id, ())
        return entered if any(entered == blows for _, blows in shield_fates(shield)) else ()

    def has_lost(self, shield: FantasyItem) -> bool:
        _, last = shield_fates(shield)[-1]
        return len(self.blows_on(shield)) == len(last)

    def report(self, rows: Sequence[BattleRow]) -> BattleReport:
        shields = [shield for row in rows for shield in row.shields]
        stacks = [stack for row in rows for stack in row.ammunition]
        lost = filter(self.has_lost, shields)
        return BattleReport(
            fought=dict(self._fared(rows)),
            blows={each.id: blows for each in shields if (blows := self.blows_on(each))},
            replaced={each.id: new for each in lost if (new := self.replaced.get(each.id))},
            spent={each.id: spent for each in stacks if (spent := self.spent.get(each.id))},
        )

    def _fared(self, rows: Sequence[BattleRow]) -> Iterator[tuple[str, Fared]]:
        for who in filter(self.has_fought, (row.character for row in rows)):
            yield who.id, Fared(self.hp_of(who), self.has_fallen(who))
