"""The character sheet: the page for a fight, then experience, coins, load, gear and notes."""

from byrnie.printing.blocks import Prose, Ruled, Section, Stack, Tile, Tiles
from byrnie.printing.fantasy.fight_page import FantasySheet, fight_page
from byrnie.printing.fantasy.talents import special_abilities, spellbook
from byrnie.printing.flow import Band, Block, Column, Content
from byrnie.printing.marks import ASIDE, FIGURE, STRONG
from byrnie.printing.sheet import Sheet
from byrnie.printing.text import joined
from byrnie_rules.campaign import Campaign
from byrnie_rules.fantasy.character import FantasyCharacter
from byrnie_rules.fantasy.money import Purse
from byrnie_rules.fantasy.profile import FantasyProfile
from byrnie_rules.fantasy.retainers import employer_of, loyalty
from byrnie_rules.fantasy.sendoff import Memorial
from byrnie_rules.fields import fields_of
from byrnie_rules.records import Side
from byrnie_rules.wording import number

_AMOUNT = FIGURE.at(15)


def character_sheet(campaign: Campaign, character: FantasyCharacter, gm: bool) -> Content:
    return _pages(Sheet(campaign, character, gm))


def blank_sheet(campaign: Campaign) -> Content:
    return _pages(Sheet(campaign, FantasyCharacter(name="Blank"), gm=False, blank=True))


def _pages(sheet: FantasySheet) -> Content:
    character = sheet.character
    profile = FantasyProfile.of(sheet.campaign, character)
    facts = [character.race, f"{character.class_name}, level {character.level}"]
    facts += _service(sheet)
    languages = Section("Languages", Prose(character.languages, above=2), Ruled())
    left, right = [_experience(sheet, profile), _load(sheet, profile)], [_coins(sheet), languages]
    return [
        sheet.masthead([] if profile.block else facts, ("Race", "Class", "Level", "Home")),
        *fight_page(sheet, profile),
        Band([Column(left), Column(right, filler=Ruled())], from_page=1),
        spellbook(profile),
        special_abilities(profile),
        sheet.gear(profile.items, hint="what is stowed adds nothing to the load"),
        _memorial(character.memorial),
        *sheet.notes(profile.warnings),
    ]


def _service(sheet: FantasySheet) -> list[str]:
    """Players learn of no foe from it, and of no loyalty."""
    campaign, who = sheet.campaign, sheet.character
    employer = employer_of(campaign, who)
    known = employer and (sheet.gm or employer.side is Side.PARTY)
    return [
        f"serves {employer.name}" if employer and known else "",
        f"{number(who.wage)} gp a month" if who.wage else "",
        f"loyalty {loyalty(campaign, who)}" if employer and sheet.gm else "",
    ]


def _experience(sheet: FantasySheet, profile: FantasyProfile) -> Block:
    character, need = sheet.character, profile.next_level_xp
    tiles = [
        Tile("XP", sheet.shown(f"{character.xp:,}")),
        Tile("Next level at", sheet.shown("–" if need is None else f"{need:,}")),
        Tile("Share of XP", sheet.shown(number(character.share))),
        Tile("Of coins", sheet.shown(number(character.share_of_coins))),
    ]
    hint = "enough for the next level" if profile.can_level_up else ""
    return Section("Experience", Tiles(tiles, _AMOUNT, spare=14), hint=hint)


def _load(sheet: FantasySheet, profile: FantasyProfile) -> Block:
    if profile.block:
        return Stack()
    light, heavy = profile.load_limits
    tiles = [
        Tile("Borne", sheet.shown(str(profile.load))),
        Tile("Light up to", sheet.shown(str(light))),
        Tile("Heavy up to", sheet.shown(str(heavy))),
    ]
    hint = sheet.shown(f"{profile.burden.value}; ")
    return Section("Load", Tiles(tiles, _AMOUNT), hint=(hint, "in pounds"))


def _coins(sheet: FantasySheet) -> Block:
    purse = sheet.character.purse
    coins = [Tile(s.label, sheet.shown(f"{getattr(purse, s.key):,}")) for s in fields_of(Purse)]
    return Section("Coins", Tiles(coins, _AMOUNT, spare=14))


def _memorial(memorial: Memorial | None) -> Block:
    if memorial is None:
        return Stack()
    heir = f"{memorial.heir} carries on, with {memorial.heir_xp:,} XP." if memorial.heir else ""
    rite = joined([STRONG(memorial.funeral), memorial.date])
    lines = [rite, ASIDE.at(10)(memorial.epitaph), *memorial.goods, heir]
    return Section("In memory", Prose(joined(lines, "\n"), above=2))
