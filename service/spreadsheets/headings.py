"""Works out what each column is for, by its heading in English, Spanish or Japanese."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache

from service.common.text import fold
from service.common.values import Value

_WORDS = {
    "date": """date, night, day, game date, date played, played on, fecha, noche, día, fecha juego,
        日付, 日, 日時, 年月日, 開催日, 対戦日""",
    "player": """player, name, player name, first name, participant, member, jugador, jugadora, jugador/a, nombre,
        nombres, nombre jugador, nombre y apellido, participante, socio, 名前, 氏名, プレイヤー, プレーヤー,
        プレイヤー名, 選手, 選手名, 参加者, メンバー""",
    "surname": "surname, last name, apellido, apellidos",
    "score": """score, points, pts, chips, result, player score, final score, total score, puntos, puntaje, puntuación,
        fichas, resultado, puntos jugador, 得点, 点数, 点, スコア, ポイント, プレイヤー得点""",
    "label": """game, game id, match, round, week, id, partida, partido, juego, ronda, jornada, semana,
        試合, ゲーム, 回, 回戦""",
    "game_type": "game type, type, type game, tipo, tipo juego, 種目, 種類, ゲームの種類",
    "rank": "rank, place, position, player rank, puesto, lugar, posición, 順位",
    "table": "table, mesa, 卓, テーブル",
    "player_id": "player id",
    "remark": """note, notes, comment, comments, remarks, winner, time, timestamp, players, nota, notas, comentarios,
        observaciones, ganador, hora, marca temporal, jugadores, 備考, メモ, 勝者, 人数, 時刻, タイムスタンプ""",
}
_ABBREVIATIONS = {"j": "player", "p": "score"}  # headings only with a seat's number, as in J1 and P1
_TOTAL = re.compile(r"(grand |sub|suma )?total(e?s)?\b|[合小総]計|(sum|suma|average|promedio|平均|計)\W*$")
_NUMBER_OF = re.compile(r"\b(n[°.]|(no|nro|num|número|numero|number|de|del|of)\b)|(?<=[^\x00-\x7f])no\b|番号|#")


class Seat(Value, frozen=True):
    """The columns that tell of one player of a row."""

    name: int | str  # its column; or the name itself, where that is the heading
    score: int
    rank: int | None = None
    player_id: int | None = None
    surname: int | None = None


class Layout(Value, frozen=True):
    columns: dict[str, int]  # the date's, and any of the game type's and the table's
    labels: Sequence[int]  # together they tell a night's games apart
    seats: list[Seat]
    is_by_player: bool = False  # a game is several rows
    nameless: Sequence[int] = ()  # columns that would be a player's if they had a heading
    ignored: Sequence[int] = ()  # columns that someone may have meant to count


class ColumnError(Exception):
    def __init__(self, column: int, code: str, value: str) -> None:
        self.column, self.code, self.value = column, code, value


def normalise(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


_ROLES = {normalise(word): role for role, words in _WORDS.items() for word in words.split(",")}


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(text.casefold()))


@lru_cache(maxsize=4096)
def role_of(heading: str) -> str | None:
    text = re.sub(r"[(\[].*", "", unicodedata.normalize("NFKC", heading).casefold())
    word = normalise(re.sub(r"\d", "", _NUMBER_OF.sub("", text)))
    if re.search(r"\d", text):
        role = _ROLES.get(word) or _ABBREVIATIONS.get(word)
        return role if role in ("player", "score", "rank") else None
    if not word and _NUMBER_OF.search(text):
        return "label"
    return _ROLES.get(word) or ("total" if is_total(text) else None)


def is_heading_row(row: Sequence[str]) -> bool:
    return sum(map(bool, row)) > 2 and "date" in map(role_of, row)


def layout_of(row: Sequence[str], text_columns: Collection[int]) -> Layout:
    """Works out the layout from a row of headings.

    The `text_columns` hold no numbers, whatever their headings say: a weekday under Día, or a bar under Lugar.
    """
    found: defaultdict[str | None, list[int]] = defaultdict(list)
    for column, heading in enumerate(row):
        found[role_of(heading) if heading else "nothing"].append(column)
    found["date"] = [each for each in found["date"] if each not in text_columns] or found["date"]
    names, ranks = found["player"], [each for each in found["rank"] if each not in text_columns]
    scores = found["score"] + found["total"] * (len(names) == 1)
    single = [
        found["date"],
        found["game_type"],
        found["table"],
        *[scores, ranks, found["player_id"]] * (len(names) == 1),
    ]
    for first, duplicate, *_ in (sorted(columns) for columns in single if len(columns) > 1):
        raise ColumnError(duplicate, "twin_column", row[first])
    shared = {role: found[role][0] for role in ("date", "game_type", "table") if found[role]}, found["label"]
    unknown = [each for each in found[None] if each not in text_columns]
    if not scores and len(names) != 1:
        seats = [Seat(row[column], column) for column in sorted(unknown + names)]
        unused = sorted({*found[None], *found["total"]} - {*unknown})  # Suma is a name too
        return Layout(*shared, seats, nameless=found["nothing"], ignored=unused)
    if len(names) != len(scores):
        longer, lacking = (names, "Score") if len(names) > len(scores) else (scores, "Player")
        raise ColumnError(longer[-1], "missing_column", lacking)
    if len(names) == 1:
        others = (next(iter(columns), None) for columns in (ranks, found["player_id"], found["surname"]))
        return Layout(*shared, [Seat(names[0], scores[0], *others)], is_by_player=True, ignored=unknown)
    names, scores, ranks = (sorted(each, key=lambda column: _number_in(row[column])) for each in (names, scores, ranks))
    seats = list(map(Seat, names, scores, ranks if len(ranks) == len(names) else [None] * len(names)))
    return Layout(*shared, seats, ignored=unknown)


def _number_in(heading: str) -> int:
    return int(next(iter(re.findall(r"\d{1,9}", unicodedata.normalize("NFKC", heading))), 0))
