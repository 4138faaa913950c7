"""The club's own log with its seal, the reasons for adjustments, and ratings that have been worked out."""

from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE club_events (
            club_id uuid NOT NULL REFERENCES clubs,
            version integer NOT NULL CHECK (version > 0),
            id uuid NOT NULL,
            type text NOT NULL,
            subject uuid,
            sent json NOT NULL,
            resolved json NOT NULL,
            recorded_at timestamptz NOT NULL,
            recorded_by uuid NOT NULL,
            PRIMARY KEY (club_id, version),
            UNIQUE (club_id, id)
        );
        COMMENT ON COLUMN club_events.subject IS 'The competition or the import that it is about';
        CREATE INDEX club_events_by_subject ON club_events (club_id, subject, version);
        CREATE TRIGGER club_events_are_immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON club_events
            FOR EACH STATEMENT EXECUTE FUNCTION refuse_to_change_events();
        ALTER TABLE club_events ENABLE ALWAYS TRIGGER club_events_are_immutable;

        ALTER TABLE clubs ADD log_length integer NOT NULL DEFAULT 0, ADD log_digest numeric NOT NULL DEFAULT 0;
        CREATE FUNCTION club_fingerprint(entry club_events) RETURNS bigint LANGUAGE sql STABLE AS $$
            SELECT ('x' || left(encode(sha256(
                convert_to(concat_ws(' ', entry.version, entry.id, entry.type, entry.subject, entry.sent,
                    entry.resolved, entry.recorded_by), 'UTF8')
                || timestamptz_send(entry.recorded_at)), 'hex'), 16))::bit(64)::bigint
        $$;

        CREATE TABLE reasons (
            club_id uuid NOT NULL,
            event_id uuid NOT NULL,
            player_id uuid NOT NULL,
            reason text,
            PRIMARY KEY (club_id, event_id)
        );
        COMMENT ON TABLE reasons IS 'Beside the log, because a reason may name people. Erasure makes it null.';

        CREATE TABLE ratings (
            club_id uuid NOT NULL,
            game_type text NOT NULL,
            digest text NOT NULL,
            players json NOT NULL,
            PRIMARY KEY (club_id, game_type, digest)
        );
        COMMENT ON COLUMN ratings.digest IS 'Of every game up to the end of one night';
    """)
