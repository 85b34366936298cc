"""The Party page's columns, and the passing of days and weeks."""

from collections.abc import Sequence

from byrnie.actions.steel.health import day_of_rest, week_passes, week_rolls
from byrnie.ui.desk import Desk
from byrnie.ui.page import View
from byrnie.ui.steel.rolls import RollsDialog
from byrnie.ui.tokens import SMALL_FACE, Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.face import face_picture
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
        harness.cp_penalty.negated(),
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
            ["Who"],
            stretch=(0,),
            header=False,
            when_empty="Nobody is in the party.",
        )
        self.hurt.chosen.connect(lambda: desk.show_character(self.hurt.key, "Wounds"))
        day = Button("A day of rest", lambda: desk.do(day_of_rest))
        week = Button("A week passes…", lambda: let_a_week_pass(desk))
        self.setLayout(column(Card("Rest and healing", (self.hurt, 1), row(day, week))))

    def refresh(self) -> None:
        party = {member.id: member for member in self.campaign.party(SteelCharacter)}
        self.hurt.show_rows(list(party), lambda key: [self._cell(party[key])])

    def _cell(self, member: SteelCharacter) -> Cell:
        face, state = face_picture(self.campaign, member, SMALL_FACE), _state(member)
        tone = Tone.WARNING if state else Tone.PLAIN
        return Cell(member.name, tone, picture=face, note=state or "fit", tip=state)


def _state(member: SteelCharacter) -> str:
    fatigue = member.fatigue + member.unrested
    parts = [
        counted(len(member.wounds), "wound") if member.wounds else "",
        f"HT {member.current_ht}" if member.ht_lost else "",
        f"Fatigue {fatigue}" if fatigue else "",
    ]
    return ", ".join(filter(None, parts))
