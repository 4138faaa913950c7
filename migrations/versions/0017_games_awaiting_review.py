"""Marks the games that have been reviewed, so that finding the rest doesn't pass over them."""

from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE thrown_dice ADD is_reviewed boolean NOT NULL DEFAULT false;
        UPDATE thrown_dice SET is_reviewed = true WHERE (club_id, game_id) IN (SELECT club_id, game_id FROM reviews);
        CREATE INDEX awaiting_review ON thrown_dice (club_id, night) WHERE can_be_reviewed AND NOT is_reviewed;
        DROP INDEX reviewed_games;
    """)
