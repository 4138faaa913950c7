"""Marks a guest who became a member because one was merged into them, so that taking the merge back can undo that."""

from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.execute("ALTER TABLE players ADD member_by_merge boolean NOT NULL DEFAULT false")
