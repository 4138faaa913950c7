"""Pairing by a short code, what a key is for and when it was used, a club's games, and its first run."""

from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE clubs ADD game_types text[], ADD needs_setup boolean NOT NULL DEFAULT false;
        COMMENT ON COLUMN clubs.game_types IS 'The games that its pages offer: all of them if null';

        ALTER TABLE keys
            ADD last_used_at timestamptz,
            ADD for_members boolean NOT NULL DEFAULT false,
            ADD spare boolean NOT NULL DEFAULT false;
        -- These are the names that the pages gave such a key, unless the manager typed another.
        UPDATE keys SET for_members = true
        WHERE role = 'viewer' AND name IN ('Members'' phones', 'Celulares de socios', 'メンバーのスマホ');

        CREATE TABLE pairings (
            code text PRIMARY KEY,
            secret_digest bytea NOT NULL UNIQUE,
            address_digest bytea NOT NULL,
            expires_at timestamptz NOT NULL,
            club_id uuid,
            key_id uuid,
            FOREIGN KEY (club_id, key_id) REFERENCES keys
        );
        COMMENT ON COLUMN pairings.key_id IS 'Null until a manager approves the code';

        CREATE TABLE wrong_codes (
            club_id uuid PRIMARY KEY REFERENCES clubs,
            count integer NOT NULL,
            expires_at timestamptz NOT NULL
        );
    """)
