"""A second archive on a stick, and which disk each archive is on."""

from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE upkeep
            DROP single,
            ADD on_stick boolean PRIMARY KEY DEFAULT false,
            ADD mount_point text,
            ADD is_missing boolean NOT NULL DEFAULT false,
            ADD shares_disk boolean NOT NULL DEFAULT false;
        COMMENT ON COLUMN upkeep.mount_point IS 'Of the disk that it was last written to';
        COMMENT ON COLUMN upkeep.shares_disk IS 'With the database';
    """)
