"""A club's language, links that need no key, and how the nightly archive last went."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE clubs ADD language text NOT NULL DEFAULT 'en';

        CREATE TABLE links (
            club_id uuid NOT NULL REFERENCES clubs,
            id uuid NOT NULL,
            shows text NOT NULL,
            subject uuid,
            token text NOT NULL UNIQUE,
            created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
            revoked_at timestamptz,
            PRIMARY KEY (club_id, id)
        );

        CREATE TABLE upkeep (
            single boolean PRIMARY KEY DEFAULT true CHECK (single),
            folder text NOT NULL,
            last_backup timestamptz,
            last_export timestamptz,
            problem text
        );
    """)
