"""What a heading says, in English, Spanish or Japanese."""

import re
import unicodedata
from collections.abc import Container, Sequence
from functools import lru_cache

from service.common.text import fold

# Each meaning is a column's role, or else one that `roles` settles by the cells beneath.
_WORDS = {
    "date": """date, night, day, game date, date played, played on, fecha, noche, día, fecha juego, fecha y hora,
        date and time, date time, 日付, 日, 日時, 年月日, 開催日, 対戦日""",
    "time": "time, start time, hora, 時刻, 時間, 開始時刻",
    "timestamp": "timestamp, marca temporal, タイムスタンプ",
    "player": """player, name, player name, first name, participant, member, jugador, jugadora, jugador/a, nombre,
        nombres, nombre jugador, nombre y apellido, participante, socio, 名前, 氏名, プレイヤー, プレーヤー,
        プレイヤー名, 選手, 選手名, 参加者, メンバー""",
    "surname": "surname, last name, apellido, apellidos",
    "score": """score, points, pts, chips, result, player score, final score, total score, puntos, puntaje, puntuación,
        fichas, resultado, puntos jugador, puntaje total, puntos totales, puntaje final, 得点, 点数, 点, スコア,
        ポイント, プレイヤー得点""",
    "game": """game, game id, match, round, week, id, partida, partido, juego, ronda, jornada, semana,
        試合, ゲーム, 回, 回戦""",
    "game_type": "game type, type, type game, tipo, tipo juego, 種目, 種類, ゲームの種類",
    "rank": "rank, place, position, player rank, puesto, lugar, posición, 順位",
    "table": "table, mesa, 卓, テーブル",
    "player_id": "player id, id jugador",
    "remark": """note, notes, comment, comments, remarks, winner, players, nota, notas, comentarios, observaciones,
        ganador, jugadores, 備考, メモ, 勝者, 人数""",
    "figure": """difference, diff, margin, highest, lowest, pot, stake, stakes, check, balance, diferencia, dif,
        control, saldo, margen, máximo, mínimo, pozo, bote, apuesta, 差, 点差, 最高, 最低, 賭け金""",
    "name_or_figure": "max, min, kitty",
    "total": "running total, cumulative, acumulado, 累計",
}
_BESIDE_A_PLAYER = {"members": "members", "guest": "guest"}  # anywhere else these may be names
_ABBREVIATIONS = {"j": "player", "p": "score"}  # headings only with a seat's number, as in J1 and P1
_TOTAL = re.compile(r"(grand |sub|suma )?total(e?s)?\b|[合小総]計|(sum|suma|average|promedio|平均|計)\W*$")
_NUMBER_OF = re.compile(r"\b(n[°.]|(no|nro|num|número|numero|number|de|del|of)\b)|(?<=[^\x00-\x7f])no\b|番号|#")
_LIKE_A_SCORE = re.compile(
    r"(?<![a-z])(scores?|points|pts|chips|total|puntos|puntaje|fichas)(?![a-z])|得点|点数|スコア"
)
_SEAT = re.compile(r"\d{1,9}|(?<=[\s_-])[a-j]$")


@lru_cache(maxsize=4096)
def normalise(text: str) -> str:
    return re.sub(r"[\W_]", "", fold(text))


_MEANINGS = {normalise(word): meaning for meaning, words in _WORDS.items() for word in words.split(",")}


def is_total(text: str) -> bool:
    return bool(_TOTAL.match(text.casefold()))


def has_total(row: Sequence[str], remarks: Container[int]) -> bool:
    """Returns whether a row is labelled as totals. As a remark, "Grand total" is a label, "total rout" not."""
    return any(
        is_total(cell) and (column not in remarks or is_total(cell.split()[-1])) for column, cell in enumerate(row)
    )


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> str | None:
    """Returns what a heading means, or None if it may be a name."""
    text = _plain(heading)
    word = normalise(_SEAT.sub("", _NUMBER_OF.sub("", text)))
    if _SEAT.search(text):
        meaning = _MEANINGS.get(word) or _ABBREVIATIONS.get(word if text[-1].isdigit() else "")
        if meaning in ("player", "score", "rank"):
            return meaning
    elif not word and _NUMBER_OF.search(text):
        return "game"
    elif word in _MEANINGS or is_total(text):
        return _MEANINGS.get(word, "total")
    return "like_score" if _LIKE_A_SCORE.search(text) else None


def beside_a_player(heading: str) -> str | None:
    return _BESIDE_A_PLAYER.get(normalise(heading))


def seat_of(heading: str) -> int:
    """Returns the number in a heading such as "Player 2" or "score_b", or 0."""
    found = _SEAT.search(_plain(heading))
    return 0 if not found else int(found[0]) if found[0].isdigit() else ord(found[0]) - ord("a") + 1


def is_heading_row(row: Sequence[str]) -> bool:
    meanings = {meaning_of(cell) for cell in row if cell}
    return (sum(map(bool, row)) > 2 and bool(meanings & {"date", "timestamp"})) or meanings >= {"player", "score"}


def _plain(heading: str) -> str:
    return re.sub(r"[(\[].*", "", unicodedata.normalize("NFKC", heading[:200]).casefold()).strip()
