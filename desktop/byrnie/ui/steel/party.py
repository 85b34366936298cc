"""The Party page's columns, and the passing of days and weeks."""

from collections.abc import Sequence

from byrnie.actions.steel.health import day_of_rest, week_passes, week_rolls
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.steel.rolls import RollsDialog
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.table import Table
from byrnie_rules.dice import with_faces
from byrnie_rules.steel.body import Location
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.profile import SteelProfile
from byrnie_rules.wording import counted


def party_cells(profile: SteelProfile) -> Cells:
    character, harness = profile.character, profile.harness
    purse = character.purse
    coins = " ".join(f"{count}{coin[0]}" for coin, count in purse if count)
    return [
        profile.combat_pool,
        harness.cp_penalty,
        profile.move,
        profile.reflex,
        Cell(str(character.attributes.to), rank=character.attributes.to),
        harness.av[Location.UPPER_HEAD],
        harness.av[Location.CHEST],
        profile.pain,
        profile.fatigue,
        Cell(coins, tip=str(purse), rank=purse.in_copper(profile.rules)),
    ]


def let_a_week_pass(desk: Desk) -> None:
    def finish(faces: Sequence[int]) -> str:
        return desk.commit(lambda c: with_faces(faces, lambda dice: week_passes(c, dice))).report

    lead = (
        "The whole party rests for a week. Lost HT returns and Fatigue from exertion goes. Each "
        "wound rolls HT at the TN of its Pain, and each success takes 1 off. This rule is an "
        "estimate."
    )
    RollsDialog(desk, "A week passes", lead, week_rolls(desk.campaign), finish).open()


class RestPanel(View):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.hurt = Table(
            "Who is hurt",
            ["Who", "State"],
            stretch=(0,),
            header=False,
            when_empty="Nobody is hurt or tired.",
        )
        self.hurt.chosen.connect(lambda: desk.show_character(self.hurt.key, "Wounds"))
        day = Button("A day of rest", lambda: desk.do(day_of_rest))
        week = Button("A week passes…", lambda: let_a_week_pass(desk))
        self.setLayout(column(Card("Rest and healing", (self.hurt, 1), row(day, week))))

    def refresh(self) -> None:
        states = {
            member.id: (member.name, _state(member))
            for member in self.campaign.party(SteelCharacter)
        }
        hurt = [key for key, (_, state) in states.items() if state]
        self.hurt.show_rows(hurt, lambda key: [states[key][0], Cell(states[key][1], Tone.WARNING)])


def _state(member: SteelCharacter) -> str:
    fatigue = member.fatigue + member.unrested
    parts = [
        counted(len(member.wounds), "wound") if member.wounds else "",
        f"HT {member.current_ht}" if member.ht_lost else "",
        f"Fatigue {fatigue}" if fatigue else "",
    ]
    return ", ".join(filter(None, parts))
