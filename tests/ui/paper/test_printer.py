"""What each system's print dialog and printer need. A PDF file stands in for the printer."""

import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from byrnie.actions.paper import make_document
from byrnie.printing.order import Document, Order, Paper
from byrnie.ui.paper import printer as printing
from byrnie.ui.paper.printer import Spool, ask_for_printer
from printing.reading import Pdf


@pytest.fixture
def owner(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


@pytest.fixture
def sheets(steel_campaign):
    return make_document(steel_campaign, Order(Document.SHEETS, Paper.A4)).data


@pytest.fixture
def chosen(owner, will_print_to):
    def ask(file, pages=""):
        will_print_to(file, pages)
        return ask_for_printer(owner, "Character sheets", Paper.A4, 12)

    return ask


class Device(QPrinter):
    """Whatever reaches it lands in the tray, as with a printer that cannot abort."""

    def __init__(self, tray, pages):
        super().__init__()
        self.setOutputFileName(str(tray))
        self.setPageRanges(QPageRanges.fromString(pages))

    def outputFileName(self):
        return ""


def test_print_to_file_on_windows_asks_for_the_name(chosen, monkeypatch, tmp_path):
    answers = [(str(tmp_path / "sheets"), ""), ("", "")]
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: answers.pop(0))
    assert chosen("FILE:").outputFileName() == str(tmp_path / "sheets.pdf")
    assert chosen("FILE:") is None


@pytest.mark.parametrize(("pages", "whole"), [("1-12", True), ("1-99", True), ("2-12", False)])
def test_a_range_of_every_page_is_the_whole_document(chosen, tmp_path, pages, whole):
    assert chosen(tmp_path / "a.pdf", pages).pageRanges().isEmpty() == whole


def test_open_in_preview_finds_its_file_finished(owner, chosen, monkeypatch, sheets, tmp_path):
    monkeypatch.setattr(printing, "OPENS_FILES_AT_ONCE", True)
    spool = Spool(sheets, chosen(tmp_path / "preview.pdf", "2-3"), owner)
    faults = []
    spool.ended.connect(faults.append)
    spool.start()
    assert (faults, len(Pdf(spool.draft.read_bytes()).pages)) == ([""], 2)


def test_cancel_sends_nothing_to_a_printer_that_cannot_abort(
    owner, monkeypatch, sheets, tmp_path, qtbot
):
    monkeypatch.setattr(printing, "CAN_ABORT", False)
    spool = Spool(sheets, Device(tmp_path / "tray.pdf", "1-12"), owner)
    with qtbot.waitSignal(spool.progressed, timeout=30_000):
        spool.start()
    spool.close()
    assert not (tmp_path / "tray.pdf").exists()


@pytest.mark.parametrize("can_abort", [True, False])
def test_a_printer_gets_each_page_in_order(owner, monkeypatch, sheets, tmp_path, qtbot, can_abort):
    monkeypatch.setattr(printing, "CAN_ABORT", can_abort)
    spool = Spool(sheets, Device(tmp_path / "tray.pdf", "1-2"), owner)
    with qtbot.waitSignal(spool.ended, timeout=60_000) as ended:
        spool.start()
    tray, source = Pdf((tmp_path / "tray.pdf").read_bytes()), Pdf(sheets)
    assert (ended.args, len(tray.pages)) == ([""], 2)
    assert source.ink(0) > source.ink(1)
    assert tray.ink(0) > tray.ink(1) > source.ink(1) / 2
