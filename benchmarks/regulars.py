"""The pages for the regulars, in a club with 50,000 games."""

import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random

from benchmarks import load
from benchmarks.rig import SCOREKEEPER, Club, Rig, simulate, verdict
from service import commands
from service.common.values import Id
from service.projections.scope import Scope
from service.queries import skill

GAMES, RECORDED, GAMES_A_NIGHT = 50_000, 500, 20
FIRST_NIGHT = datetime(2015, 1, 1, 20, tzinfo=UTC)
YEAR = "from=2020-01-01&to=2020-12-31"


def measure(rig: Rig) -> None:
    club, chance = Club(rig.database()), Random(24)
    pairs = [
        commands.players.add(club.db, club.actor.club, {"members": chance.sample(club.players[:12], 2)})[0]
        for _ in range(12)
    ]
    tables = [[one.id, other.id] for one in pairs for other in pairs if not {*one.members} & {*other.members}]
    for number in range(RECORDED):
        started_at = FIRST_NIGHT + timedelta(days=number // GAMES_A_NIGHT, minutes=number % GAMES_A_NIGHT)
        seated = chance.choice(tables) if number % 10 == 0 else chance.sample(club.players, 4)
        _play(club, "oicho_kabu" if number % 2 else "cacho", seated, started_at, chance)
    _review(club)
    club.repeat(RECORDED // GAMES_A_NIGHT, GAMES // RECORDED)
    club.db.execute("VACUUM ANALYZE")

    with rig.serving(SCOREKEEPER, club.url, workers=1) as server:
        for page, path in _pages(club, pairs[0].members).items():
            request, started = load.request(club.key, path), time.perf_counter()
            load.latencies((server.port, [request]))
            at_first = time.perf_counter() - started
            [milliseconds] = load.latencies((server.port, _after_games(club, request, chance)))
            verdict(f"{page}, after a new game, in ms", milliseconds, at_most=200, detail=f"{at_first:.1f} s at first")


def _pages(club: Club, pair: list[Id]) -> dict[str, str]:
    player, other = f"/players/{club.players[0]}", club.players[1]
    game = f"/games/{_play(club, 'cacho', club.players[:4], datetime.now(UTC), Random(1))}"
    return {
        "A game's replay": f"{game}/replay",
        "A game's report": f"{game}/report?format=html",
        "A game's review": f"{game}/review",
        "The skill table": "/skill",
        "The dice": "/dice",
        "A year's summary": f"{player}/summary?{YEAR}",
        "A summary of all time": f"{player}/summary",
        "A player's opponents": f"{player}/opponents",
        "Head to head": f"{player}/versus/{other}",
        "The games in which two met": f"{player}/games?opponent={other}&limit=25",
        "A player's partners": f"/players/{pair[0]}/partners",
        "A pair's games": f"/players/{pair[0]}/games?partner={pair[1]}&limit=25",
        "The club's debts": "/debts?limit=25",
        "A player's debts": f"/debts?player={club.players[0]}&limit=25",
        "What one owes another": f"/debts?payer={club.players[0]}&payee={other}&limit=25",
        "Cacho's records": "/records?game_type=cacho",
        "Oicho-Kabu's records": "/records?game_type=oicho_kabu",
        "A year's records": f"/records?game_type=cacho&{YEAR}",
        "All records, for the board": "/records",
    }


def _after_games(club: Club, request: bytes, chance: Random) -> Iterator[bytes]:
    for number in range(9):
        seated = [club.players[0], *chance.sample(club.players[1:], 3)]
        _play(club, "oicho_kabu" if number % 2 else "cacho", seated, datetime.now(UTC), chance)
        _review(club)  # as the table's own page has it done
        yield request


def _play(club: Club, game_type: str, seated: list[Id], started_at: datetime, chance: Random) -> Id:
    game = club.start(game_type, seated, started_at=started_at.isoformat())
    club.record(game, simulate(game_type, seated, chance))
    return game


def _review(club: Club) -> None:
    while skill.analyse_backlog(club.db, Scope(club.actor.club)):
        pass
