"""Folds the entries of the club's log into a competition."""

from collections.abc import Mapping, Sequence

import msgspec
from msgspec.structs import replace

from service.common.values import Id, Json, Value, remap_ids
from service.domain.club_event import ClubEvent
from service.domain.competitions.model import Competition


class Roster(Value, frozen=True):
    """What has become of the club's players, with the version of its log at which each thing happened."""

    survivors: dict[Id, Id] = {}  # noqa: RUF012 (msgspec copies an empty default)
    merged_at: dict[Id, int] = {}  # noqa: RUF012
    erased_at: dict[Id, int] = {}  # noqa: RUF012


def from_events(events: Sequence[ClubEvent], roster: Roster) -> Competition:
    is_planned = "stages" in events[0].sent
    parts: Json = {name: [] for name in ("seeds", "rounds", "adjustments", "draws", "rulings", "substitutions")}
    parts |= {"config": {}, "closed_table": None, "is_removed": False, "closing": {}, "struck_games": []}
    parts |= {"left_at": {}, "moved": {}}
    for event in events:
        details = event.details if is_planned or not roster.survivors else remap_ids(event.details, roster.survivors)
        _apply(parts, event, details)
    parts |= {"id": events[0].id, "changed_at": events[-1].recorded_at, "survivors": roster.survivors}
    competition = msgspec.convert(parts, Competition)
    closed_at = max((event.version for event in events if event.type == "competition_closed"), default=0)
    return _without_departed(competition, roster, None if competition.closed_table is None else closed_at)


def _apply(parts: Json, event: ClubEvent, details: Json) -> None:
    item = details | {"id": event.id, "version": event.version}
    match event.type:
        case "competition_created" | "competition_changed":
            parts["config"] |= details
            parts["left_at"] |= details.get("left_at", {})
            _enter(parts, parts["config"].get("entrants", []), event.version)
        case "round_drawn":
            parts["rounds"].append(item)
        case "draw_made":
            parts["draws"].append(item)
        case "round_taken_back" | "draw_taken_back":
            drawn = parts["rounds"] or parts["draws"]
            drawn.pop()
            stage = drawn[-1]["stage"] if drawn else 1
            parts["adjustments"] = [kept for kept in parts["adjustments"] if kept["stage"] <= stage]
        case "points_adjusted":
            parts["adjustments"].append(item)
        case "adjustment_taken_back":
            parts["adjustments"] = [kept for kept in parts["adjustments"] if kept["id"] != details["adjustment"]]
        case "ruling_made":
            parts["rulings"].append(item)
            parts["struck_games"] += details["voided"]
        case "ruling_taken_back":
            parts["rulings"] = [kept for kept in parts["rulings"] if kept["id"] != details["ruling"]]
        case "match_moved":
            parts["moved"][details["match"]] = details["table"]
        case "entrant_substituted":
            _substitute(parts, details["out"], details["in"], event.version)
        case "competition_closed":
            parts |= {"closed_table": details["table"], "closing": details}
        case "competition_reopened":
            parts |= {"closed_table": None, "closing": {}}
        case "competition_deleted":
            parts["is_removed"] = True


def _enter(parts: Json, entrants: Sequence[Id], version: int) -> None:
    """Sets the entrants. The withdrawn keep their places among the seeds, so that a bracket keeps its shape."""
    staying = dict.fromkeys(entrants)  # two may have been merged since
    seeds, left_at = list(staying), {}
    for place, player in enumerate(parts["seeds"]):
        if player not in staying:
            seeds.insert(place, player)
            left_at[player] = parts["left_at"].get(player, version)
    parts |= {"seeds": seeds, "left_at": left_at, "config": parts["config"] | {"entrants": list(staying)}}


def _substitute(parts: Json, out: Id, into: Id, version: int) -> None:
    """Puts the substitute wherever the other one stood, as if they had been there from the start."""
    parts["seeds"] = [player for player in parts["seeds"] if player != into]
    for name in ("config", "seeds", "draws", "rulings", "adjustments"):
        parts[name] = remap_ids(parts[name], {out: into})
    entered = {*parts["config"]["entrants"], into}
    _enter(parts, [player for player in parts["seeds"] if player in entered], version)
    parts["substitutions"].append({"out": out, "in": into})


def _without_departed(competition: Competition, roster: Roster, closed_at: int | None) -> Competition:
    """Withdraws erased entrants, and the later seed of two who were merged, unless it was closed by then."""
    departed: dict[Id, int] = {}
    first_seeds: dict[Id, Id] = {}
    for player in competition.config.entrants:
        first = first_seeds.setdefault(competition.person(player), player)
        if first != player:
            departed[player] = max(roster.merged_at.get(each, 0) for each in (first, player))
    for player in competition.seeds:
        if player in roster.erased_at:
            departed[player] = min(roster.erased_at[player], departed.get(player, roster.erased_at[player]))
    departed = {player: at for player, at in departed.items() if closed_at is None or at < closed_at}
    entrants = tuple(player for player in competition.config.entrants if player not in departed)
    return replace(
        competition,
        config=replace(competition.config, entrants=entrants),
        left_at=_earliest(competition.left_at, departed),
    )


def _earliest(these: Mapping[Id, int], those: Mapping[Id, int]) -> dict[Id, int]:
    return {**these, **{player: min(at, these.get(player, at)) for player, at in those.items()}}
