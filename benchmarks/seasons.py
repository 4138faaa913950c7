"""A league's table and the ratings with 50,000 games, against 5,000."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random

from benchmarks import load
from benchmarks.rig import SCOREKEEPER, Club, Rig, verdict
from service import commands
from service.common.values import new_id

SMALL, LARGE = 5000, 50_000
RECORDED, GAMES_A_NIGHT = 500, 20
FIRST_NIGHT = datetime(2010, 1, 1, 20, tzinfo=UTC)
LEAGUE = {"name": "League", "game_type": "cacho", "format": "league", "points": [4, 2, 1], "best": 100}


def measure(rig: Rig) -> None:
    url, chance = rig.database(), Random(5)
    clubs = [Club(url), Club(url)]
    leagues = [_season(club, games, chance) for club, games in zip(clubs, (SMALL, LARGE), strict=True)]
    reads = {
        "A league's table": leagues,
        "The ratings": ["/ratings?game_type=cacho"] * 2,
        "A player's ratings": [f"/players/{club.players[0]}/ratings" for club in clubs],
    }
    with rig.serving(SCOREKEEPER, url, workers=1) as server:
        load.latencies((server.port, [load.request(clubs[0].key, "/ratings?game_type=oicho_kabu")]))  # starts a helper
        for what, paths in reads.items():
            requests = [load.request(club.key, path) for club, path in zip(clubs, paths, strict=True)]
            ways = {
                "first read": [[each] for each in requests],
                "read again": [[each] * 15 for each in requests],
                "after a new game": [_after_games(*each, chance) for each in zip(clubs, requests, strict=True)],
            }
            for way, sides in ways.items():
                small, large = load.latencies(*((server.port, side) for side in sides))
                detail = f"{large:.0f} against {small:.0f} ms"
                verdict(f"{what}, {way}, with ten times the games", large / small, at_most=11, detail=detail)
                if way != "first read":
                    verdict(f"{what}, {way}, in ms", large, at_most=200)


def _after_games(club: Club, request: bytes, chance: Random) -> Iterator[bytes]:
    for _ in range(15):
        _play(club, datetime.now(UTC), chance)
        yield request


def _play(club: Club, started_at: datetime, chance: Random) -> None:
    seated = chance.sample(club.players, 4)
    scores = [{"player": player, "score": chance.randint(80, 220)} for player in seated]
    club.record(club.start("cacho", seated, started_at=started_at.isoformat()), [{"type": "result", "scores": scores}])


def _season(club: Club, games: int, chance: Random) -> str:
    """Records a few weeks, and copies their projections to later ones. No read here opens a game's log."""
    for number in range(RECORDED):
        _play(club, FIRST_NIGHT + timedelta(days=number // GAMES_A_NIGHT, minutes=number % GAMES_A_NIGHT), chance)
    club.repeat(RECORDED // GAMES_A_NIGHT, games // RECORDED)
    terms = LEAGUE | {"rank_by": ["points", "head_to_head", "average_score"]}
    commands.competitions.create(club.db, club.actor, league := new_id(), terms)
    return f"/competitions/{league}/standings"
