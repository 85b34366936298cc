import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog


@pytest.fixture
def will_print_to(monkeypatch):
    """What the user will pick in the print dialog, whether or not this machine has a printer."""

    def answer(file, pages=""):
        def choose(dialog):
            dialog.printer().setOutputFileName(str(file))
            dialog.printer().setPageRanges(QPageRanges.fromString(pages))
            return 1

        monkeypatch.setattr(QPrintDialog, "exec", choose)

    monkeypatch.setattr("byrnie.ui.paper.printer.DIALOG_NEEDS_A_PRINTER", False)
    return answer
