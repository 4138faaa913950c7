"""Each thing has one word in each language: the one in docs/translating.md."""

import re

import pytest

from service.exports.translations import TRANSLATIONS
from tests.support.device import translations

# The agreed word, and a pattern for the synonyms that it replaces.
REJECTED = {
    "es": {
        "socio": r"\bmiembro",
        "encargado": r"\badministrador",
        "dispositivo": r"\baparato",
        "computadora": r"\bordenador",
        "celular": r"\bteléfono",
        "unir": r"\bfusi[oó]n",
        "puntaje": r"\bpuntuaci[oó]n",
        "victorias": r"\bganadas",
        "puesto": r"\b(primer|últimos?) lugar",
        "vuelco": r"\bvolte[oa]|\bvuelque",
        "boca abajo": r"\btapada",
    },
    "ja": {
        "試合": "ゲーム",
        "終了": "完走",
        "手番": "(?<![手順])番(?!号)(?<!一番)",  # 順番, 番号 and 一番 are other words
        "プレイヤー": "プレーヤー",
        "端末": "デバイス",
        "ほかの端末": "別の端末",
        "登録を解除": "接続を解除",
        "統合": "まとめ",
        "訂正": "修正",
        "得点": "スコア",
        "レート": "レーティング",
        "分析": "振り返り",
    },
}


@pytest.mark.parametrize("language", REJECTED)
def test_no_rejected_synonym_comes_back(language):
    phrases = [*translations(language).items(), *TRANSLATIONS[language].items()]
    found = [
        f"{name} says {match[0]} for {agreed}"
        for name, text in phrases
        for agreed, synonyms in REJECTED[language].items()
        if (match := re.search(synonyms, text, re.IGNORECASE))
    ]
    assert found == []
