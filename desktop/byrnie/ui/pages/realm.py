"""The Realm page: rulers in their tree of fealty, and the places that they hold."""

from typing import Any

from byrnie.actions.realm import add_to_realm, delete_from_realm, edit_realm
from byrnie.printing.order import Document, Order
from byrnie.ui.desk import Action, Desk
from byrnie.ui.page import Page, View
from byrnie.ui.tokens import Tone
from byrnie.ui.widgets.cells import Cell, Cells
from byrnie.ui.widgets.form import StoredForm, bind, show_stored
from byrnie.ui.widgets.inputs import ChoiceInput
from byrnie.ui.widgets.layout import Button, Card, column, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import hint, shortened, title
from byrnie_rules.realm import Place, RealmRecord, Ruler, fealty_tree
from byrnie_rules.records import Character


class RealmPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.rulers, self.places = RulerList(desk), PlaceList(desk)
        top = row(
            title("Realm"),
            None,
            Button("Print…", lambda: desk.go("print", Order(Document.REALM)), picture="print"),
        )
        self.setLayout(column(top, (row((self.rulers, 1), (self.places, 1), gap=12), 1)))

    def reveal(self, target: RealmRecord) -> None:
        (self.rulers if isinstance(target, Ruler) else self.places).reveal(target.id)

    def enter(self) -> None:
        self.rulers.table.setFocus()


class _RealmList(View):
    """A list over the form of its selected record. `tie` is the field that names a ruler."""

    def __init__(
        self,
        desk: Desk,
        kind: type[RealmRecord],
        titles: list[str],
        sort: str,
        tie: tuple[str, str],
    ) -> None:
        super().__init__(desk)
        self._kind, self._tie = kind, tie[0]
        self.table = Table(
            titles[0], titles, stretch=(1,), when_empty=f"No {kind.KIND}s yet. Add the first."
        )
        self.form = StoredForm(desk, kind, edit_realm, ["name", sort, "notes", "gm_notes"])
        self.tie = ChoiceInput(tie[1])
        self.form.add_line(tie[1], self.tie, after=sort)
        bind(desk, self.tie, self._retie)
        self.people = hint()
        self.delete = Button("Delete", lambda: desk.do(delete_from_realm, kind, self.table.key))
        self.delete.setAccessibleName(f"Delete the {kind.KIND}")
        buttons = row(Button(f"Add a {kind.KIND}", self._add, picture="add"), self.delete)
        self.setLayout(
            column(
                Card(
                    f"{kind.KIND.capitalize()}s",
                    (self.table, 1),
                    (self.form, 1),
                    self.people,
                    beside=buttons,
                )
            )
        )
        self.table.picked.connect(self.invalidate)

    def rows(self) -> dict[str, Cells]:
        raise NotImplementedError

    def reveal(self, record_id: str) -> None:
        self.catch_up()
        self.table.select(record_id)
        self.invalidate()

    def refresh(self) -> None:
        rows = self.rows()
        self.table.show_rows(list(rows), rows.__getitem__)
        self.table.keep_one_selected()
        record = self.campaign.find(self._kind, self.table.key)
        for widget in (self.form, self.people):
            widget.setVisible(record is not None)
        self.delete.setEnabled(record is not None)
        if record is None:
            return
        self.form.show_stored(record, self._kind, record.id)
        rulers = [
            (each.title, each.id) for each in self.campaign.all(Ruler) if each.id != record.id
        ]
        self.tie.offer([("Nobody", None), *rulers])
        show_stored(self.desk, self.tie, getattr(record, self._tie))
        people = [
            each.name
            for each in self.campaign.all(Character)
            if record.id in (each.home, each.lord)
        ]
        self.people.setText(
            f"Characters: {shortened(', '.join(people), 160)}"
            if people
            else "A character's home and lord are set on their Story tab."
        )

    def _retie(self, ruler_id: Any) -> Action:
        record_id = self.table.key
        return lambda campaign: edit_realm(campaign, self._kind, record_id, **{self._tie: ruler_id})

    def _add(self) -> None:
        record = self._kind(name=f"New {self._kind.KIND}")
        if self.desk.do(add_to_realm, record):
            self.reveal(record.id)
            self.form.editors["name"].setFocus()
            self.form.editors["name"].selectAll()


class RulerList(_RealmList):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, Ruler, ["Ruler", "Holds"], "rank", ("liege", "Owes fealty to"))

    def rows(self) -> dict[str, Cells]:
        places = self.campaign.all(Place)
        return {
            ruler.id: [
                Cell(
                    f"{'     ' * (depth - 1)}{'  ↳ ' if depth else ''}{ruler.title}", bold=not depth
                ),
                Cell(
                    ", ".join(place.name for place in places if place.holder == ruler.id),
                    Tone.MUTED,
                ),
            ]
            for depth, ruler in fealty_tree(self.campaign.all(Ruler))
        }


class PlaceList(_RealmList):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, Place, ["Place", "Kind", "Held by"], "sort", ("holder", "Held by"))

    def rows(self) -> dict[str, Cells]:
        rulers = {ruler.id: ruler.title for ruler in self.campaign.all(Ruler)}
        return {
            place.id: [place.name, Cell(place.sort, Tone.MUTED), rulers.get(place.holder or "", "")]
            for place in self.campaign.all(Place)
        }
