"""Importing files as one undo step, and exporting them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from byrnie.actions.merging import Choices, Merge, Merged, Outcome
from byrnie.actions.merging_files import merge_file
from byrnie.exchange.progress import Tell
from byrnie.exchange.reading import Source, documents_in
from byrnie.exchange.report import Fate, Report
from byrnie.exchange.writing import campaign_bytes, catalogue_bytes, characters_bytes
from byrnie.files import write_whole
from byrnie.garbage import no_collecting
from byrnie.storage.edit import Edit
from byrnie_rules.campaign import Campaign
from byrnie_rules.encounters import Encounter
from byrnie_rules.errors import InputError
from byrnie_rules.events import Event
from byrnie_rules.foes import StockFoe
from byrnie_rules.items import Item
from byrnie_rules.players_copy import players_copy
from byrnie_rules.records import Character, Record
from byrnie_rules.tables import Entry
from byrnie_rules.wording import counted, listed_briefly

# Roughly the shares of an import's time.
_OPENING, _READING, _MERGING = 0.1, 0.6, 0.3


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
            raise InputError(
                f"The campaign already has {listed_briefly(list(self.differing))}. {how}"
            )


@no_collecting()
def plan_import(
    campaign: Campaign, sources: Sequence[Source], choices: Choices, tell: Tell | None = None
) -> Plan:
    report, documents = Report(tell), []
    for source in sources:
        report.progress.next_part(_OPENING / len(sources))
        documents += documents_in(source, campaign, report, choices.table)
    merge = Merge(campaign, choices, report)
    for document in sorted(documents, key=lambda each: each.stage):
        report.progress.next_part(_READING / len(documents))
        contents = document.read(merge.campaign)
        report.progress.next_part(_MERGING / len(documents))
        merge_file(merge, contents)
    before, after = campaign.records(), merge.campaign
    _note_copies(after, merge.merged, report)
    put = [each for each in after.records() if campaign.find(type(each), each.id) is not each]
    drop = [each for each in before if after.find(type(each), each.id) is None]
    label = f"Import {listed_briefly([source.name for source in sources])}"
    return Plan(
        sources=sources,
        choices=choices,
        before=before,
        after=after,
        edit=Edit(label, put, drop, merge.pictures, _summary(merge.merged, [*put, *drop])),
        merged=merge.merged,
        report=report,
        known=merge.known,
        differing=merge.differing,
        other_rules=merge.other_rules,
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


def _summary(merged: Sequence[Merged], changes: Sequence[Record]) -> str:
    nouns = {
        Character: ("character", "characters"),
        Entry: ("catalogue entry", "catalogue entries"),
        StockFoe: ("stock foe", "stock foes"),
        Encounter: ("encounter", "encounters"),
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
    if events := sum(isinstance(each, Event) for each in changes):
        parts.append(f"{counted(events, 'event')} added")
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
    report = Report()
    write_whole(path, catalogue_bytes(campaign, path.suffix.lower(), report))
    return report.warnings
