"""Reading all of a campaign's records, on opening and after another program has written."""

from sqlalchemy import Connection

from byrnie.garbage import no_collecting
from byrnie.storage import corruption, records
from byrnie.storage.corruption import Shipped, Unreadable
from byrnie_rules.campaign import Campaign, Change
from byrnie_rules.errors import InputError
from byrnie_rules.records import Record


class Reader:
    def __init__(self, campaign: Campaign, shipped: Shipped | None) -> None:
        self._campaign = campaign
        self._shipped = shipped
        # By the hash of their rows, so that a second reading decodes only what has changed.
        self._decoded: dict[int, Record] = {}

    def read(self, connection: Connection) -> tuple[list[Change], list[Unreadable]]:
        """How the file differs from the campaign in memory, and what is damaged in it."""
        game = self._campaign.game
        with no_collecting():
            found, faults = self._decode(connection)
            damaged = corruption.stand_in_for(faults, found, connection, game, self._shipped)
            found |= {each.row.id: each.stand_in for each in damaged if each.stand_in}
            held = {record.id: record for record in self._campaign.records()}
            pairs = [(held.pop(key, None), record) for key, record in found.items()]
            changes = [Change(old, new) for old, new in pairs if old is not new and old != new]
        return changes + [Change(old, None) for old in held.values()], damaged

    def _decode(self, connection: Connection) -> tuple[dict[str, Record], dict[str, str]]:
        """The good records, and what is wrong with the others, by id."""
        game, found, faults, decoded = self._campaign.game, {}, {}, {}
        for row in records.read_all(connection):
            key = hash(row)
            try:
                record = self._decoded.get(key) or records.decode(game, row.id, row.kind, row.data)
            except InputError as error:
                faults[row.id] = str(error)
            else:
                found[row.id] = decoded[key] = record
        self._decoded = decoded
        return found, faults
