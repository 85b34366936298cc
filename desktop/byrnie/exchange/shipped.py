"""The tables and sample campaigns that come with the program."""

import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from byrnie_resources import ROOT
from byrnie_rules.game import Game
from byrnie_rules.items import Item
from byrnie_rules.records import Record
from byrnie_rules.ruleset import Ruleset
from byrnie_rules.tables import Row
from byrnie_rules.wording import match_key


def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


@cache
def shipped_rules(game: Game) -> Ruleset[Any]:
    """A row's id comes from its title, so a shipped row must never be renamed."""
    written: dict[str, list[dict[str, Any]]] = {}
    for path in sorted((ROOT / "data" / game.key).glob("*.toml")):
        written |= _read(path)
    rows: list[Row] = []
    for table in game.tables:
        for values in written.get(table.KIND, ()):
            row = table.checked({"id": "pending", "order": len(rows), **values})
            rows.append(row.model_copy(update={"id": f"{table.KIND}:{match_key(row.title)}"}))
    return Ruleset(game.settings(), rows)


def sample_records(game: Game) -> list[Record]:
    """Everything in the game's sample campaign but the tables."""
    records = _sample(game, _read(ROOT / "samples" / f"{game.key}.toml"))
    start = len(shipped_rules(game).rows)
    return [record.but(order=order) for order, record in enumerate(records, start)]


def _sample(game: Game, written: dict[str, Any]) -> Iterator[Record]:
    yield from (_item(game, values, None) for values in written.pop("stash", ()))
    for kind, entries in written.items():
        for values in entries if isinstance(entries, list) else [entries]:
            gear = values.pop("gear", ())
            record = game.kind(kind).checked(values)
            yield record
            yield from (_item(game, each, record.id) for each in gear)


def _item(game: Game, values: dict[str, Any], owner: str | None) -> Item:
    name = values.pop("entry")
    entry = shipped_rules(game).entry_named(name) or game.plain_entry(name=name)
    return game.item.of(entry, owner).but(**values)
