"""The Gear tab, with AC, load and movement worked out, and an item in detail."""

from collections.abc import Sequence

from PySide6.QtWidgets import QProgressBar

from byrnie.ui.desk import Desk
from byrnie.ui.fantasy.shield import ShieldPanel
from byrnie.ui.gear.item_panel import ItemPanel
from byrnie.ui.gear.tab import GearTab
from byrnie.ui.widgets.layout import Card, column, holding
from byrnie.ui.widgets.text import hint
from byrnie_rules.explained import Explained
from byrnie_rules.fantasy.gear import Gear
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.sendoff import Magic
from byrnie_rules.wording import number, signed


def _terms(explained: Explained) -> str:
    return "\n".join(
        f"{signed(term.value) if place else number(term.value)}  {term.label}"
        for place, term in enumerate(explained.terms)
    )


class FantasyGearTab(GearTab):
    def __init__(self, desk: Desk) -> None:
        workings = {key: hint() for key in ("ac", "load", "move")}
        bar = QProgressBar(textVisible=False)
        bar.setFixedHeight(8)
        bar.setAccessibleName("Load, of the most that can be carried")
        cards = {
            "ac": Card("", workings["ac"]),
            "load": Card("", bar, workings["load"]),
            "move": Card("", workings["move"]),
        }
        super().__init__(desk, holding(column(*cards.values(), None), 200))
        self._workings, self._cards, self._bar = workings, cards, bar

    def show_figure(self, profile: FantasyProfile, trial: FantasyProfile | None) -> None:
        for key, unit in (("ac", ""), ("load", " lb"), ("move", " ft")):
            now, then = getattr(profile, key), getattr(trial or profile, key)
            shift = f" → {then}" if then.total != now.total else ""
            self._cards[key].heading.setText(f"{now.label} {now}{shift}{unit}")
        shown = trial or profile
        light, heavy = shown.load_limits
        self._workings["ac"].setText(_terms(shown.ac))
        self._workings["move"].setText(_terms(shown.move))
        self._workings["load"].setText(f"Up to {light} lb is light, and up to {heavy} heavy.")
        self._bar.setMaximum(max(heavy, 1))
        self._bar.setValue(min(int(shown.load), heavy))
        self._cards["load"].setVisible(shown.block is None)


class FantasyItemPanel(ItemPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.shield = ShieldPanel(desk)
        self.extras.addWidget(self.shield)

    def keys_for(self, item: FantasyItem) -> Sequence[str]:
        keys = list(super().keys_for(item))
        keys += ["magic"] if item.magic is item.enchantment else []
        keys += [] if isinstance(item.figures, Gear) else ["plus"]
        if item.enchantment is not Magic.NONE or item.special or item.usable_by:
            keys += ["special", "usable_by"]
        keys += ["in_hand"] if item.weapon and item.owner else []
        return [*keys, "destroyed"] if item.shield or item.destroyed else keys

    def show_extras(self, item: FantasyItem) -> None:
        self.shield.show_shield(item if item.shield else None)
        self.shield.setVisible(item.shield is not None)
