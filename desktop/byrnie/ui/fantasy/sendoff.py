"""The heroic sendoff, step by step, with its XP shown before anything is given."""

from PySide6.QtWidgets import QGridLayout

from byrnie.actions.fantasy.sendoff import NewHeir, Sendoff, hold_sendoff
from byrnie.ui.desk import Desk
from byrnie.ui.fantasy.callings import CallingInput
from byrnie.ui.fantasy.overruling import overrule_box
from byrnie.ui.tokens import TIGHT, WIDE, Tone
from byrnie.ui.widgets.dialog import Dialog
from byrnie.ui.widgets.editors import editor_for
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput, LineInput, NumberInput
from byrnie.ui.widgets.layout import Card, column, holding, row, scrolling
from byrnie.ui.widgets.text import Label, aside, hint, shortened
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.abilities import AVERAGE, Abilities, Ability
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.classes import CharacterClass
from byrnie_rules.fantasy.funeral import Funeral, Gift, arms_of, body_lacks, magic_items
from byrnie_rules.fantasy.item import FantasyItem
from byrnie_rules.fantasy.kit import Kit
from byrnie_rules.fantasy.races import Race
from byrnie_rules.fantasy.ranks import kit_of
from byrnie_rules.fantasy.sendoff import FUNERALS, ITEM_XP, LEAST_HOURS, silver_limit
from byrnie_rules.fantasy.settings import rules_of
from byrnie_rules.fields import field_of
from byrnie_rules.wording import listed


def _item_label(item: FantasyItem, body: Kit) -> str:
    if body.character.id in item.former_owners:
        return f"{item.full_name} (came from the dead)"
    if body.bar_on(item):
        return f"{item.full_name} (0 XP: the dead could not use it)"
    return f"{item.full_name} ({ITEM_XP[item.enchantment]:,} XP)"


class _DonorLine:
    def __init__(self, campaign: Campaign, donor: FantasyCharacter, body: Kit) -> None:
        self.donor = donor
        self.silver = NumberInput(f"Silver from {donor.name}", optional=True)
        items = [(_item_label(each, body), each.id) for each in magic_items(campaign, donor)]
        self.item = ChoiceInput(
            f"Magic item from {donor.name}", [("None" if items else "Has none", None), *items]
        )
        self.item.setEnabled(bool(items))
        self.xp = Label(bold=True)
        worth = Label(f"of {int(donor.purse.in_silver):,}", Tone.MUTED)
        self.widgets = (Label(shortened(donor.name, 26)), self.silver, worth, self.item, self.xp)

    @property
    def gift(self) -> Gift:
        return Gift(self.donor.id, self.silver.value() or 0, self.item.value())


class SendoffDialog(Dialog):
    def __init__(self, desk: Desk, dead: FantasyCharacter) -> None:
        super().__init__(desk, f"Heroic sendoff of {shortened(dead.name)}", "Hold the sendoff")
        self._desk, self._dead = desk, dead
        self._body_kit = kit_of(desk.campaign, dead)
        everyone = desk.campaign.all(FantasyCharacter)
        self._living = [each for each in everyone if each.side is dead.side and not each.fallen]
        self.verdict, self.overrule = Label(wrap=True, bold=True), overrule_box()
        self.lay_out(self._funeral(), (self._gifts(), 1), self._heir(), self.verdict, self.overrule)
        self.resize(800, 640)
        self.funeral.setFocus()
        self._preview()

    def _funeral(self) -> Card:
        self.funeral = LineInput("Funeral", listed(FUNERALS, "or").capitalize())
        self.funeral.suggest(FUNERALS)
        self.funeral.show_value(FUNERALS[0])
        self.hours = NumberInput("Hours", 0, whole=False)
        self.hours.show_value(LEAST_HOURS)
        self.hours.edited.connect(self._preview)
        self.epitaph = LineInput("Epitaph", "A line for the memorial, if you like")
        self.with_arms = FlagInput("Arms and armour go with the body")
        self.with_arms.show_value(True)
        if lacks := body_lacks(self._body_kit):
            text = f"✕ The body lacks {listed(lacks)} befitting its class. See its Gear tab."
        else:
            arms = listed(item.full_name for item in arms_of(self._body_kit)) or "as it lived"
            text = f"✓ Armed and armoured: {shortened(arms, 120)}."
        body = Label(text, Tone.WARNING if lacks else Tone.GOOD, wrap=True)
        what = row((self.funeral, 1), Label("Hours"), self.hours, (self.epitaph, 2))
        return Card("1. The funeral", what, row((body, 1), self.with_arms))

    def _gifts(self) -> Card:
        campaign, grid = self._desk.campaign, QGridLayout()
        self.lines = [_DonorLine(campaign, each, self._body_kit) for each in self._living]
        for across, name in enumerate(("Companion", "Silver", "", "One magic item", "Earns")):
            grid.addWidget(Label(name, Tone.MUTED, scale=0.9), 0, across)
        for down, line in enumerate(self.lines, 1):
            for across, widget in enumerate(line.widgets):
                grid.addWidget(widget, down, across)
            line.silver.edited.connect(self._preview)
            line.item.edited.connect(self._preview)
        grid.setVerticalSpacing(4)
        grid.setColumnStretch(3, 1)
        grid.setColumnMinimumWidth(4, 76)
        limit = silver_limit(self._dead.level, rules_of(campaign))
        rule = hint(
            f"Each may give up to {limit:,} silver, at 1 XP a piece. Other coins are changed."
        )
        return Card("2. The gifts", rule, (scrolling(column(grid, None)), 1))

    def _heir(self) -> Card:
        rules = rules_of(self._desk.campaign)
        made = [(each.name, each.id) for each in self._living]
        self.heir = ChoiceInput("New character", [("Make one now", None), *made])
        self.heir.edited.connect(self._preview)
        self.name = LineInput("Name", "Name")
        self.race, self.calling = CallingInput(Race, rules), CallingInput(CharacterClass, rules)
        self.scores = {it: editor_for(field_of(Abilities, it.key)) for it in Ability}
        for editor in self.scores.values():
            editor.show_value(AVERAGE)
        scores = (row(aside(it.value), editor, gap=TIGHT) for it, editor in self.scores.items())
        who = row((self.name, 1), self.race, self.calling)
        self._new = holding(column(who, row(*scores, None, gap=WIDE), gap=TIGHT))
        return Card("3. The player's new character", row(column(self.heir, None), (self._new, 1)))

    def _plan(self) -> Sendoff:
        scores = Abilities.checked({it.key: editor.value() for it, editor in self.scores.items()})
        new = NewHeir(self.name.value(), self.race.value(), self.calling.value(), scores)
        return Sendoff(
            self._dead.id,
            self.heir.value() or new,
            [line.gift for line in self.lines],
            self.funeral.value(),
            self.hours.value(),
            self.with_arms.value(),
            self.epitaph.value(),
        )

    def _preview(self) -> None:
        self._new.setEnabled(self.heir.value() is None)
        self.notice.clear()
        try:
            plan = self._plan()
            funeral = Funeral(self._desk.campaign, plan.dead_id, plan.hours, plan.gifts)
        except InputError as error:
            self.verdict.say(str(error), Tone.BAD)
            self.overrule.hide()
            return
        earned = {each.giver.id: each.donor.xp for each in funeral.offerings}
        for line in self.lines:
            line.xp.setText(f"{earned[line.donor.id]:,} XP" if line.donor.id in earned else "")
        refusals, heir = funeral.refusals, f"The new character earns {funeral.heir_xp:,} XP."
        self.verdict.say(" ".join([heir, *refusals]), Tone.WARNING if refusals else Tone.PLAIN)
        self.overrule.setVisible(bool(refusals))

    def submit(self) -> None:
        plan, overrule = self._plan(), self.overrule.value()
        edit = self._desk.commit(lambda campaign: hold_sendoff(campaign, plan, overrule))
        self._desk.show_character(edit.put[0].id, "Sheet")
