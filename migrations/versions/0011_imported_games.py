"""Which import stored each game, and the players that were hidden when theirs was taken back."""

from uuid import UUID, uuid5

from alembic import op
from sqlalchemy import text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute("""
        ALTER TABLE players ADD hidden boolean NOT NULL DEFAULT false;
        CREATE TABLE imported_games (
            club_id uuid NOT NULL,
            game_id uuid NOT NULL,
            import_id uuid NOT NULL,
            taken_back boolean NOT NULL DEFAULT false,
            PRIMARY KEY (club_id, game_id)
        );
    """)
    imports = """
        SELECT club_id, subject, max(json_array_length(resolved -> 'marks')), bool_or(type = 'import_deleted')
        FROM club_events WHERE type IN ('games_imported', 'import_deleted') GROUP BY club_id, subject"""
    insert = text("INSERT INTO imported_games SELECT :club, unnest(CAST(:games AS uuid[])), :import, :taken_back")
    connection = op.get_bind()
    for club, import_id, count, taken_back in connection.execute(text(imports)).all():
        games = [uuid5(UUID(str(import_id)), f"game {number}") for number in range(count or 0)]
        connection.execute(insert, {"club": club, "games": games, "import": import_id, "taken_back": taken_back})
