"""PostgreSQL logs how many rows each query handled. That count shows a bad plan, whatever the machine's speed."""

import json
import re

import pytest

from service import commands
from service.store import database
from tests.support.client import Client, event
from tests.support.contract import SPEC
from tests.support.planned import Tournament
from tests.support.processes import Server, environment
from tests.support.seasons import season_csv

GAMES = 500
ROWS_A_GAME = 100  # a plan that is quadratic anywhere handles several times this


def rows_handled(plan):
    removed = sum(count for name, count in plan.items() if name.startswith("Rows Removed"))
    return plan["Actual Loops"] * (plan["Actual Rows"] + removed) + sum(map(rows_handled, plan.get("Plans", ())))


class PlanLog:
    def __init__(self, postgres):
        self._file = (postgres.folder / "postgres/log").open()
        self._file.read()

    def costliest(self):
        """The query that handled the most rows since the last call, over all its runs."""
        totals = {}
        for text in re.findall(r"plan:\n(\t\{.*?\n\t\})", self._file.read(), re.DOTALL):
            logged = json.loads(text)
            totals[logged["Query Text"]] = totals.get(logged["Query Text"], 0) + rows_handled(logged["Plan"])
        return max((count, query) for query, count in totals.items())


@pytest.mark.parametrize("older_games", [1, 300], ids=["beside a tiny club", "beside a large one"])
def test_no_query_depends_on_fresh_statistics(postgres, new_database, tmp_path, older_games):
    with database.connect(url := new_database()) as db:
        settings = {"log_min_duration": 0, "log_analyze": "on", "log_timing": "off", "log_format": "json"}
        for name, value in settings.items():
            db.execute(f"ALTER DATABASE {db.info.dbname} SET auto_explain.{name} = {value}")
        db.execute(f"ALTER DATABASE {db.info.dbname} SET session_preload_libraries = auto_explain")
        with Server(environment(DATABASE_URL=url), tmp_path / "log", workers=1) as server:
            for (table,) in db.execute("SELECT relname FROM pg_stat_user_tables").fetchall():
                db.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = off)")
            older = Client(server.url, server.key)
            assert older.send("post", "/imports", data=season_csv(older_games)).ok
            older.get("/skill")
            db.execute("ANALYZE")
            club, log = Client(server.url, commands.clubs.create(db, "New")[1]), PlanLog(postgres)
            for what in requests_of_a_new_club(club):
                count, query = log.costliest()
                assert count < ROWS_A_GAME * GAMES, f"{what}: {query}"


def requests_of_a_new_club(club):
    """Makes each request, and then names it."""
    imported = club.send("post", "/imports", data=season_csv(GAMES, players=200)).json()
    yield "importing"
    assert club.send("post", "/imports", data=season_csv(GAMES, players=200), params={"dry_run": True}).ok
    yield "previewing the same file"
    one, other, *entrants = (each["id"] for each in club.get("/players")["items"])
    league = club.post("/competitions", {"name": "Liga", "game_type": "cacho", "format": "league"})
    ids = {"player_id": one, "opponent_id": other, "competition_id": league["id"], "night": "2016-01-05"}
    ids |= {"game_id": club.get("/games")["items"][0]["id"], "import_id": imported["id"]}
    for template, operations in SPEC["paths"].items():
        if "get" in operations and template not in ("/v1/live", "/health") and "{match_id}" not in template:
            takes = {each["name"] for each in operations["get"]["parameters"]}
            for query in ({}, {"limit": 500, "preset": "club", "from": "2016-01-02", "without_taken_back": True}):
                query = {name: value for name, value in query.items() if name in takes}
                assert club.send("get", template.format(**ids).removeprefix("/v1"), params=query).ok
                yield template, query
    cup = club.post(
        "/competitions", {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": entrants}
    )
    game = club.post(f"/competitions/{cup['id']}/rounds", {})["tables"][0]["game"]
    club.post(f"/games/{game}/events", {"events": [event("void", reason="mistake", note="Why")]})
    yield "drawing and correcting"
    planned = Tournament(club, {player: player for player in (one, other, *entrants)}, {"kind": "knockout"})
    planned.draw()
    for match in planned.matches(status="ready")[:20]:
        planned.start(match)
        yield "starting a match"
    planned.rule_on(match, "walkover", winner=None, note="Why")
    for part in ("", "/next", "/standings", "/matches", f"/matches/{match['id']}"):
        planned.read(part)
        yield f"reading {part} of a planned tournament"
    club.send("post", f"/players/{one}/merge", {"into": other})
    club.delete(f"/players/{other}")
    yield "merging and erasing"
    club.delete(f"/imports/{imported['id']}")
    yield "taking the import back"
