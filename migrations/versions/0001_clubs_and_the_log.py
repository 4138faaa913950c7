"""Clubs, keys, players, the event log and its projections."""

from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("""
        CREATE TABLE clubs (
            id uuid PRIMARY KEY,
            name text NOT NULL,
            timezone text NOT NULL,
            night_ends_at text NOT NULL DEFAULT '06:00',
            rules jsonb NOT NULL DEFAULT '{}',
            epoch uuid NOT NULL DEFAULT gen_random_uuid(),
            created_at timestamptz NOT NULL DEFAULT clock_timestamp()
        );

        CREATE TABLE keys (
            club_id uuid NOT NULL REFERENCES clubs,
            id uuid NOT NULL,
            name text NOT NULL,
            role text NOT NULL CHECK (role IN ('viewer', 'recorder', 'manager')),
            digest bytea NOT NULL UNIQUE,
            created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
            revoked_at timestamptz,
            PRIMARY KEY (club_id, id)
        );

        CREATE TABLE players (
            club_id uuid NOT NULL REFERENCES clubs,
            id uuid NOT NULL,
            name text NOT NULL,
            folded text COLLATE "C" NOT NULL,
            name_as_sent text,
            erased boolean NOT NULL DEFAULT false,
            merged_into uuid,
            counts_as uuid NOT NULL,
            PRIMARY KEY (club_id, id),
            FOREIGN KEY (club_id, merged_into) REFERENCES players,
            FOREIGN KEY (club_id, counts_as) REFERENCES players
        );
        COMMENT ON COLUMN players.name_as_sent IS 'The name as first sent, by which a retry is recognised';
        COMMENT ON COLUMN players.counts_as IS 'The end of the chain of merges: usually the player itself';
        CREATE INDEX players_by_name ON players (club_id, folded, id);
        CREATE INDEX players_by_survivor ON players (club_id, counts_as);

        CREATE TABLE events (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            version integer NOT NULL CHECK (version > 0),
            format smallint NOT NULL,
            id uuid NOT NULL,
            type text NOT NULL,
            sent json NOT NULL,
            resolved json NOT NULL,
            inner_ids uuid[],
            at timestamptz NOT NULL,
            recorded_at timestamptz NOT NULL,
            recorded_by uuid NOT NULL,
            PRIMARY KEY (club_id, game_id, version),
            UNIQUE (id, game_id, club_id)
        );
        COMMENT ON COLUMN events.inner_ids IS 'The ids of the moves inside an amend';
        CREATE INDEX events_with_inner_ids ON events (club_id, game_id) WHERE inner_ids IS NOT NULL;

        CREATE FUNCTION refuse_to_change_events() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN
            RAISE EXCEPTION 'the event log is append-only';
        END $$;
        CREATE TRIGGER events_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON events
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
        ALTER TABLE events ENABLE ALWAYS TRIGGER events_are_immutable;

        -- No column that an ordinary move changes is indexed, so the row is updated in place.
        CREATE TABLE games (
            club_id uuid NOT NULL,
            id uuid NOT NULL,
            projector smallint NOT NULL,
            version integer NOT NULL,
            game_type text NOT NULL,
            status text NOT NULL,
            night date NOT NULL,
            started_at timestamptz NOT NULL,
            table_name text,
            active_minute timestamptz NOT NULL,
            snapshot json NOT NULL,
            PRIMARY KEY (club_id, id)
        ) WITH (fillfactor = 70, toast_tuple_target = 4000);
        CREATE INDEX games_by_start ON games (club_id, started_at, id);
        CREATE INDEX games_by_night ON games (club_id, night);
        CREATE INDEX games_in_play ON games (club_id, started_at, id) WHERE status = 'playing';
        CREATE INDEX games_by_activity ON games (club_id, active_minute);

        CREATE TABLE results (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            player_id uuid NOT NULL,
            seat integer NOT NULL,
            game_type text NOT NULL,
            night date NOT NULL,
            started_at timestamptz NOT NULL,
            status text NOT NULL,
            score bigint,
            rank integer,
            won boolean NOT NULL,
            came_last boolean NOT NULL,
            figures jsonb,
            PRIMARY KEY (club_id, game_id, player_id)
        );
        CREATE INDEX results_by_player ON results (club_id, player_id, started_at, game_id);
        CREATE INDEX results_by_night ON results (club_id, night);

        CREATE TABLE settlements (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            number integer NOT NULL,
            settlement json NOT NULL,
            PRIMARY KEY (club_id, game_id, number)
        );
    """)
