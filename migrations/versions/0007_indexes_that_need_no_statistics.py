"""Each secondary index can only be used by a query that asks about its own column.

PostgreSQL expects one row for a club that it has not analysed, and every index that starts with `club_id` then looks
as good as the primary key. It would find a game by reading all of the club's nights. An index with a condition is only
considered when the query implies that condition, as any comparison of that column does.
"""

from alembic import op

revision = "0007"
down_revision = "0006"

_INDEXES = {
    "players_by_name": ("players", "folded", ", id"),
    "players_by_survivor": ("players", "counts_as", ""),
    "players_in_order": ("players", "sort_key", ", id"),
    "games_by_start": ("games", "started_at", ", entered_at, id"),
    "games_by_night": ("games", "night", ""),
    "games_by_activity": ("games", "active_minute", ""),
    "results_by_player": ("results", "player_id", ", started_at, entered_at, game_id"),
    "results_by_night": ("results", "night", ""),
    "club_events_by_subject": ("club_events", "subject", ", version"),
}


def upgrade() -> None:
    for name, (table, column, rest) in _INDEXES.items():
        op.execute(f"DROP INDEX {name}")
        op.execute(f"CREATE INDEX {name} ON {table} (club_id, {column}{rest}) WHERE {column} IS NOT NULL")
