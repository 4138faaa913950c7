"""A planned tournament on paper: the service's judges with no database, and replies of the same shape."""

from datetime import UTC, datetime
from functools import cached_property, wraps
from types import SimpleNamespace
from uuid import NAMESPACE_OID, uuid5

import msgspec
from msgspec.structs import asdict

from service.common.refusal import Refusal
from service.domain.club_event import ClubEvent
from service.domain.competitions.model import Placing
from service.domain.competitions.planned import draws, judge, plan, standings, steps
from service.domain.competitions.planned.course import follow
from service.domain.competitions.planned.matches import MatchGame
from service.domain.competitions.replay import Roster, from_events
from service.domain.competitions.steps import of_closed
from service.domain.rules.game import ranks
from tests.support.organiser import Organiser


def id_of(name):
    return str(uuid5(NAMESPACE_OID, name))


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def _answered(write):
    """Turns a refusal into a problem."""

    @wraps(write)
    def answer(*arguments, **fields):
        try:
            return write(*arguments, **fields)
        except Refusal as refusal:
            return {"code": refusal.code, **plain(refusal.extra)}

    return answer


def _expected(expect, reply):
    assert expect is None or (isinstance(reply, dict) and "code" in reply) == (expect == 422), reply
    return reply


class PaperTournament(Organiser):
    def __init__(self, names, *stages, **terms):
        super().__init__({name: id_of(name) for name in names})
        self.log, self.started, self.events = [], {}, {}
        config = {"name": "Copa", "game_type": "cacho", "format": "tournament", "entrants": self.of(names)}
        self._append("competition_created", **config, stages=_completed(stages), **terms)

    def add(self, name, **_):
        self.ids[name], self.names[id_of(name)] = id_of(name), name
        return id_of(name)

    @cached_property
    def now(self):
        return from_events(self.log, Roster())

    @cached_property
    def course(self):
        return follow(self.now, [*map(self._game, self.started)])

    def read(self, part="", stage=None):
        if part == "/standings":
            tables = standings.of_stage(self.course, stage) if stage else [self._overall()]
            rows = [row for table in tables for row in table]
            return plain({"items": rows, "cut_changes": standings.cut_changes(self.course)})
        step = steps.next_step(self.course) if self.now.closed_table is None else of_closed(self.now)
        return plain(step if part == "/next" else asdict(self.now.config) | {"champion": step.champion})

    def matches(self):
        return plain(self.course.matches)

    def games(self):
        return {
            game.id: (game.status, dict.fromkeys(game.entrants) | {each.player: each.rank for each in game.placings})
            for game in map(self._game, self.started)
        }

    def change(self, expect=200, **changes):
        return _expected(expect, self._change(changes))

    def draw(self, expect=201, **asked):
        return _expected(expect, self._draw(asked))

    def take_back_draw(self, draw):
        latest = self.now.draws[-1]
        assert latest.id == draw["id"]
        matches = {pairing.id for pairing in latest.pairings}
        self._void(game.id for game in self.course.games if game.match in matches)
        self._append("draw_taken_back")

    def start(self, match, expect=201, **fields):
        return _expected(expect, self._start(self.course.match(match["id"]), **fields))

    def record(self, game, kind, **fields):
        events = self.events[game]
        self.events[game] = events[:-1] if kind == "undo" else [*events, (kind, fields)]
        vars(self).pop("course", None)

    def rule_on(self, match, kind, expect=201, winner=None):
        return _expected(expect, self._rule(self.course.match(match["id"]), kind, winner))

    def take_back_ruling(self, ruling):
        self._append("ruling_taken_back", ruling=ruling["id"])

    def substitute(self, out, into, expect=201):
        return _expected(expect, self._substitute(self.ids[out], self.ids[into]))

    def close(self, expect=200, prefer=()):
        return _expected(expect, self._close(tuple(prefer)))

    @_answered
    def _change(self, changes):
        course = self.course
        if "stages" in changes:
            changes["stages"] = _completed(changes["stages"])
            judge.new_plan(self.now, changes["stages"])
        if "entrants" in changes:
            judge.new_entrants(self.now, changes["entrants"])
            self._void(judge.abandoned(course, changes["entrants"]))
        return self._append("competition_changed", **changes)

    @_answered
    def _draw(self, asked):
        draw_id = asked.pop("id", None) or id_of(f"entry {len(self.log)}")
        made = draws.next_draw(self.course, draw_id, msgspec.convert(asked, draws.DrawRequest))
        return self._append("draw_made", **asdict(made)) | {"resting": draws.resting(made)}

    @_answered
    def _start(self, match, players=None):
        entrants = judge.new_game(self.course, match, players or match.players)
        self.started[match.next_game], self.events[match.next_game] = (match.id, entrants), []
        vars(self).pop("course", None)
        return SimpleNamespace(id=match.next_game)

    @_answered
    def _rule(self, match, kind, winner):
        ruling, voided = judge.ruling(self.course, match, id_of(f"entry {len(self.log)}"), kind, winner)
        self._void(voided)
        return self._append("ruling_made", **asdict(ruling), voided=voided)

    @_answered
    def _substitute(self, out, into):
        return self._append("entrant_substituted", out=judge.substitution(self.course, out, into), **{"in": into})

    @_answered
    def _close(self, prefer):
        closing = steps.closing(self.course, prefer)
        self._append("competition_closed", **asdict(closing), table=standings.overall(self.course, closing.roll_off))
        return self.read()

    def _overall(self):
        return standings.overall(self.course) if self.now.closed_table is None else self.now.closed_table

    def _void(self, games):
        for game in [game for game in games if self._game(game).status != "void"]:
            self.record(game, "void")

    def _game(self, game):
        kind, fields = self.events[game][-1] if self.events[game] else ("start", {})
        scores = fields.get("scores", [])
        places = zip(scores, ranks([each["score"] for each in scores]), strict=True)
        placings = tuple(Placing(each["player"], each["score"], rank, rank == 1) for each, rank in places)
        match, entrants = self.started[game]
        return MatchGame(game, match, {"start": "playing", "result": "finished"}.get(kind, kind), entrants, placings)

    def _append(self, entry_type, **details):
        sent = plain(details)
        entry_id = sent.get("id") or id_of(f"entry {len(self.log)}")
        self.log.append(ClubEvent(entry_id, len(self.log) + 1, entry_type, None, sent, {}, datetime.now(UTC), None))
        for derived in ("now", "course"):
            vars(self).pop(derived, None)
        return sent


def _completed(stages):
    return plan.completed(msgspec.convert(stages, tuple[plan.Stage, ...]))
