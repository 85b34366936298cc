"""What the after-battle worksheets of both games share."""

from byrnie.printing.blocks import Section, masthead
from byrnie.printing.flow import Block, Column
from byrnie.printing.marks import LABEL, field
from byrnie.printing.table import Col, Table
from byrnie_rules.campaign import Campaign

ROW_TO_WRITE_IN = 19.0


def heading(campaign: Campaign) -> Block:
    asked = (LABEL("Battle  "), field(190, 19), LABEL("    Date  "), field(120, 19))
    return masthead(campaign, "After the battle", asked)


def to_fill_in(title: str, *columns: Col, share: float = 1) -> Column:
    """An empty table that runs to the foot of the page."""
    parted = [column._replace(parted=True) for column in columns]
    table = Table(parted, [()] * 3, ROW_TO_WRITE_IN)
    return Column([Section(title, table, together=True)], share, table.filler())
