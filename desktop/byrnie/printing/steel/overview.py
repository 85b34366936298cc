"""One character or foe in the GM's overview."""

from byrnie.printing.figures import figure, graded, grid
from byrnie.printing.marks import SMALL, STRONG
from byrnie.printing.overview import BOLD, TEXT, Overview, foe_notes, key_number, who
from byrnie.printing.table import Cells, Col, middle
from byrnie.printing.text import Text, joined
from byrnie_rules.campaign import Campaign
from byrnie_rules.steel.character import SteelCharacter
from byrnie_rules.steel.gear import Shield, Use
from byrnie_rules.steel.item import SteelItem
from byrnie_rules.steel.profile import SteelProfile


def _row(campaign: Campaign, character: SteelCharacter) -> Cells:
    profile = SteelProfile.of(campaign, character)
    derived = (("Ref", profile.reflex), ("KD", profile.knockdown), ("KO", profile.knockout))
    numbers = grid([*profile.attributes.items(), *derived, ("Mv", profile.move)], 17.4)
    arms = (_arm(item, profile) for item in profile.items if item.at_hand)
    skills = SMALL(", ".join(f"{each.name}\xa0{each.rating}" for each in character.skills))
    return (
        who(character, *(TEXT(f"{each.name}\xa0{each.dice}") for each in profile.bought_pools)),
        key_number(profile.combat_pool),
        joined([numbers, *arms, skills, foe_notes(character)], "\n"),
        _armour(profile),
        _hurts(profile),
    )


def _arm(item: SteelItem, profile: SteelProfile) -> Text:
    if isinstance(item.figures, Shield):
        return (BOLD(item.name), "  DTN ", figure(item.figures, "defence_tn"))
    if not item.weapon:
        return ""
    st = profile.character.attributes.st
    uses: list[Text] = [item.weapon.length.label.lower()] if item.weapon.length else []
    for use, tn in item.tns.items():
        damage = "" if use is Use.DEFENCE else f"\xa0({item.weapon.damage_text(use, st)})"
        uses.append(f"{'DTN' if use is Use.DEFENCE else use.value}\xa0{tn}{damage}")
    grades = (term.grade for tn in item.tns.values() for term in tn.terms)
    state = BOLD(item.condition.value) if item.needs_care else ""
    return (BOLD(item.name), "  ", joined([graded(joined(uses, ", "), *grades), state]))


def _armour(profile: SteelProfile) -> Text:
    """The locations under each AV, best first."""
    av = profile.harness.av
    lines = []
    for value in sorted({int(each) for each in av.values()} - {0}, reverse=True):
        places = [place for place, each in av.items() if int(each) == value]
        grades = (term.grade for place in places for term in av[place].terms)
        names = ", ".join(place.label.lower() for place in places)
        lines.append((graded(STRONG(value), *grades), " ", names))
    return joined(lines, "\n") or "None"


def _hurts(profile: SteelProfile) -> Text:
    character = profile.character
    totals = (profile.pain, profile.blood_loss, profile.fatigue)
    lines = [BOLD(f"{each.label} {each}") for each in totals if each.total]
    lost = BOLD(f"HT lost {character.ht_lost}") if character.ht_lost else ""
    wounds = ", ".join(f"{each.place.label.lower()}\xa0{each.level}" for each in character.wounds)
    return joined([*lines, lost, wounds], "\n")


OVERVIEW = Overview(
    [
        Col("Who"),
        middle("CP", 36),
        Col("Attributes, weapons and skills", 250, TEXT),
        Col("Armour", 92, SMALL, parted=True),
        Col("Wounds", 56, SMALL, parted=True),
    ],
    _row,
)
