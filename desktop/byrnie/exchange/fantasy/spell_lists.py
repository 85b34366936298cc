"""A roster's list of spells, matched to the book's."""

from functools import cache

from byrnie.exchange.columns import PartlyRead
from byrnie.exchange.library import library
from byrnie.exchange.notation import split_list
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.classes import class_named
from byrnie_rules.fantasy.settings import FantasyRules
from byrnie_rules.fantasy.spells import BookSpell, Spells, spell_key, spell_list_of
from byrnie_rules.games import game_for
from byrnie_rules.wording import listed, quoted


@cache
def book_spells() -> Spells:
    return Spells(library(game_for("fantasy"), BookSpell))


def with_known_spells(
    character: FantasyCharacter, names: list[str], rules: FantasyRules
) -> FantasyCharacter:
    """Each has the level that it has for the character's class. Those they have already stay."""
    own_list = spell_list_of(class_named(character.class_name, rules), rules)
    listed_for = {spell.name: spell for spell in book_spells().on_list(own_list)}
    spells = {spell_key(each.name): each for each in character.spells}
    for spell in filter(None, map(book_spells().match, names)):
        spells.setdefault(spell_key(spell.name), listed_for.get(spell.name, spell))
    return character.but(spells=list(spells.values()))


def read_spells(character: FantasyCharacter, cell: str, rules: FantasyRules) -> FantasyCharacter:
    names = split_list(cell)
    character = with_known_spells(character, names, rules)
    if unknown := [quoted(name) for name in names if not book_spells().match(name)]:
        raise PartlyRead(f"the book has no spell {listed(unknown, 'or')}.", character)
    return character
