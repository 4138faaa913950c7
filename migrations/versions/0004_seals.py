"""A seal beside each log, by which any gap, loss or change in it shows."""

from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.execute("""
        CREATE TABLE seals (
            club_id uuid NOT NULL,
            log_id uuid NOT NULL,
            length integer NOT NULL,
            digest numeric NOT NULL,
            damage text,
            PRIMARY KEY (club_id, log_id)
        ) WITH (fillfactor = 70);
        COMMENT ON TABLE seals IS 'Written with each append, and never derived from the log again';
        COMMENT ON COLUMN seals.digest IS 'The sum of the fingerprints of its entries';
        COMMENT ON COLUMN seals.damage IS 'What the latest check found';

        -- No setting of a session comes into it, so it is the same on any server.
        CREATE FUNCTION fingerprint(entry events) RETURNS bigint LANGUAGE sql STABLE AS $$
            SELECT ('x' || left(encode(sha256(
                convert_to(concat_ws(' ', entry.version, entry.format, entry.id, entry.type, entry.sent, entry.resolved,
                    entry.inner_ids, entry.recorded_by), 'UTF8')
                || timestamptz_send(entry.at) || timestamptz_send(entry.recorded_at)), 'hex'), 16))::bit(64)::bigint
        $$;

        -- A game's own row knows how long its log was, so an earlier loss shows too.
        INSERT INTO seals
        SELECT club_id, id, greatest(logs.length, games.version), coalesce(digest, 0) FROM games FULL JOIN (
            SELECT club_id, game_id AS id, max(version) AS length, sum(fingerprint(events)) AS digest
            FROM events GROUP BY club_id, game_id
        ) logs USING (club_id, id);
    """)
