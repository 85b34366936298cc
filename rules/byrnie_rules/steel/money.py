"""Purses, and paying from them with change."""

from pydantic import Field

from byrnie_rules.errors import InputError
from byrnie_rules.money import MOST_COINS, Coins
from byrnie_rules.records import CommonPurse
from byrnie_rules.steel.settings import SteelRules


class Purse(Coins):
    gold: int = Field(default=0, ge=0, le=MOST_COINS, title="Gold")
    silver: int = Field(default=0, ge=0, le=MOST_COINS, title="Silver")
    copper: int = Field(default=0, ge=0, le=MOST_COINS, title="Copper")

    def in_copper(self, rules: SteelRules) -> int:
        silver = self.gold * rules.settings.silver_per_gold + self.silver
        return silver * rules.settings.copper_per_silver + self.copper

    def paying(self, price: "Purse", rules: SteelRules) -> "Purse":
        """The purse after paying. Coins are changed only as far as the price needs."""
        if price.in_copper(rules) > self.in_copper(rules):
            raise InputError(f"The purse holds {self}, which is less than {price}.")
        per_gold, per_silver = rules.settings.silver_per_gold, rules.settings.copper_per_silver
        gold, silver, copper = (count - getattr(price, coin) for coin, count in self)
        if copper < 0:
            silver, copper = silver + copper // per_silver, copper % per_silver
        if silver < 0:
            gold, silver = gold + silver // per_gold, silver % per_gold
        if gold < 0:
            gold, silver = 0, silver + gold * per_gold
        if silver < 0:
            silver, copper = 0, copper + silver * per_silver
        return Purse(gold=gold, silver=silver, copper=copper)


class SteelCommonPurse(CommonPurse):
    purse: Purse = Field(default_factory=Purse)
