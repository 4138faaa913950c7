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
            payers uuid[] NOT NULL,
            payees uuid[] NOT NULL,
            chips numeric[] NOT NULL,
            PRIMARY KEY (club_id, game_id)
        );
        COMMENT ON COLUMN debts.payers IS 'One for each debt, as are payees and chips';

        -- A new projector writes these again, except for a game whose log is damaged.
        INSERT INTO debts
        SELECT club_id, id, game_type, night, started_at, array_agg("from"), array_agg("to"), array_agg(chips)
        FROM games, json_to_recordset(snapshot #> '{state, debts}') line ("from" uuid, "to" uuid, chips numeric)
        WHERE game_type = 'oicho_kabu' AND status <> 'void' GROUP BY club_id, id;

        ALTER TABLE links ADD first_night date, ADD last_night date, ADD game_type text;
    """)
