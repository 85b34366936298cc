"""Format 1, the first: the root from which later revisions descend."""

revision = "1"
down_revision = None
# True only if `upgrade` also rewrites the `before` and `after` of step_change, where it must.
keeps_journal = True


def upgrade() -> None:
    """A file is made in this format, so it has nothing to change."""
