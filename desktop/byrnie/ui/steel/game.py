"""What The Riddle of Steel puts in the window."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog

from byrnie.ui.character.summary import Summary
from byrnie.ui.desk import Desk
from byrnie.ui.game_ui import GameUi
from byrnie.ui.page import MakeView, Page, View
from byrnie.ui.steel.state import state
from byrnie.ui.steel.summary import summary
from byrnie.ui.steel.tabs import TABS
from byrnie.ui.widgets.cells import Cells, Mark
from byrnie.ui.workshop.bench import Bench
from byrnie_rules.steel.profile import SteelProfile

if TYPE_CHECKING:
    from byrnie.ui.gear.item_panel import ItemPanel
    from byrnie.ui.steel.foe_look import SteelFoeLook
    from byrnie.ui.steel.recruit_look import SteelRecruitLook


class SteelUi(GameUi[SteelProfile]):
    party_titles = (
        "CP",
        "CP penalty",
        "Move",
        "Reflex",
        "TO",
        "AV head",
        "AV chest",
        "Pain",
        "Fatigue",
        "Purse",
    )
    foe_titles = ("CP", "Fights with")

    def tabs(self) -> Mapping[str, MakeView]:
        return TABS

    def summary(self, desk: Desk, profile: SteelProfile) -> Summary:
        return summary(profile)

    def state(self, profile: SteelProfile) -> Sequence[Mark]:
        return state(profile)

    def party_cells(self, profile: SteelProfile) -> Cells:
        from byrnie.ui.steel.party import party_cells

        return party_cells(profile)

    def foe_cells(self, profile: SteelProfile) -> Cells:
        from byrnie.ui.steel.foe_row import foe_cells

        return foe_cells(profile)

    def foe_look(self) -> "SteelFoeLook":
        from byrnie.ui.steel.foe_look import SteelFoeLook

        return SteelFoeLook()

    def bench(self, desk: Desk) -> Bench:
        from byrnie.ui.steel.repairs import RepairBench

        return RepairBench(desk)

    def first_aid(self, desk: Desk, character_id: str) -> QDialog:
        from byrnie.ui.steel.first_aid import AidDialog

        desk.select(character_id)
        return AidDialog(desk)

    def item_panel(self, desk: Desk) -> "ItemPanel":
        from byrnie.ui.steel.item_panel import SteelItemPanel

        return SteelItemPanel(desk)

    def creation(self, desk: Desk) -> QDialog:
        from byrnie.ui.steel.creation import CreationDialog

        return CreationDialog(desk)

    def after_battle(self, desk: Desk) -> Page:
        from byrnie.ui.steel.after_battle import AfterBattlePage

        return AfterBattlePage(desk)

    def creation_guide(self, desk: Desk) -> View:
        from byrnie.ui.steel.creation import SteelGuide

        return SteelGuide(desk)

    def recruit_look(self) -> "SteelRecruitLook":
        from byrnie.ui.steel.recruit_look import SteelRecruitLook

        return SteelRecruitLook()

    def march_tabs(self) -> Mapping[str, MakeView]:
        from byrnie.ui.steel.march import PlanView
        from byrnie.ui.steel.march_day import DayView

        return {"Plan a day": PlanView, "The day": DayView}
