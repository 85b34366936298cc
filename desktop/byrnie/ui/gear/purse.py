"""A purse: its coins, its ledger, and the dialogs that move and share them."""

from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLayout, QWidget

from byrnie.actions.purses import (
    count_coins,
    ledger,
    move_coins,
    pay,
    purse_holder,
    receive,
    share_out,
)
from byrnie.storage.edit import Edit
from byrnie.ui.desk import Action, Desk
from byrnie.ui.gear.sums import SumInput
from byrnie.ui.theme import font
from byrnie.ui.tokens import DIALOG_WIDTH, LEAD, PANEL_WIDTH, TIGHT, Tone, px
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.face import face_picture
from byrnie.ui.widgets.figures import Figure
from byrnie.ui.widgets.form import bind, show_stored
from byrnie.ui.widgets.inputs import ChoiceInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Button, Card, column, row, scrolling
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import FittedLabel, Label, hint, shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.fields import fields_of
from byrnie_rules.records import Character
from byrnie_rules.wording import Number

# Among the purses to move between: an innkeeper, a jarl, a hole in the ground.
OUTSIDE = ""


class CoinFigures(QWidget):
    """Each kind of coin in a purse, to be typed over."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.owner: str | None = None
        self.figures = {
            spec.key: Figure(spec.label, NumberInput(spec.label, spec.low, spec.high))
            for spec in fields_of(desk.campaign.currency.purse)
        }
        for coin, figure in self.figures.items():
            figure.editor.setFont(font(LEAD, bold=True))
            bind(desk, figure.editor, partial(self._counting, coin))
        self.setLayout(row(*self.figures.values(), gap=0))

    def _counting(self, coin: str, count: int) -> Action:
        owner = self.owner
        return lambda campaign: count_coins(campaign, owner, **{coin: count})

    def show_purse(self, owner: str | None) -> None:
        self.owner = owner
        for coin, count in purse_holder(self._desk.campaign, owner).purse:
            show_stored(self._desk, self.figures[coin].editor, count)


class PurseCard(Card):
    def __init__(self, desk: Desk) -> None:
        coins = CoinFigures(desk)
        book = Button("Ledger…", lambda: LedgerDialog(desk, coins.owner).open(), quiet=True)
        move = Button("Move coins…", lambda: MoveDialog(desk, coins.owner).open(), quiet=True)
        super().__init__("Purse", coins, beside=row(book, move, gap=0))
        self.coins = coins


class LedgerDialog(Dialog):
    def __init__(self, desk: Desk, owner: str | None) -> None:
        name = shortened(purse_holder(desk.campaign, owner).called)
        super().__init__(desk, f"Ledger: {name}", "Done")
        self._desk, self._owner = desk, owner
        self.coins = CoinFigures(desk)
        self.table = Table(
            "Ledger",
            ["When", "What", "Sum", "Worth then"],
            stretch=(1,),
            wrap=True,
            when_empty="Nothing has been paid into or out of this purse yet.",
        )
        self.cancel.hide()
        self.lay_out(Card(name, self.coins), (Card("Payments, newest first", (self.table, 1)), 1))
        self.resize(px(DIALOG_WIDTH + PANEL_WIDTH), px(DIALOG_WIDTH))
        desk.changed.connect(self._show_purse)
        desk.refused.connect(self.notice.complain)
        self.finished.connect(desk.finish_typing)
        self.table.setFocus()
        self._show_purse()

    def _show_purse(self) -> None:
        campaign, owner = self._desk.campaign, self._owner
        if owner and not campaign.find(Character, owner):
            self.reject()
            return
        self.notice.clear()
        self.coins.show_purse(owner)
        text, rows = campaign.currency.text, list[Cells]()
        worth = campaign.currency.worth(purse_holder(campaign, owner).purse)
        for event, paid in reversed(ledger(campaign, owner)):
            sign, tone = ("+", Tone.GOOD) if paid > 0 else ("−", Tone.PLAIN)
            when = Cell(campaign.date_of(event), Tone.MUTED)
            what = event.told_to(purse_holder(campaign, owner).id)
            then = Cell(text(worth) if worth >= 0 else "", Tone.MUTED)
            rows.append([when, what, Cell(f"{sign}{text(abs(paid))}", tone, bold=True), then])
            worth -= paid
        self.table.show_list(rows)


class MoveDialog(Dialog):
    def __init__(self, desk: Desk, owner: str | None) -> None:
        super().__init__(desk, "Move coins", "Move")
        self._desk, campaign = desk, desk.campaign
        purses: list[tuple[str, str | None]] = [
            (f"{shortened(purse_holder(campaign, key).called, 30)} ({holder.purse})", key)
            for key in (None, *(each.id for each in campaign.roster()))
            for holder in [purse_holder(campaign, key)]
        ]
        purses.append(("Someone outside the roster", OUTSIDE))
        self.giver, self.taker = ChoiceInput("From", purses), ChoiceInput("To", purses)
        self.giver.show_value(owner)
        self.taker.show_value(None if owner else desk.character_id or OUTSIDE)
        self.sum = SumInput(desk, "Coins")
        self.sum.setPlaceholderText(self.sum.toolTip())
        self.why = LineInput("What for", "For the ledger, if you like")
        form = QFormLayout()
        for field in (self.sum, self.giver, self.taker, self.why):
            form.addRow(Label(field.accessibleName(), Tone.MUTED), field)
        self.lay_out(form)
        self.sum.setFocus()

    def submit(self) -> None:
        self._desk.say(self._desk.commit(self._move).label)

    def _move(self, campaign: Campaign) -> Edit:
        giver, taker, coins = self.giver.value(), self.taker.value(), self.sum.coins()
        why = self.why.text().strip().removesuffix(".")
        ending = f": {why}." if why else "."
        if coins and giver != taker == OUTSIDE:
            return pay(campaign, giver, self.sum.amount(), f"Paid {coins}{ending}")
        if coins and taker != giver == OUTSIDE:
            return receive(campaign, taker, coins, f"Received {coins}{ending}")
        return move_coins(campaign, giver, taker, coins, why)


class ShareDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "Share out coins", "Share out")
        self._desk, campaign = desk, desk.campaign
        self.sum, self.left = SumInput(desk, "Coins to share"), hint()
        self.sum.show_value(str(campaign.common_purse.purse))
        self.shares: dict[str, NumberInput] = {}
        self.parts: dict[str, Label] = {}
        lines = [self._line(member) for member in campaign.party(Character)]
        top = row(Label("Coins to share", Tone.MUTED), (self.sum, 1))
        advice = hint("Each takes one share. Type 0 to leave someone out, or 0.5 for a half.")
        self.lay_out(top, advice, (scrolling(column(*lines, None, gap=TIGHT)), 1), self.left)
        self.resize(px(DIALOG_WIDTH) * 5 // 4, px(DIALOG_WIDTH))
        self.sum.edited.connect(self._show_parts)
        self._show_parts()

    def _line(self, member: Character) -> QLayout:
        share = self.shares[member.id] = NumberInput(f"Shares of {member.name}", 0, whole=False)
        share.show_value(1)
        share.edited.connect(self._show_parts)
        self.parts[member.id], face = FittedLabel(bold=True), Label()
        face.setPixmap(face_picture(self._desk.campaign, member))
        return row(face, (FittedLabel(member.name), 1), share, (self.parts[member.id], 1))

    def _among(self) -> dict[str, Number]:
        return {key: field.value() for key, field in self.shares.items() if field.value()}

    def _show_parts(self) -> None:
        parts, odd = {}, None
        with suppress(InputError):
            among = self._among()
            each, odd = self._desk.campaign.currency.shared(self.sum.coins(), [*among.values()])
            parts = dict(zip(among, each, strict=True))
        for key, label in self.parts.items():
            label.setText(str(parts.get(key, "")))
        self.left.setText(f"The odd {odd} stays in the common purse." if odd else "")

    def submit(self) -> None:
        self._desk.commit(lambda campaign: share_out(campaign, self._among(), self.sum.coins()))
