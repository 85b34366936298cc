"""The Print page: pick a document and its characters, see the real PDF, and print or save it."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QCloseEvent, QHideEvent
from PySide6.QtPdfWidgets import QPdfView
from PySide6.QtWidgets import QHBoxLayout, QProgressBar

from byrnie.actions.paper import (
    Made,
    changed_since,
    keep_paper,
    last_printed,
    make_document,
    note_printed,
    save_document,
)
from byrnie.printing.order import Document, Order, Paper
from byrnie.ui.desk import Desk
from byrnie.ui.job import Job
from byrnie.ui.page import Page
from byrnie.ui.paper.encounters import PackEncounters
from byrnie.ui.paper.preview import Preview
from byrnie.ui.paper.printer import Spool, ask_for_printer
from byrnie.ui.paper.sheet import ask_for_file, paper_of
from byrnie.ui.paper.tick_lists import TickList
from byrnie.ui.tokens import ROW_HEIGHT, TIGHT, Tone, px
from byrnie.ui.widgets.inputs import ChoiceInput, FlagInput
from byrnie.ui.widgets.layout import Button, Card, column, holding, row
from byrnie.ui.widgets.table import Table
from byrnie.ui.widgets.text import FittedLabel, Label, Notice, shortened, title
from byrnie_rules.encounters import Encounter
from byrnie_rules.errors import ByrnieError
from byrnie_rules.records import Side

_ZOOMS = (("Page width", QPdfView.ZoomMode.FitToWidth), ("Whole page", QPdfView.ZoomMode.FitInView))


class PrintPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.made: Made | None = None
        # None until the user ticks for themselves: then each document takes its usual people.
        self._picked: set[str] | None = None
        self._picked_encounters: set[str] | None = None
        self._previewed: Document | None = None
        self._spool: Spool | None = None
        self._job = Job(self)
        self._about = FittedLabel(tone=Tone.MUTED)
        self.notice, self.preview = Notice(), Preview()
        self.save = Button("Save PDF…", self._save)
        self.send = Button("Print…", self._print, picture="print", main=True)
        width = self.fontMetrics().averageCharWidth() * 34 + 40
        lists = ((self._characters_card(), 1), (self._encounters_card(), 1))
        choices = holding(column(self._document_card(), *lists), width)
        shown = column(self.notice, (self.preview, 1), self._status_row())
        top = row(title("Print"), (self._about, 1), *self._options(), self.save, self.send)
        self.setLayout(column(top, (row(choices, (shown, 1), gap=12), 1)))
        self._job.progressed.connect(self._show_progress)
        self._job.failed.connect(lambda error: self._rest(str(error), Tone.BAD))

    def _document_card(self) -> Card:
        self.documents = Table("Document", ["Document"], header=False)
        self.documents.verticalHeader().setMinimumSectionSize(px(ROW_HEIGHT - TIGHT))
        self.documents.verticalHeader().setDefaultSectionSize(px(ROW_HEIGHT - TIGHT))
        self.documents.show_rows(list(Document), lambda each: [each.label])
        self.documents.select(Document.SHEETS)
        self.documents.setFixedHeight(self.documents.rowHeight(0) * len(Document) + 4)
        self.documents.picked.connect(self.invalidate)
        return Card("Document", self.documents)

    def _characters_card(self) -> Card:
        self.character_list = TickList("Characters to print")
        self.character_list.edited.connect(lambda: self._pick(self.character_list.ticked()))
        changed = Button("Only changed", self._find_changed)
        changed.setToolTip("Those whose sheet has changed since it was last printed or saved")
        everyone = Button("All", partial(self._pick, None))
        buttons = row(everyone, Button("None", partial(self._pick, set())), (changed, 1), gap=4)
        self._characters = Card("Characters", (self.character_list, 1), buttons)
        return self._characters

    def _encounters_card(self) -> Card:
        self.encounter_list = TickList("Encounters to print")
        self.encounter_list.edited.connect(self._pick_encounters)
        self._encounters = Card("Encounters", (self.encounter_list, 1))
        return self._encounters

    def _options(self) -> tuple[PackEncounters, FlagInput, Label, ChoiceInput]:
        self._in_pack = PackEncounters(self.desk)
        self.gm = FlagInput("GM's copy")
        self.gm.setToolTip("With foes, encounters and GM-only notes")
        self.gm.edited.connect(self.invalidate)
        self.paper = ChoiceInput("Paper", [(each.label, each) for each in Paper])
        self.paper.show_value(paper_of(self.desk))
        self.paper.edited.connect(lambda: keep_paper(self.desk.session, self.paper.value()))
        self.paper.edited.connect(self.invalidate)
        return self._in_pack, self.gm, Label("Paper"), self.paper

    def _status_row(self) -> QHBoxLayout:
        self._status = Label(tone=Tone.MUTED)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setMaximumWidth(220)
        self.bar.setAccessibleName("Progress")
        self.cancel = Button("Cancel", self._cancel)
        zoom = ChoiceInput("Zoom", _ZOOMS)
        zoom.setMinimumContentsLength(10)
        zoom.edited.connect(lambda: self.preview.setZoomMode(zoom.value()))
        self._contents = ChoiceInput("Go to")
        self._contents.setMinimumWidth(190)
        self._contents.hide()
        self._contents.edited.connect(lambda: self.preview.turn_to(self._contents.value()))
        self.preview.turned.connect(self._show_place)
        return row(self._status, self.bar, self.cancel, None, self._contents, zoom)

    @property
    def _usual(self) -> Order:
        document = self.documents.key or self._previewed or Document.SHEETS
        return Order(document, self.paper.value(), gm=self.gm.value() and document.has_gm_copy)

    @property
    def order(self) -> Order:
        if self._usual.document is Document.ENCOUNTER:
            ticked = self.encounter_list.ticked()
            ids = tuple(each.id for each in self.campaign.all(Encounter) if each.id in ticked)
            return replace(self._usual, encounters=ids)
        if self._picked is None or not self._usual.document.shows_characters:
            return self._usual
        ticked = self.character_list.ticked()
        ids = tuple(each.id for each in self.campaign.roster() if each.id in ticked)
        return replace(self._usual, characters=ids)

    def refresh(self) -> None:
        usual = self._usual
        self._about.setText(usual.document.about)
        self.gm.setEnabled(usual.document.has_gm_copy)
        self._characters.setEnabled(usual.document.shows_characters)
        roster = self.campaign.roster()
        listed = [each for each in roster if usual.usually_has_foes or each.side is Side.PARTY]
        everyone = {each.id for each in usual.chosen(self.campaign)}
        self.character_list.show_characters(
            listed, everyone if self._picked is None else self._picked
        )
        self._show_encounters(usual)
        self.made, order = None, self.order
        if advice := self._nothing_to_show(order):
            self._job.cancel()
            self._rest(advice)
            return
        self._work("Making the preview…")
        self._job.start(partial(make_document, self.desk.session.snapshot(), order), self._show)

    def _show_encounters(self, usual: Order) -> None:
        alone, picked = usual.document is Document.ENCOUNTER, self._picked_encounters
        self._characters.setVisible(not alone)
        self._encounters.setVisible(alone)
        self._in_pack.refresh(usual.gm and usual.document.shows_encounters)
        if picked is None:
            picked = {each.id for each in usual.chosen_encounters(self.campaign)}
        listed = sorted(self.campaign.all(Encounter), key=lambda each: each.fought)
        self.encounter_list.show_encounters(listed, picked)

    def _nothing_to_show(self, order: Order) -> str:
        if order.document is Document.SHEETS and not order.chosen(self.campaign):
            return "Tick someone to see their sheet, or pick Blank sheet."
        if order.document is Document.ENCOUNTER and not order.encounters:
            return "Tick an encounter to see its sheet, or prepare one on the Encounters page."
        return ""

    def _pick_encounters(self) -> None:
        self._picked_encounters = self.encounter_list.ticked()
        self.invalidate()

    def _pick(self, picked: set[str] | None) -> None:
        self._picked = picked
        self.invalidate()

    def _find_changed(self) -> None:
        usual, session = self._usual, self.desk.session
        self._work("Comparing with what was printed…")
        work = partial(changed_since, last_printed(session, usual.gm), session.snapshot(), usual)
        self._job.start(work, self._pick_changed)

    def _pick_changed(self, changed: tuple[str, ...]) -> None:
        if changed:
            self._pick(set(changed))
        else:
            self._rest("Nobody has changed since they were last printed.", offer=not self.made)

    def _show(self, made: Made) -> None:
        document, self.made = self._usual.document, made
        self.preview.show_pdf(made.data, from_the_top=document is not self._previewed)
        self._previewed = document
        self._rest(" ".join(made.warnings), Tone.WARNING)

    def _work(self, doing: str) -> None:
        self.notice.clear()
        self._status.setText(doing)
        self._show_progress(0, 0)
        self._show_busy(True)

    def _rest(self, message: str = "", tone: Tone = Tone.ACCENT, offer: bool = False) -> None:
        self.notice.say(message, tone, ("Make the preview", self.invalidate) if offer else None)
        contents = self.made.contents if self.made else ()
        self._contents.offer([(shortened(name, 40), page) for name, page in contents])
        self._contents.setVisible(len(contents) > 1)
        if self.made:
            self._show_place()
        else:
            self._status.clear()
            self.preview.clear()
        self._show_busy(self._spool is not None or self._job.running)

    def _show_place(self) -> None:
        if self.made:
            page = self.preview.pageNavigator().currentPage()
            self._status.setText(f"Page {page + 1} of {self.made.pages}")
            starts = [start for _, start in self.made.contents if start <= page]
            self._contents.show_value(max(starts, default=0))

    def _show_busy(self, busy: bool) -> None:
        self.bar.setVisible(busy)
        self.cancel.setVisible(busy)
        for button in (self.save, self.send):
            button.setEnabled(self.made is not None and not busy)

    def _show_progress(self, done: int, total: int) -> None:
        self.bar.setRange(0, total if total > 1 else 0)
        self.bar.setValue(done)

    def _cancel(self) -> None:
        self._job.cancel()
        self._end_spool()
        self._rest("Cancelled.", offer=not self.made)

    def _save(self) -> None:
        # Held now: another program may change the campaign while the picker is open.
        made = self.made
        if made and (path := ask_for_file(self.desk, self.order)):
            self._write(made, path)

    def _write(self, made: Made, path: Path) -> None:
        try:
            warnings = save_document(self.desk.session, made, path)
        except ByrnieError as error:
            self._rest(str(error), Tone.BAD)
            return
        self.desk.printed.emit()
        self._rest(" ".join([f"Saved {path}.", *warnings]), Tone.WARNING if warnings else Tone.GOOD)

    def _print(self) -> None:
        made, order = self.made, self.order
        printer = made and ask_for_printer(self, order.document.label, order.paper, made.pages)
        if not made or not printer:
            return
        if printer.outputFileName() and printer.pageRanges().isEmpty():
            self._write(made, Path(printer.outputFileName()))
            return
        self._work("Printing…")
        self._spool = Spool(made.data, printer, self)
        self._spool.progressed.connect(self._show_progress)
        self._spool.ended.connect(partial(self._printed, made, self._spool))
        self._spool.start()

    def _printed(self, made: Made, spool: Spool, fault: str) -> None:
        made = made if spool.is_whole else replace(made, sheets={})
        if spool.file and not fault:
            made = replace(made, data=spool.draft.read_bytes())
        self._end_spool()
        if fault:
            self._rest(fault, Tone.BAD)
        elif spool.file:
            self._write(made, spool.file)
        else:
            warnings = note_printed(self.desk.session, made)
            self.desk.printed.emit()
            self._rest(" ".join(["Sent to the printer.", *warnings]), Tone.GOOD)

    def _end_spool(self) -> None:
        if self._spool:
            self._spool.close()
            self._spool = None

    def reveal(self, target: Order) -> None:
        self.documents.select(target.document)
        self.enter()
        self.gm.show_value(target.gm)
        self._picked_encounters = None if target.encounters is None else set(target.encounters)
        self._pick(None if target.characters is None else set(target.characters))

    def enter(self) -> None:
        self.documents.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        """A preview that nobody looks at would only slow the other pages."""
        if self._job.running and not event.spontaneous():
            self._job.cancel()
            self._stale = True
        super().hideEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._job.stop()
        self._end_spool()
        super().closeEvent(event)
