"""What each column is for, by its heading in English, Spanish or Japanese."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from service.text import fold
from service.values import Value

_WORDS = {
    "date": """date, night, day, game date, date played, played on, fecha, noche, día,
        日付, 日, 日時, 年月日, 開催日, 対戦日""",
    "player": """player, name, player name, participant, jugador, jugadora, jugador/a, nombre, participante,
        nombre del jugador, 名前, 氏名, プレイヤー, プレーヤー, プレイヤー名, 選手, 選手名, 参加者, メンバー""",
    "score": """score, points, pts, chips, player score, final score, total score, puntos, puntaje, puntuación, fichas,
        puntos jugador, 得点, 点数, 点, スコア, ポイント, プレイヤー得点""",
    "label": """game, game no, game number, game id, match, round, no, number, id, partida, partido, juego, ronda, n,
        nro, número, n de partida, 試合, 試合番号, ゲーム, ゲーム番号, 回, 回戦, 番号""",
    "game_type": "game type, type, type of game, tipo, tipo de juego, 種目, 種類, ゲームの種類",
    "rank": "rank, place, position, player rank, puesto, lugar, posición, 順位",
    "table": "table, mesa, 卓, テーブル",
    "player_id": "player id",
    "total": """total, totals, totales, grand total, total general, subtotal, sum, suma, average, promedio,
        合計, 小計, 総計, 計, 平均""",
    "remark": """note, notes, comment, comments, remarks, winner, nota, notas, comentarios, observaciones,
        ganador, 備考, メモ, 勝者""",
}


class Seat(Value, frozen=True):
    """The columns that tell of one player of a row."""

    name: int | str  # its column; or the name itself, where that is the heading
    score: int
    rank: int | None = None
    player_id: int | None = None


class Layout(Value, frozen=True):
    columns: dict[str, int]  # the date's, and any of the label's, the game type's and the table's
    seats: list[Seat]
    is_by_player: bool = False  # a game is several rows
    nameless: Sequence[int] = ()  # columns that would be a player's if they had a heading


class ColumnError(Exception):
    def __init__(self, column: int, code: str, value: str) -> None:
        self.column, self.code, self.value = column, code, value


def plain(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


_ROLES = {plain(word): role for role, words in _WORDS.items() for word in words.split(",")}


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    if heading.strip() in ("#", "№"):
        return "label"
    role = _ROLES.get(plain(re.sub(r"[(（\[].*|\d+", "", heading)))
    is_numbered = re.search(r"\d", re.sub(r"[(（\[].*", "", heading))
    return role if not is_numbered or role in ("player", "score", "rank") else None


def is_heading_row(row: Sequence[str]) -> bool:
    return sum(map(bool, row)) > 2 and "date" in map(role_of, row)


def layout_of(row: Sequence[str]) -> Layout:
    found: defaultdict[str | None, list[int]] = defaultdict(list)
    for column, heading in enumerate(row):
        found[role_of(heading) if heading else "nothing"].append(column)
    names, scores = found["player"], found["score"] or found["total"] * (len(found["player"]) == 1)
    single = ["date", "label", "game_type", "table", *["score", "rank", "player_id"] * (len(names) == 1)]
    for first, twin, *_ in (found[role] for role in single if len(found[role]) > 1):
        raise ColumnError(twin, "twin_column", row[first])
    shared = {role: found[role][0] for role in single[:4] if found[role]}
    if not scores and len(names) != 1:
        return Layout(
            shared, [Seat(row[column], column) for column in sorted(found[None] + names)], False, found["nothing"]
        )
    if len(names) != len(scores):
        longer, lacking = (names, "Score") if len(names) > len(scores) else (scores, "Player")
        raise ColumnError(longer[-1], "missing_column", lacking)
    if len(names) == 1:
        rank, player_id = (next(iter(found[role]), None) for role in ("rank", "player_id"))
        return Layout(shared, [Seat(names[0], scores[0], rank, player_id)], is_by_player=True)
    names, scores, ranks = (
        sorted(each, key=lambda column: _number_in(row[column])) for each in (names, scores, found["rank"])
    )
    return Layout(shared, list(map(Seat, names, scores, ranks if len(ranks) == len(names) else [None] * len(names))))


def _number_in(heading: str) -> int:
    return int(next(iter(re.findall(r"\d{1,9}", heading)), 0))
