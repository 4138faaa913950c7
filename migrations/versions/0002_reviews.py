"""Each game's luck and points lost, kept so that a season is analysed once."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE reviews (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            version integer NOT NULL,
            projector smallint NOT NULL,
            players jsonb NOT NULL,
            PRIMARY KEY (club_id, game_id)
        )
    """)
