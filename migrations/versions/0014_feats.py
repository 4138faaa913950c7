"""What each finished game offers to the club's records."""

from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.execute("""
        -- A new projector fills these in.
        ALTER TABLE outcomes ADD rules text, ADD feats json NOT NULL DEFAULT '{}';
        COMMENT ON COLUMN outcomes.feats IS 'For each player, their figure for each record that the game counts for';
        COMMENT ON COLUMN outcomes.digest IS 'Of all that is counted from the row';

        -- A count's state may run to megabytes, and compressing it took longer than counting.
        ALTER TABLE checkpoints ALTER state SET STORAGE EXTERNAL;
    """)
