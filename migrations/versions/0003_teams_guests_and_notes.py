"""Teams, guests and the retired; notes on corrections; and what orders and compares games."""

from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE players
            ADD guest boolean NOT NULL DEFAULT false,
            ADD retired boolean NOT NULL DEFAULT false,
            ADD members uuid[],
            ADD named_by_members boolean NOT NULL DEFAULT false,
            ADD guest_number integer,
            ADD rest_as_sent jsonb NOT NULL DEFAULT '{}',
            ADD spellings text COLLATE "C" NOT NULL DEFAULT '',
            ADD sort_key text COLLATE "C" NOT NULL DEFAULT '',
            ADD folding smallint NOT NULL DEFAULT 0;
        COMMENT ON COLUMN players.rest_as_sent IS 'Beside name_as_sent, by which a retry is recognised';
        CREATE INDEX players_in_order ON players (club_id, sort_key, id);
        CREATE INDEX teams ON players (club_id) WHERE members IS NOT NULL;

        CREATE TABLE notes (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            event_id uuid NOT NULL,
            note text,
            PRIMARY KEY (club_id, game_id, event_id)
        );
        COMMENT ON TABLE notes IS 'Beside the log, because a note may name people. Erasure makes it null.';

        -- A new projector fills these in.
        ALTER TABLE games ADD entered_at timestamptz NOT NULL DEFAULT 'epoch';
        ALTER TABLE results ADD entered_at timestamptz NOT NULL DEFAULT 'epoch', ADD rules text;
        DROP INDEX games_by_start, games_in_play, results_by_player;
        CREATE INDEX games_by_start ON games (club_id, started_at, entered_at, id);
        CREATE INDEX games_in_play ON games (club_id, started_at, entered_at, id) WHERE status = 'playing';
        CREATE INDEX results_by_player ON results (club_id, player_id, started_at, entered_at, game_id);
    """)
