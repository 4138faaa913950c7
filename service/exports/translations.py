"""The words of printed pages, workbooks and messages. The headings of results are ones that an import reads."""

from datetime import date

from service.common.values import LANGUAGES

_PHRASES = {
    "cacho": ("Cacho", "Cacho", "カチョ"),
    "oicho_kabu": ("Oicho-Kabu", "Oicho-Kabu", "おいちょかぶ"),
    "standings": ("Standings", "Clasificación", "順位表"),
    "ratings": ("Ratings", "Nivel de los jugadores", "レート一覧"),
    "results": ("Results", "Resultados", "試合結果"),
    "teams": ("teams", "equipos", "チーム"),
    "rank": ("Rank", "Puesto", "順位"),
    "name": ("Player", "Jugador", "名前"),
    "stage": ("Stage", "Fase", "ステージ"),
    "games": ("Games", "Partidas", "試合数"),
    "wins": ("Wins", "Victorias", "勝ち"),
    "last_places": ("Last places", "Último puesto", "最下位"),
    "score": ("Score", "Puntaje", "得点"),
    "points": ("Points", "Puntos", "順位点"),
    "adjustment": ("Adjustment", "Ajuste", "加減点"),
    "rating": ("Rating", "Nivel", "レート"),
    "provisional": ("Provisional", "Provisional", "暫定"),
    "night": ("Night", "Noche", "日付"),
    "number": ("Game", "Partida", "試合"),
    "game_type": ("Game type", "Tipo de juego", "種目"),
    "table": ("Table", "Mesa", "卓"),
    "latest": ("latest games", "últimas partidas", "最近の試合"),
    "yes": ("yes", "sí", "はい"),
    "erased": ("(erased)", "(borrado)", "（消去済み）"),
    "guest": ("Guest {}", "Invitado {}", "ゲスト{}"),
    "empty": ("No games count yet.", "Todavía no cuenta ninguna partida.", "集計できる試合はまだありません。"),
    "made": ("Made {}", "Generado el {}", "{} 作成"),
    "open": (
        "Unfinished games: {}. This may still change.",
        "Partidas sin terminar: {}. Esto aún puede cambiar.",
        "未終了の試合：{}。結果は変わることがあります。",
    ),
    "gone": (
        "This link no longer works. Ask the club for a new one.",
        "Este enlace ya no funciona. Pide uno nuevo al club.",
        "このリンクは使えなくなりました。クラブに新しいリンクをもらってください。",
    ),
    "date": ("{0:%Y-%m-%d}", "{0:%d/%m/%Y}", "{0.year}年{0.month}月{0.day}日"),
}
TRANSLATIONS = {
    language: {name: phrases[index] for name, phrases in _PHRASES.items()} for index, language in enumerate(LANGUAGES)
}


def format_date(when: date, language: str) -> str:
    return TRANSLATIONS[language]["date"].format(when)
