"""A game as the API shows it."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Annotated, Any

from msgspec import field

from service.common import limits
from service.common.values import About, Id, Named, Value
from service.domain.rules.game import Offer, Result, tag_of
from service.domain.timeline.events import Fixture, TableName, VoidReason
from service.domain.timeline.snapshot import Snapshot, Status
from service.store import imports, players
from service.store.database import Db


class UndoOffer(Offer, frozen=True, tag="undo"):
    event: Annotated[Id, About("The entry that would be cancelled.")]


class Game(Value, frozen=True):
    id: Id
    game_type: str
    status: Status
    version: Annotated[int, About("How many entries the log has.")]
    night: date
    table: TableName | None
    started_at: datetime
    finished_at: datetime | None
    void_reason: VoidReason | None
    rules: Value
    players: Annotated[list[Named], About("Everyone who was ever seated, under their recorded ids.")]
    results: Annotated[Sequence[Result], About("Best first. Empty until they count, and when void.")]
    state: Value
    next: list[Offer]
    also: list[Offer]
    competition: Fixture | None
    import_id: Annotated[Id | None, About("The import that stored it.")] = field(name="import")


def show(db: Db, club: Id, game_id: Id, snapshot: Snapshot[Any], names: Mapping[Id, str] | None) -> Game:
    """Builds a game's reply. `names` are the players' names already at hand, and any others are looked up."""
    game, setup, state = snapshot.game, snapshot.setup, snapshot.state
    if not names or not all(player in names for player in state.players):
        names = players.names(db, club, state.players)
    return Game(
        id=game_id,
        game_type=game.name,
        status=snapshot.status,
        version=snapshot.version,
        night=setup.night,
        table=setup.table,
        started_at=setup.started_at,
        finished_at=snapshot.finished_at,
        void_reason=snapshot.void,
        rules=state.rules,
        players=[Named(player, names[player]) for player in state.players],
        results=[] if snapshot.void else game.results(state),
        state=game.view(state),
        next=_offers(snapshot),
        also=[] if snapshot.void or snapshot.version >= limits.EVENTS_PER_GAME else list(game.also(state)),
        competition=setup.competition or None,
        import_id=None if setup.competition else imports.of_game(db, club, game_id),
    )


def _offers(snapshot: Snapshot[Any]) -> list[Offer]:
    offers = [] if snapshot.void else list(snapshot.game.offers(snapshot.state))
    if snapshot.version >= limits.EVENTS_PER_GAME:
        offers = [offer for offer in offers if tag_of(type(offer)) in limits.ALLOWED_IN_FULL_GAME]
    return [*offers, UndoOffer(snapshot.undoable)] if snapshot.undoable else offers
