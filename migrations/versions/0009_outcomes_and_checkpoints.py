"""Forfeits, a narrow row for each finished game, and the checkpoints that ratings and leagues are counted on from."""

from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE results ADD forfeit boolean NOT NULL DEFAULT false;

        CREATE TABLE outcomes (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            game_type text NOT NULL,
            night date NOT NULL,
            started_at timestamptz NOT NULL,
            entered_at timestamptz NOT NULL,
            finished_at timestamptz NOT NULL,
            digest bytea NOT NULL,
            placings json NOT NULL,
            PRIMARY KEY (club_id, game_id)
        );
        COMMENT ON COLUMN outcomes.digest IS 'Of the night and the placings';

        -- A new projector writes these again, except for a game whose log is damaged.
        INSERT INTO outcomes
        SELECT club_id, game_id, game_type, night, started_at, entered_at, started_at,
            substr(sha256(convert_to(concat(night, placings), 'UTF8')), 1, 8), placings
        FROM (
            SELECT club_id, game_id, min(game_type) AS game_type, min(night) AS night, min(started_at) AS started_at,
                min(entered_at) AS entered_at,
                jsonb_agg(jsonb_build_array(player_id, score, rank, won, 1) ORDER BY seat)::json AS placings
            FROM results WHERE status = 'finished' AND rank IS NOT NULL GROUP BY club_id, game_id
        ) finished;
        CREATE INDEX outcomes_in_order ON outcomes (club_id, game_type, started_at, entered_at, game_id)
            INCLUDE (night, finished_at, digest) WHERE game_type IS NOT NULL;

        DROP TABLE ratings;
        CREATE TABLE checkpoints (
            club_id uuid NOT NULL,
            subject text NOT NULL,
            digest text NOT NULL,
            games integer NOT NULL,
            state json NOT NULL,
            PRIMARY KEY (club_id, subject, digest)
        );
        COMMENT ON COLUMN checkpoints.digest IS 'Of everything that the state was counted from';
    """)
