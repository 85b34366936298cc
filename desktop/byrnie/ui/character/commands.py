"""What the Character menu does."""

from byrnie.actions.characters import add_character, delete_character, duplicate_character
from byrnie.ui.desk import Desk
from byrnie.ui.games import lazily


def add(desk: Desk) -> None:
    if edit := desk.do(add_character, "New character"):
        desk.show_character(edit.put[0].id, "name")


def duplicate(desk: Desk) -> None:
    if desk.character_id and (edit := desk.do(duplicate_character, desk.character_id)):
        desk.show_character(edit.put[0].id, "name")


def delete(desk: Desk) -> None:
    """No question is asked, since undo brings them back."""
    if not (doomed := desk.character_id):
        return
    roster = [each.id for each in desk.campaign.roster()]
    place = roster.index(doomed)
    neighbours = roster[place + 1 : place + 2] or roster[:place][-1:]
    if desk.do(delete_character, doomed) and neighbours:
        desk.select(neighbours[0])


def save_sheet(desk: Desk) -> None:
    desk.finish_typing()
    lazily("paper.sheet:save_sheet")(desk, desk.character_id)
