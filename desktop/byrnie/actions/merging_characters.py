"""A file's characters meet those who are here already."""

from collections.abc import Mapping, Sequence
from typing import Any

from byrnie.actions.merging import Merge, Merged, Outcome, Twins, both_notes
from byrnie.exchange.contents import FileContents, ImportedCharacter
from byrnie.exchange.report import Fate
from byrnie_rules.items import Item
from byrnie_rules.records import Character, new_id
from byrnie_rules.references import links_of
from byrnie_rules.users import with_new_ids
from byrnie_rules.wording import listed_briefly, match_key


def merge_characters(merge: Merge, contents: FileContents) -> None:
    """Everyone's id here is settled first, since a retainer may come before their employer."""
    everyone = contents.characters
    in_file = {each.character.id for each in everyone} | {each.id for each in contents.rest}
    twins = [_twin(merge, each.character, in_file) for each in everyone]
    same_people = {
        it.character.id: twin.id for it, twin in zip(everyone, twins, strict=True) if twin
    }
    adding = merge.choices.twins is Twins.ADD
    for imported, twin in zip(everyone, twins, strict=True):
        if adding or twin is None:
            records = (imported.character, *imported.items)
            taken = {each.id: new_id() for each in records if merge.has(each.id)}
            merge.ids |= taken
            merge.copied |= taken.keys()
    merge.ids |= {} if adding else same_people
    in_file |= set(same_people.values())
    for place, imported in enumerate(merge.report.progress.through(everyone)):
        twin = twins[place]
        if twin:
            _meet(merge, imported, twin, same_people, in_file)
        if adding or twin is None:
            records = (imported.character, *imported.items)
            merge.append([with_new_ids(each, merge.ids) for each in records])
            merge.report.take(imported.completion)
            added = with_new_ids(imported.character, merge.ids)
            merge.merged.append(Merged(added, Outcome.ADDED))


def _twin(merge: Merge, character: Character, in_file: set[str]) -> Character | None:
    """The same character by id, or else the next one of that name."""
    if twin := merge.campaign.find(Character, character.id):
        return twin
    namesakes = merge.unmatched[match_key(character.name)]
    while namesakes:
        if (namesake := namesakes.popleft()) not in in_file:
            return merge.campaign.get(Character, namesake)
    return None


def _meet(
    merge: Merge,
    imported: ImportedCharacter,
    twin: Character,
    same_people: Mapping[str, str],
    in_file: set[str],
) -> None:
    """Note whether the two differ, and update ours unless the file's is to be added."""
    held = merge.campaign.items(twin.id)
    if imported.revise:
        character, items = imported.revise(twin, held)
        character = with_new_ids(character, same_people)
    else:
        character = _replacing(merge, with_new_ids(imported.character, same_people), twin, in_file)
        theirs = [with_new_ids(item, same_people) for item in imported.items]
        items = [item for item in theirs if not _has_moved(merge, item, twin, in_file)]
    character = character.but(gm_notes=both_notes(twin.gm_notes, character.gm_notes))
    same = character == twin and list(map(_content, items)) == list(map(_content, held))
    merge.known.append(twin.name)
    merge.differing += [] if same else [twin.name]
    if merge.choices.twins is Twins.ADD:
        return
    merge.report.take(imported.completion, but=Fate.ASSUMED)
    if not same:
        _update(merge, character, items, held)
    merge.merged.append(Merged(character, Outcome.SAME if same else Outcome.UPDATED))


def _replacing(merge: Merge, new: Character, twin: Character, in_file: set[str]) -> Character:
    """All of the file's character, but for what a player's file cannot know."""
    kept = {"order": twin.order, "portrait": new.portrait or twin.portrait}
    for key in links_of(type(new)):
        ours, theirs = getattr(twin, key), getattr(new, key)
        if ours and ours not in in_file and not (theirs in in_file or merge.has(theirs)):
            kept[key] = ours
    return new.but(**kept)


def _has_moved(merge: Merge, item: Item, twin: Character, in_file: set[str]) -> bool:
    here = merge.campaign.find(Item, item.id)
    if here is None or here.owner in in_file or merge.whole:
        return False
    owner = merge.campaign.find(Character, here.owner)
    said = f"{item.name} is now with {owner.name if owner else 'the stash'}, and stays."
    merge.report.add(Fate.LEFT, twin.name, said)
    return True


def _update(
    merge: Merge, character: Character, items: Sequence[Item], held: Sequence[Item]
) -> None:
    ids, names = {item.id for item in items}, {item.name for item in items}
    gone = [item for item in held if item.id not in ids]
    merge.store([character], gone)
    merge.append(items)
    if missed := [item.name for item in gone if item.name not in names]:
        said = f"Updating removes {listed_briefly(missed)}, which the file does not have."
        merge.report.add(Fate.LEFT, character.name, said)


def _content(item: Item) -> Mapping[str, Any]:
    return {**item.__dict__, "order": 0}
