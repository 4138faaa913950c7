"""Writes a random season as a club might have kept it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal

from tests.support.sheets import text, workbook

LAYOUTS = ("by player", "by seat", "by person")
HABITS = (
    "written once", "worked out", "pot", "odd names", "broken cell", "odd date", "grand total", "subtotals",
    "dated subtotals", "running total", "own numbers", "no year", "decimals", "time column", "late nights",
    "no headings", "german", "headings again",
)  # fmt: skip
_NAMES = ("Ana Peña", "Beto", "Wara", "José Quispe", "田中 花子", "Max", "Íñigo")
_HEADINGS = {
    "date": ("Date", "Fecha", "日付"),
    "game": ("Game", "Partida", "Ronda"),
    "table": ("Table", "Mesa"),
    "time": ("Time", "Hora"),
    "player": ("Player", "Jugador", "名前"),
    "score": ("Score", "Puntos", "得点"),
}
_GERMAN = {
    "date": "Datum",
    "game": "Spiel",
    "table": "Tisch",
    "time": "Uhrzeit",
    "player": "Spieler",
    "score": "Punkte",
}
_WORKED_OUT = {
    "Difference": lambda scores: scores[-1] - scores[-2],
    "Winner Score": max,
    "Best": max,
    "Spread": lambda scores: scores[-1] - scores[0],
}


@dataclass
class Game:
    night: date
    number: int
    scores: dict


def season(chance, *, chips, odd_names=False):
    names = chance.sample(_NAMES, chance.randint(2, 6))
    if odd_names:
        names[0] = chance.choice(("Ronda", "Mesa"))
    games, night = [], date(2025, chance.randint(1, 6), chance.randint(1, 28))
    for _ in range(chance.randint(2, 7)):
        night += timedelta(days=chance.choice((1, 7, 7, 28)))
        for number in range(1, chance.randint(1 if games else 2, 4) + 1):
            players = chance.sample(names, chance.randint(2, min(4, len(names))))
            scores = [chance.randint(-25, 25) if chips else chance.randint(60, 260) for _ in players]
            scores[0] -= sum(scores) * chips
            games.append(Game(night, number, dict(zip(players, scores, strict=True))))
    return games


class Kept:
    """A season's file, with all that its keeper could say about it and the rows that are only sums."""

    def __init__(self, chance, games, layout, habits, *, as_workbook):
        self.chance, self.layout, self.habits, self.as_workbook = chance, layout, habits, as_workbook
        self.delimiter, self.order = chance.choice(",;\t"), chance.choice(("dmy", "mdy", "ymd"))
        self.names = sorted({name for game in games for name in game.scores})
        self.columns = {}  # from each column's key to its role and heading
        self._choose_columns(games)
        rows = self._with_sums(games, [self._rows(game) for game in games])
        self._spoil([row for row in rows if "sum" not in row])
        self._write(rows)

    def _add(self, key, role, heading=None, suffix=""):
        usual = _GERMAN.get(role) if "german" in self.habits else self.chance.choice(_HEADINGS.get(role, [""]))
        self.columns[key] = (role, heading or usual + suffix)

    def _choose_columns(self, games):
        chance, habits, is_by_player = self.chance, self.habits, self.layout == "by player"
        self._add("date", "date")
        if "time column" in habits:
            self._add("time", "time")
        if chance.random() < 0.4 or (is_by_player and not habits & {"time column", "late nights"}):
            self._add("game", "game", "Game" if "odd names" in habits else None)
        if chance.random() < 0.3 and "odd names" not in habits:
            self._add("table", "table")
        if is_by_player:
            self._add(("player", 0), "player")
            self._add(("score", 0), "score", "Puntaje total" if "own numbers" in habits else None)
            if "own numbers" in habits:
                self._add("id", "ignore", "Player ID")
            if "running total" in habits:
                self._add("running", "ignore", chance.choice(("Total", "Acumulado")))
        elif self.layout == "by seat":
            suffixes = chance.choice(((" 1", " 2", " 3", " 4"), ("_a", "_b", "_c", "_d")))
            suffixes = suffixes if "worked out" in habits else (" 1", " 2", " 3", " 4")
            for seat in range(max(len(game.scores) for game in games)):
                self._add(("player", seat), "player", suffix=suffixes[seat])
                self._add(("score", seat), "score", suffix=suffixes[seat])
        else:
            for name in self.names:
                self._add(("score", name), "person", name)
        extras = chance.sample(("Notes", "Bar", "Winner"), chance.randint(0, 2))
        extras += chance.sample(sorted(_WORKED_OUT), 1) * ("worked out" in habits) + ["Pozo"] * ("pot" in habits)
        for heading in extras:
            self._add(heading, "ignore", heading)
        self.totals = defaultdict(int)

    def _rows(self, game):
        start = datetime.combine(game.night, time(21, 30)) + timedelta(minutes=80 * (game.number - 1))
        shared = {
            "date": self._date(start if "late nights" in self.habits else game.night),
            "time": start.time() if self.as_workbook else f"{start:%H:%M}",
            "game": game.number,
            "table": self.chance.randint(1, 3),
            "Notes": self.chance.choice((None, "close", "total rout")),
            "Bar": "La Cueva",
            "Winner": max(game.scores, key=game.scores.get),
            "Pozo": 10 * len(game.scores),
        } | {heading: formula(sorted(game.scores.values())) for heading, formula in _WORKED_OUT.items()}
        if self.layout == "by person":
            return [shared | {("score", name): score for name, score in game.scores.items()}]
        rows = []
        for seat, (name, score) in enumerate(game.scores.items()):
            self.totals[name] += score
            seat *= self.layout == "by seat"
            own = {"id": 7 + self.names.index(name), "running": self.totals[name]}
            rows.append(shared | own | {("player", seat): name, ("score", seat): score})
        return rows if self.layout == "by player" else [{key: cell for row in rows for key, cell in row.items()}]

    def _date(self, when):
        if self.as_workbook and not self.habits & {"no year", "odd date"}:
            return when
        form = {"dmy": "%d/%m/%Y", "mdy": "%m/%d/%Y", "ymd": "%Y-%m-%d"}[self.order]
        form = {"dmy": "%d/%m", "mdy": "%m/%d", "ymd": "%d %b"}[self.order] if "no year" in self.habits else form
        return when.strftime(form + " %H:%M" * isinstance(when, datetime))

    def _with_sums(self, games, written):
        def total(rows, **more):
            keys = {key for row in rows for key in row if key[0] == "score" and key in self.columns}
            return {key: sum(row.get(key, 0) for row in rows) for key in keys} | {"sum": True} | more

        nights, rows, so_far = defaultdict(list), [], []
        for game, own in zip(games, written, strict=True):
            nights[game.night] += own
        for night in nights.values():
            so_far += night
            rows += self._once(night) if "written once" in self.habits else night
            if "dated subtotals" in self.habits:
                rows.append(total(night, date=night[-1]["date"]))
            elif "subtotals" in self.habits:
                rows.append(total(night))
            elif "running total" in self.habits and self.layout == "by person":
                rows.append(total(so_far))
        return rows + [total(so_far)] * ("grand total" in self.habits)

    def _once(self, night):
        rows = [dict(row) for row in night]
        for row, above in zip(rows[1:], night, strict=False):
            for key in ("date", "game", "table", "time") if row["game"] == above["game"] else ("date",):
                row[key] = None if row[key] == above[key] else row[key]
        return rows

    def _spoil(self, rows):
        """Makes the mistakes that no choice can mend."""
        self.is_spoilt = False
        if "broken cell" in self.habits:
            row = self.chance.choice(rows)
            key = self.chance.choice([key for key in row if key[0] == "score"])
            row[key], self.is_spoilt = self.chance.choice(("#REF!", "=B1+B2", "lost")), True
        if "odd date" in self.habits and self.order != "ymd":
            form = 0 if self.order == "dmy" else 3
            late = [row for row in rows if row["date"] and int(row["date"][form : form + 2]) > 12]
            for row in self.chance.sample(late, min(len(late), 1)):
                row["date"], self.is_spoilt = f"{row['date'][3:5]}/{row['date'][:2]}{row['date'][5:]}", True

    def _write(self, rows):
        keys = self.chance.sample([*self.columns], len(self.columns))
        if self.layout == "by seat":  # `columns` pairs the nth player with the nth score
            seats = (key[1] for key in [*keys] if key[0] == "player")
            keys = [("score", next(seats)) if key[0] == "score" else key for key in keys]
        headings = [self.columns[key][1] for key in keys]
        has_headings = "no headings" not in self.habits or self.layout == "by person"
        grid = [["Liga 2025"], []] * self.chance.randint(0, 1) + [headings] if has_headings else []
        self.said = {"columns": tuple(self.columns[key][0] for key in keys), "header_row": len(grid)}
        self.said |= {"year": 2025, "date_order": self.order, "scale": 10 if "decimals" in self.habits else None}
        self.sum_rows = []
        for count, row in enumerate(rows, 1):
            if "headings again" in self.habits and has_headings and count % 3 == 0:
                grid.append(headings)
            grid.append([self._cell(key, row.get(key)) for key in keys])
            self.sum_rows += [len(grid)] * ("sum" in row)
        self.grid = grid
        self.data = workbook(Season=grid) if self.as_workbook else text(grid, self.delimiter)

    def _cell(self, key, value):
        is_figure = key[0] == "score" or key == "running" or key in _WORKED_OUT
        if "decimals" not in self.habits or not is_figure or not isinstance(value, int):
            return value
        return value / 10 if self.as_workbook else str(Decimal(value) / 10).replace(".", ".,"[self.delimiter == ";"])
