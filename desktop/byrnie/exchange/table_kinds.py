"""Telling a roster from a catalogue."""

from byrnie.exchange.catalogue import catalogue_headings
from byrnie.exchange.headings import NAME, figure_and_unit, names_people, thing_named
from byrnie.exchange.roster import roster_headings
from byrnie.exchange.sheets import Table
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.model import Choice

_SAYS_NOTHING = {NAME, "notes", "note", "kind", "size", "move"}
# Lists of things have these too: a weapon's class, a boat's hit points, a price in silver.
_HINTS_AT_PEOPLE = {"class", "level", "hp", "hitpoints", "en", "gold", "silver", "sp", "copper"}
_ONLY_OF_PEOPLE = {"height", "age", "sex", "gender", "alignment"}
_HINTS_AT_THINGS = {"ac", "weight"}


class TableKind(Choice):
    ROSTER = "roster"
    CATALOGUE = "catalogue"


class CouldBeEither(InputError):
    """The user must say what kind of table it is."""


def kind_of(table: Table, campaign: Campaign, told: TableKind | None) -> TableKind:
    """What the user told counts only where the table leaves a doubt."""
    if kind := _by_headings(table, campaign) or told:
        return kind
    if any(campaign.rules.entry_named(line[table.name_place]) for line in table.lines):
        return TableKind.CATALOGUE
    raise CouldBeEither(
        f"{table.source} could list characters or gear, going by its headings. "
        "Head its names Character or Item, or say which it is."
    )


def _by_headings(table: Table, campaign: Campaign) -> TableKind | None:
    keys = set(table.keys) - _SAYS_NOTHING
    people = keys & roster_headings(campaign.game).keys()
    things = {figure_and_unit(key)[0] for key in keys - people} & catalogue_headings(campaign.game)
    surely_people, heading = people - _HINTS_AT_PEOPLE, table.header[table.name_place]
    if names_people(heading) or (keys & _ONLY_OF_PEOPLE and things <= _HINTS_AT_THINGS):
        return TableKind.ROSTER
    if not surely_people and (thing_named(heading) or things & {"price", "table"}):
        return TableKind.CATALOGUE
    # A roster often has a few columns such as AC or Damage, so its own count for more.
    if things - _HINTS_AT_THINGS and len(things) > 3 * len(people):
        return TableKind.CATALOGUE
    if "price" in things or thing_named(heading):
        return TableKind.ROSTER if len(people) > 2 and not thing_named(heading) else None
    if surely_people or not things or (people and "weight" not in things):
        return TableKind.ROSTER
    return None
