"""The roster's columns in Basic Fantasy."""

import re

from byrnie.exchange.cells import Cell, one_line, refuse_date, whole
from byrnie.exchange.columns import Column, field_column, models_column
from byrnie.exchange.fantasy.defaults import complete, spelled
from byrnie.exchange.fantasy.foundry import read_actor
from byrnie.exchange.fantasy.gear_words import GEAR_WORDS
from byrnie.exchange.fantasy.spell_lists import read_spells
from byrnie.exchange.game_formats import GameFormats, StatLineReader
from byrnie.exchange.notation import split_list
from byrnie_rules.errors import InputError
from byrnie_rules.fantasy.abilities import Abilities, Ability
from byrnie_rules.fantasy.block import Block
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.classes import CharacterClass, KnownRow
from byrnie_rules.fantasy.money import IN_COPPER, Purse
from byrnie_rules.fantasy.races import Race
from byrnie_rules.fantasy.settings import FantasyRules
from byrnie_rules.fantasy.stat_lines.page import has_stat_lines
from byrnie_rules.fantasy.stat_lines.reading import read_stat_lines
from byrnie_rules.wording import quoted


def _known_column(heading: str, key: str, table: type[KnownRow]) -> Column:
    def read(character: FantasyCharacter, cell: str, rules: FantasyRules) -> FantasyCharacter:
        return character.but(**{key: spelled(table, one_line(cell), rules)})

    return Column(heading, read, lambda character, _: getattr(character, key))


def _read_hp(character: FantasyCharacter, cell: str, _: FantasyRules) -> FantasyCharacter:
    """`13`, or for someone hurt `9 of 13` or `9/13`."""
    refuse_date(cell)
    *now, full = (whole(part.strip()) for part in re.split(r"/|\bof\b", cell, maxsplit=1))
    return character.but(max_hp=full).with_hp(now[0] if now else full)


def _write_hp(character: FantasyCharacter, _: FantasyRules) -> Cell:
    # A spreadsheet would turn 9/13 into a date.
    return f"{character.hp} of {character.max_hp}" if character.hurt else character.max_hp


def _read_coins(character: FantasyCharacter, cell: str, _: FantasyRules) -> FantasyCharacter:
    coins = dict.fromkeys(IN_COPPER, 0) | {"sp": character.purse.sp}
    for entry in split_list(cell):
        count, coin = entry[:-2].strip(), entry[-2:].lower()
        if coin not in coins:
            raise InputError(f"{quoted(entry)} is not a number of coins, such as 14 gp.")
        coins[coin] += whole(count)
    return character.but(purse=Purse.checked(coins))


def _write_coins(character: FantasyCharacter, _: FantasyRules) -> str:
    return "; ".join(f"{count} {coin}" for coin, count in character.purse if count and coin != "sp")


FORMATS = GameFormats(
    columns=(
        _known_column("Race", "race", Race),
        _known_column("Class", "class_name", CharacterClass),
        field_column(FantasyCharacter, "level", "Level", "Lvl"),
        field_column(FantasyCharacter, "xp", "XP", "Experience", "Experience points"),
        *(field_column(Abilities, each.key, each.value, part="abilities") for each in Ability),
        Column("HP", _read_hp, _write_hp, ("Hit points",)),
        field_column(Purse, "sp", "Silver", "SP", "Silver pieces", part="purse"),
        Column("Spells", read_spells, lambda *_: "", ("Spells known", "Spellbook"), extra=True),
        Column("Other coins", _read_coins, _write_coins, extra=True),
        models_column("Short block", "block", Block),
    ),
    gear=GEAR_WORDS,
    complete=complete,
    foundry_actor=read_actor,
    stat_lines=StatLineReader(has_stat_lines, read_stat_lines),
)
