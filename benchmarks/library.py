"""The same job on the `eventsourcing` library, written as its manual suggests."""

from collections.abc import Sequence
from uuid import UUID

import msgspec
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from psycopg.conninfo import conninfo_to_dict

from service.common.values import Id, Json
from service.domain.rules.registry import GAMES


class Game(Aggregate):
    def __init__(self, id: UUID, game_type: str, players: Sequence[Id]) -> None:
        self.game_type = game_type
        self.state = GAMES[game_type].initial(GAMES[game_type].presets["standard"].rules, players)
        self.event_ids: set[Id] = set()

    @event("Moved")
    def move(self, sent: Json) -> None:
        rules = GAMES[self.game_type]
        self.state = rules.apply(self.state, msgspec.convert(sent, rules.moves[sent["type"]]))
        self.event_ids.add(sent["id"])


def application(url: str, *, cache: bool) -> Application[UUID]:
    where = conninfo_to_dict(url)
    env = {f"POSTGRES_{name.upper()}": str(value) for name, value in where.items()}
    env |= {"PERSISTENCE_MODULE": "eventsourcing.postgres", "POSTGRES_PASSWORD": "-", "POSTGRES_POOL_SIZE": "10"}
    return Application(env | ({"AGGREGATE_CACHE_MAXSIZE": "1000"} if cache else {}))
