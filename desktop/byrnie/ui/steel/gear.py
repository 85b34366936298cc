"""The Gear tab, with the body figure and the penalty worked out."""

from byrnie.ui.desk import Desk
from byrnie.ui.gear.tab import GearTab
from byrnie.ui.steel.body import BodyFigure
from byrnie.ui.widgets.layout import Card
from byrnie.ui.widgets.text import hint
from byrnie_rules.steel.profile import SteelProfile


class SteelGearTab(GearTab):
    def __init__(self, desk: Desk) -> None:
        body, working = BodyFigure(), hint()
        card = Card("Armour value", (body, 1), working)
        card.setFixedWidth(216)
        super().__init__(desk, card)
        self.body, self._working, self._card = body, working, card

    def show_figure(self, profile: SteelProfile, trial: SteelProfile | None) -> None:
        self.body.show_armour(profile.harness.av, trial.harness.av if trial else None)
        self._card.heading.setText(
            "Armour value, previewed" if self.body.previewed else "Armour value"
        )
        penalty = profile.harness.cp_penalty
        self._working.setText(
            f"CP penalty {penalty}: {penalty.working}" if penalty.terms else "No CP penalty."
        )
