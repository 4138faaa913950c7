"""Narrow rows for the dice of each finished game and for each reviewed seat, which a whole club's figures add up."""

from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE thrown_dice (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            night date NOT NULL,
            started_at timestamptz NOT NULL,
            table_name text,
            faces integer[] NOT NULL,
            can_be_reviewed boolean NOT NULL,
            is_reviewed boolean NOT NULL DEFAULT false,
            PRIMARY KEY (club_id, game_id)
        );
        CREATE INDEX awaiting_review ON thrown_dice (club_id, night) WHERE can_be_reviewed AND NOT is_reviewed;

        -- A new projector writes these again, except for a game whose log is damaged.
        INSERT INTO thrown_dice
        SELECT * FROM (
            SELECT club_id, id, night, started_at, table_name,
                translate(snapshot #>> '{state, faces_thrown}', '[]', '{}')::integer[] AS faces,
                snapshot #>> '{setup, rules, turns}' IS DISTINCT FROM 'free'
            FROM games WHERE game_type = 'cacho' AND status = 'finished'
        ) finished WHERE 0 < ANY(faces);

        DROP TABLE reviews;
        CREATE TABLE reviews (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            player_id uuid NOT NULL,
            seat integer NOT NULL,
            night date NOT NULL,
            turns integer NOT NULL,
            luck integer NOT NULL,
            lost integer NOT NULL,
            PRIMARY KEY (club_id, game_id, seat)
        );
        COMMENT ON COLUMN reviews.luck IS 'In hundredths of a point, as is lost';
        CREATE INDEX reviews_by_player ON reviews (club_id, player_id, night) INCLUDE (turns, luck, lost)
            WHERE turns > 0;
    """)
