"""What is still owed in each game, and the season that a link shows."""

from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.execute("""
        -- No column that a round changes is indexed, so the row is updated in place.
        CREATE TABLE debts (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            game_type text NOT NULL,
            night date NOT NULL,
            started_at timestamptz NOT NULL,
            players uuid[] NOT NULL,
            lines json NOT NULL,
            PRIMARY KEY (club_id, game_id)
        );
        COMMENT ON COLUMN debts.players IS 'Everyone whom its lines name';

        -- A new projector writes these again, except for a game whose log is damaged.
        INSERT INTO debts
        SELECT club_id, id, game_type, night, started_at, ARRAY(
            SELECT DISTINCT unnest(ARRAY["from", "to"]) FROM json_to_recordset(lines) line ("from" uuid, "to" uuid)
            ORDER BY 1), lines
        FROM (SELECT *, snapshot #> '{state, debts}' AS lines FROM games WHERE game_type = 'oicho_kabu') sittings
        WHERE status <> 'void' AND json_array_length(lines) > 0;

        ALTER TABLE links ADD first_night date, ADD last_night date, ADD game_type text;
    """)
