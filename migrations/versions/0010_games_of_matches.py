"""Which match of a planned tournament each game was started for."""

from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE match_games (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            competition_id uuid NOT NULL,
            match_id uuid NOT NULL,
            entrants json NOT NULL,
            PRIMARY KEY (club_id, game_id)
        );
        COMMENT ON COLUMN match_games.entrants IS 'For each of its players, the entrant whose place they had';
        CREATE INDEX match_games_by_competition ON match_games (club_id, competition_id)
            WHERE competition_id IS NOT NULL;
    """)
