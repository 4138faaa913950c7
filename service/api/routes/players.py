from flask import Response
from marshmallow import fields

from service import commands
from service.api import downloads, filters, paging
from service.api.openapi.game_schemas import STATS
from service.api.route import Call, Route, json_reply
from service.common.refusal import Refusal
from service.common.text import sort_key
from service.common.values import EXAMPLE_IDS, LANGUAGES, Id, Json
from service.exports import summaries
from service.queries import history, partners, skill, stats, summary
from service.store import clubs, players
from service.store.players import Listing, Player
from service.validation import strict_fields
from service.validation.schemas import Field, body, reply, schema
from service.validation.strict_fields import Items

_PLAYER = reply(Player)
_PLAYER_PATH = "/players/<id:player_id>"


def _editable_fields() -> dict[str, Field]:
    return {"name": strict_fields.name(), "guest": strict_fields.Flag(), "retired": strict_fields.Flag()}


def _list_reply(title: str, item: Field, **members: Field) -> Field:
    return fields.Nested(schema(title, {**members, "items": Items(item, required=True)}, incoming=False))


@Route(
    "GET",
    "/players",
    "viewer",
    query={
        "q": strict_fields.search(
            load_default="", metadata={"description": "Ignores case, accents, width and the like."}
        ),
        "all": strict_fields.switch(
            metadata={"description": "Include guests, teams, and the retired, merged and erased."}
        ),
        "teams": strict_fields.switch(metadata={"description": "List teams instead of people."}),
        **paging.parameters(strict_fields.Text(strict_fields.storable, {}), strict_fields.uuid()),
    },
    reply=paging.page_of("Player", _PLAYER),
)
def list_players(call: Call) -> Json:
    """List or search the players, by name."""
    listing: Listing = "all" if call.query["all"] else "teams" if call.query["teams"] else "people"
    found = players.search(call.db, call.club, call.query["q"], listing, *paging.window(call.query))
    return paging.page(call.query, found, lambda player: (sort_key(player.name), player.id))


@Route(
    "POST",
    "/players",
    "recorder",
    body=body(
        "NewPlayer", id=strict_fields.uuid(), **_editable_fields(), members=Items(strict_fields.uuid(), 2, 4, True)
    ),
    reply=_PLAYER,
    statuses={201: "Created.", 200: "A retry: this player was already there."},
    examples={"José": {"id": EXAMPLE_IDS[0], "name": "José"}, "A guest": {"guest": True}},
)
def create_player(call: Call) -> Response:
    """Add a player.

    Names are trimmed and may repeat. With `members` it is a team, which takes one seat. A team or a guest needs no
    name: a team then goes by its members' names, and a guest by a number.
    """
    player, is_new = commands.players.add(call.db, call.club, call.body)
    return json_reply(player, 201 if is_new else 200)


@Route("GET", _PLAYER_PATH, "viewer", reply=_PLAYER)
def get_player(call: Call, player_id: Id) -> Player:
    """One player."""
    return players.get(call.db, call.club, player_id)


@Route("PATCH", _PLAYER_PATH, "manager", body=body("Rename", **_editable_fields()), reply=_PLAYER)
def rename_player(call: Call, player_id: Id) -> Player:
    """Rename a player, retire them, or make a guest a member.

    It shows everywhere at once, and in all their past games.
    """
    return commands.players.change(call.db, call.club, player_id, call.body)


@Route("DELETE", _PLAYER_PATH, "manager", reply=_PLAYER)
def erase_player(call: Call, player_id: Id) -> Player:
    """Erase a player's name for good.

    The names merged into it go too. Results stay, under a placeholder.
    """
    return commands.players.erase(call.db, call.actor, player_id)


@Route(
    "POST",
    f"{_PLAYER_PATH}/merge",
    "manager",
    body=body("Merge", into=strict_fields.uuid(required=True)),
    reply=_PLAYER,
)
def merge_player(call: Call, player_id: Id) -> Player:
    """Count a duplicate's games for another player.

    History, statistics and standings follow; games keep their recorded ids. Two who share a game can't be merged.
    """
    return commands.players.merge(call.db, call.actor, player_id, call.body["into"])


@Route("DELETE", f"{_PLAYER_PATH}/merge", "manager", reply=_PLAYER)
def unmerge_player(call: Call, player_id: Id) -> Player:
    """Take a merge back."""
    return commands.players.unmerge(call.db, call.actor, player_id)


@Route(
    "GET",
    f"{_PLAYER_PATH}/games",
    "viewer",
    query=filters.statistics()
    | filters.without_taken_back()
    | {
        "opponent": strict_fields.uuid(metadata={"description": "Only finished games against this player."}),
        "partner": strict_fields.uuid(metadata={"description": "Only games that count, in a team with this person."}),
    }
    | paging.parameters(strict_fields.time(), strict_fields.uuid()),
    reply=paging.page_of("History", reply(history.PlayedGame)),
)
def get_history(call: Call, player_id: Id) -> Json:
    """A player's games and their teams', newest start first."""
    scope = filters.scope(call)
    person = players.get(call.db, call.club, player_id).counts_as
    others = {name: filters.person(call, name) for name in ("opponent", "partner")}
    _require_another(person, *others.values())
    taken_back = not call.query["without_taken_back"]
    after, limit = paging.window(call.query)
    found = history.history(call.db, scope, person, after, limit, taken_back=taken_back, **others)
    return paging.page(call.query, found, lambda game: (game.started_at, game.id))


@Route(
    "GET",
    f"{_PLAYER_PATH}/stats",
    "viewer",
    query=filters.statistics(),
    reply=_list_reply("Statistics", STATS, player=reply(Id), pending_games=reply(skill.Pending)),
)
def get_stats(call: Call, player_id: Id) -> Json:
    """A player's statistics for each game type."""
    person = players.get(call.db, call.club, player_id).counts_as
    scope = filters.scope(call)
    pending = skill.analyse_backlog(call.db, scope, person)
    return {"player": person, "pending_games": pending, "items": stats.stats(call.db, scope, person)}


@Route(
    "GET",
    f"{_PLAYER_PATH}/versus/<id:opponent_id>",
    "viewer",
    query=filters.statistics(),
    reply=_list_reply("Versus", reply(stats.HeadToHead), player=reply(Id), opponent=reply(Id)),
)
def get_head_to_head(call: Call, player_id: Id, opponent_id: Id) -> Json:
    """How a player has done against one opponent, for each game type."""
    scope = filters.scope(call)
    person, opponent = (players.get(call.db, call.club, each).counts_as for each in (player_id, opponent_id))
    _require_another(person, opponent)
    return {
        "player": person,
        "opponent": opponent,
        "items": stats.versus(call.db, scope, person, opponent),
    }


@Route(
    "GET",
    f"{_PLAYER_PATH}/opponents",
    "viewer",
    query=filters.games(),
    reply=_list_reply("Opponents", reply(stats.Met), player=reply(Id)),
)
def list_opponents(call: Call, player_id: Id) -> Json:
    """Everyone with whom a player has finished a game, the most often met first."""
    person = players.get(call.db, call.club, player_id).counts_as
    return {"player": person, "items": stats.opponents(call.db, filters.scope(call), person)}


@Route(
    "GET",
    f"{_PLAYER_PATH}/partners",
    "viewer",
    query=filters.games(),
    reply=_list_reply("Partners", reply(partners.Partner), player=reply(Id)),
)
def list_partners(call: Call, player_id: Id) -> Json:
    """Everyone with whom a person has played in a team, guests aside.

    The most wins together come first, and among equals the fewest games.
    """
    person = players.get(call.db, call.club, player_id).counts_as
    return {"player": person, "items": partners.partners(call.db, filters.scope(call), person)}


@Route(
    "GET",
    f"{_PLAYER_PATH}/summary",
    "viewer",
    query={
        **filters.games(),
        "format": strict_fields.choice(["json", *summaries.WRITERS], load_default="json"),
        "language": strict_fields.choice(LANGUAGES, "Of a page or a message."),
    },
    reply=reply(summary.Summary),
    other_media=("text/html", "text/plain"),
)
def get_summary(call: Call, player_id: Id) -> Response:
    """A player's season, year or whole career in a few figures.

    They are those of `/stats`, `/ratings`, `/versus` and `/partners` for the same nights, under any rules.
    """
    club, chosen = clubs.get(call.db, call.club), call.query["format"]
    person = players.survivor(call.db, call.club, player_id)
    found = summary.summary(call.db, club, filters.scope(call), person)
    if chosen == "json":
        return json_reply(found)
    page = summaries.LocalisedSummary(club, found, call.query.get("language", "en"), names_others=True)
    return downloads.send_page(chosen, summaries.WRITERS[chosen](page))


def _require_another(person: Id, *others: Id | None) -> None:
    if person in others:
        raise Refusal("same_person", "These two count as one person.")
