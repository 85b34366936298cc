"""Importing files as one undo step, and exporting them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from byrnie.actions.merging import Choices, Merged, Merger, Outcome
from byrnie.exchange.reading import Source, documents_in
from byrnie.exchange.report import Fate, Report, some
from byrnie.exchange.writing import campaign_bytes, catalogue_bytes, characters_bytes
from byrnie.files import write_whole
from byrnie.garbage import no_collecting
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.errors import InputError
from byrnie_rules.foes import StockFoe
from byrnie_rules.items import Item
from byrnie_rules.players_copy import players_copy
from byrnie_rules.records import Character, Record
from byrnie_rules.tables import Entry
from byrnie_rules.wording import counted


@dataclass(frozen=True)
class Plan:
    """What an import would do. Nothing has changed yet."""

    sources: Sequence[Source]
    choices: Choices
    before: Sequence[Record]
    after: Campaign
    edit: Edit
    merged: Sequence[Merged]
    report: Report
    # The characters who are here already, and those of them whom the files would change.
    known: Sequence[str]
    differing: Sequence[str]
    # Whether a whole campaign's rules, tables, realm or stash differ from ours.
    other_rules: bool

    @property
    def changes_anything(self) -> bool:
        return bool(self.edit.put or self.edit.drop)

    def refuse_undecided(self, how: str = "Choose whether to update or add them.") -> None:
        if self.differing and self.choices.twins is None:
            raise InputError(f"The campaign already has {some(list(self.differing))}. {how}")


@no_collecting()
def plan_import(campaign: Campaign, sources: Sequence[Source], choices: Choices) -> Plan:
    report = Report()
    documents = [each for source in sources for each in documents_in(source, campaign.game, report)]
    merger = Merger(campaign, choices, report)
    for document in sorted(documents, key=lambda each: each.stage):
        merger.take(document.read(merger.campaign))
    before, after = campaign.records(), merger.campaign
    _note_copies(after, merger.merged, report)
    put = [each for each in after.records() if campaign.find(type(each), each.id) is not each]
    drop = [each for each in before if after.find(type(each), each.id) is None]
    label = f"Import {some([source.name for source in sources])}"
    return Plan(
        sources=sources,
        choices=choices,
        before=before,
        after=after,
        edit=Edit(label, put, drop, merger.pictures, _summary(merger.merged, bool(put or drop))),
        merged=merger.merged,
        report=report,
        known=merger.known,
        differing=merger.differing,
        other_rules=merger.other_rules,
    )


def apply_import(campaign: Campaign, plan: Plan) -> Edit:
    """If another window has changed the campaign since the plan, the files are read anew."""
    if campaign.records() != plan.before:
        plan = plan_import(campaign, plan.sources, plan.choices)
    plan.refuse_undecided()
    return plan.edit


def _note_copies(campaign: Campaign, merged: Sequence[Merged], report: Report) -> None:
    changed = {each.record.id: each.record for each in merged if each.outcome is Outcome.UPDATED}
    for item in campaign.all(Item):
        entry = changed.get(item.figures.id)
        if isinstance(entry, Entry) and not item.figures.same_figures(entry):
            said = "Owned copies keep their figures until you update them on the Catalogue page."
            report.add(Fate.KEPT, entry.name, said)


def _summary(merged: Sequence[Merged], changes: bool) -> str:
    nouns = {
        Character: ("character", "characters"),
        Entry: ("catalogue entry", "catalogue entries"),
        StockFoe: ("stock foe", "stock foes"),
    }
    tally = Counter(
        (each.outcome, kind) for each in merged for kind in nouns if isinstance(each.record, kind)
    )
    parts = [
        f"{counted(tally[outcome, kind], *nouns[kind])} {outcome.value.lower()}"
        for kind in nouns
        for outcome in Outcome
        if tally[outcome, kind]
    ]
    if not changes:
        return "All of it is here already, so nothing changes."
    return f"{', '.join(parts)}." if parts else "The campaign's rules, realm and stash came in."


def export_campaign(campaign: Campaign, path: Path, players: bool = False) -> list[str]:
    """Everything as .json, or the roster as a spreadsheet. It returns warnings."""
    report = Report()
    shown = players_copy(campaign) if players else campaign
    write_whole(path, campaign_bytes(shown, path.suffix.lower(), players, report))
    return report.warnings


def export_characters(
    campaign: Campaign, path: Path, character_ids: Sequence[str], players: bool = False
) -> list[str]:
    report = Report()
    shown = players_copy(campaign) if players else campaign
    for each in character_ids:
        if shown.find(Character, each) is None:
            name = campaign.get(Character, each).name
            raise InputError(f"{name} is not of the party, so a players' copy leaves them out.")
    characters = [shown.get(Character, each) for each in character_ids]
    write_whole(path, characters_bytes(shown, characters, path.suffix.lower(), report))
    return report.warnings


def export_catalogue(campaign: Campaign, path: Path) -> list[str]:
    write_whole(path, catalogue_bytes(campaign, path.suffix.lower()))
    return []
