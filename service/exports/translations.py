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
    "average_points": ("Points a game", "Puntos por partida", "平均順位点"),
    "average_score": ("Score a game", "Puntaje por partida", "平均得点"),
    "head_to_head": ("Games between them", "Cara a cara", "直接対決"),
    "head_to_head_figure": ("Head-to-head lead", "Ventaja cara a cara", "直接対決の勝ち越し"),
    "group": ("Group", "Grupo", "グループ"),
    "stage_n": ("Stage {}", "Fase {}", "第{}ステージ"),
    "group_n": ("Group {}", "Grupo {}", "グループ{}"),
    "round_n": ("Round {}", "Ronda {}", "第{}回戦"),
    "table_n": ("Table {}", "Mesa {}", "卓{}"),
    "round_of_2": ("Final", "Final", "決勝"),
    "round_of_4": ("Semi-final", "Semifinal", "準決勝"),
    "round_of_8": ("Quarter-final", "Cuartos de final", "準々決勝"),
    "round_of_16": ("Round of 16", "Octavos de final", "ベスト16"),
    "round_of_n": ("Round of {}", "Ronda de {}", "ベスト{}"),
    "third_place": ("Third place", "Tercer puesto", "3位決定戦"),
    "bye": ("Bye", "Pase libre", "不戦勝"),
    "walkover": ("Walkover", "Sin jugar", "不戦"),
    "roll_off": ("Roll-off", "Desempate", "決着戦"),
    "rests": ("Rests", "Descansa", "休み"),
    "conflict": ("Needs a ruling", "Falta una decisión", "裁定待ち"),
    "not_drawn": ("Nothing has been drawn yet.", "Todavía no hay sorteo.", "組み合わせはまだ決まっていません。"),
    "adjustment": ("Adjustment", "Ajuste", "加減点"),
    "rating": ("Rating", "Nivel", "レート"),
    "provisional": ("Provisional", "Provisional", "暫定"),
    "night": ("Night", "Noche", "日付"),
    "number": ("Game", "Partida", "試合"),
    "game_type": ("Game type", "Tipo de juego", "種目"),
    "table": ("Table", "Mesa", "卓"),
    "latest": ("latest games", "últimas partidas", "最近の試合"),
    "all_time": ("All time", "Desde siempre", "通算"),
    "longest_streak": ("Best streak", "Mejor racha", "最多連勝"),
    "net_chips": ("Net chips", "Saldo de fichas", "チップの収支"),
    "best_game": ("Best game", "Mejor partida", "最高の試合"),
    "luck_per_turn": ("Luck per turn", "Suerte por turno", "1手番あたりの運"),
    "turns_n": ("turns: {}", "turnos: {}", "{}手番"),
    "form": ("Latest places", "Últimos puestos", "最近の順位"),
    "rival": ("Most frequent rival", "Rival más frecuente", "よく当たる相手"),
    "ahead": ("Ahead", "Por delante", "上位"),
    "behind": ("Behind", "Por detrás", "下位"),
    "partner": ("Best partner", "Mejor pareja", "ベストパートナー"),
    "title": ("Title", "Título", "優勝"),
    "in_team": ("in a team", "en equipo", "チーム戦"),
    "unreviewed": (
        "Games whose luck is still to be analysed: {}.",
        "Partidas cuya suerte falta analizar: {}.",
        "運をまだ分析していない試合：{}。",
    ),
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
    "gone": ("This link no longer works", "Este enlace ya no funciona", "このリンクは使えなくなりました"),
    "gone_how": ("Ask the club for a new one.", "Pide uno nuevo al club.", "クラブに新しいリンクをもらってください。"),
    "date": ("{0:%Y-%m-%d}", "{0:%d/%m/%Y}", "{0.year}年{0.month}月{0.day}日"),
}
TRANSLATIONS = {
    language: {name: phrases[index] for name, phrases in _PHRASES.items()} for index, language in enumerate(LANGUAGES)
}


def format_date(when: date, language: str) -> str:
    return TRANSLATIONS[language]["date"].format(when)
