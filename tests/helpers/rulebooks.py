"""Little rulebooks of our own making, and a person's ways with one."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog
from reportlab.pdfgen.canvas import Canvas

from byrnie.ui.book.reader import Reader

# A line that starts with # is a heading.
PAGES = [
    ["#Contents", "Ghoul . . . . . . . . 4", "Saving Throws . . . . . . . . 6", "Dagger 3"],
    ["#Introduction", "A ghoul may lurk in any barrow, so bring a dagger.", "Ghoul"],
    ["#Arms", "Dagger 7 7 8", "Long sword 6 7 6", "Axe 7 8", "Leather Armor 2", "Padded jack 1"],
    ["#Ghoul (and Ghast)", "It eats the dead."],
    ["#Elemental, Air", "It is made of wind.", "#Knife", "It cuts."],
    ["#Saving Throws", "Roll high. Ghouls call for one."],
]


def make_book(path, pages=PAGES, outline=None, password=None):
    """`outline` gives titles by their page's number."""
    canvas = Canvas(str(path), encrypt=password)
    for number, lines in enumerate(pages, 1):
        canvas.rect(40, 40, 515, 760)
        for place, line in enumerate(lines):
            canvas.setFont(*(("Times-Bold", 18) if line.startswith("#") else ("Times-Roman", 10)))
            canvas.drawString(60, 760 - place * 26, line.lstrip("#"))
        if title := (outline or {}).get(number):
            canvas.bookmarkPage(title, fit="XYZ", left=0, top=800, zoom=1)
            canvas.addOutlineEntry(title, title)
        canvas.showPage()
    canvas.save()
    return path


def will_choose(monkeypatch, path):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))


def page_shown(gm):
    """Once the search is over."""
    [reader] = gm.visible(Reader)
    while reader.search.running:
        QTest.qWait(1)
    return reader.number.value()
