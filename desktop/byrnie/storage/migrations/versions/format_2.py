"""Format 2: events are records, in a table of their own."""

import sqlalchemy as sa
from alembic import op

from byrnie.storage.migrations.rewriting import rewrite

revision = "2"
down_revision = "1"
keeps_journal = True


def upgrade() -> None:
    op.create_table(
        "event",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("position", sa.Integer, nullable=False, index=True),
        sa.Column("data", sa.String, nullable=False),
    )
    rewrite(op.get_bind(), 2)
