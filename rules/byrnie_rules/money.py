"""What purses have in common. Each game names its own coins."""

from typing import Self

from byrnie_rules.model import Model

MOST_COINS = 10**9


class Coins(Model):
    """A subclass has one field for each coin, the dearest first."""

    def __str__(self) -> str:
        return ", ".join(f"{count:,} {coin}" for coin, count in self if count) or "nothing"

    def __bool__(self) -> bool:
        return any(count for _, count in self)

    def plus(self, other: Self) -> Self:
        return self.checked({coin: count + getattr(other, coin) for coin, count in self})
