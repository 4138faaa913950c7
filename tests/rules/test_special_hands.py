import msgspec
import pytest

from service.common.refusal import Refusal
from service.domain.rules.oicho_kabu.options import Rules
from service.domain.rules.oicho_kabu.showdown import describe, read, winnings
from service.domain.rules.oicho_kabu.special_hands import PATTERNS
from service.domain.rules.oicho_kabu.state import Hand
from tests.support.table import Kabu

# For each special hand: cards that make it, and the nearest that don't.
EXAMPLES = {
    "arashi": ("2 2 2", "2 2"),
    "kuppin": ("1 9", "9 1 5"),
    "shippin": ("4 1", "4 1 10"),
    "toichi": ("10 1", "11 1"),
    "niichi": ("1 2", "2 2"),
    "shido": ("10 4", "4 1"),
    "shiro": ("6 4", "4 6 10"),
    "zoro": ("7 7", "7 7 7"),
    "tsuru": ("2 2", "2 12"),
    "gogo": ("5 5", "5 5 5"),
    "nobori": ("8 9 10", "9 10 11"),
    "kudari": ("3 2 1", "2 1 10"),
    "fujin": ("10 3 7", "3 7"),
    "raijin": ("9 4 7", "4 7 8"),
    "hifumi": ("3 1 2", "1 2 4"),
    "shichigosan": ("3 5 7", "7 5"),
    "doshippin": ("10 1 10", "1 1 10"),
    "sanpachi": ("8* 3*", "8* 3"),
    "pin_basami": ("1 7 1", "1 1 7"),
    "zoro_tsubushi": ("3 7", "7 3 1"),
    "wakefuda": ("9 4", "4 8"),
}


def rules(*specials, **options):
    listed = [special if isinstance(special, dict) else {"name": special} for special in specials]
    return msgspec.convert(Kabu(**({"special_hands": listed} if listed else {}), **options).rules, Rules)


def hand(name, cards):
    words = cards.removesuffix(" escapes").split()
    numbers = tuple(int(word.rstrip("*")) for word in words)
    brights = tuple(int(word[:-1]) for word in words if "*" in word)
    return Hand(name, numbers, brights, "escaped" if "escapes" in cards else "stood")


@pytest.mark.parametrize("name", PATTERNS)
def test_each_hand_is_made_by_its_cards_and_no_others(name):
    in_play = rules(name, deck="hanafuda_48")
    assert [describe(in_play, hand("field_1", cards)).special for cards in EXAMPLES[name]] == [name, None]


@pytest.mark.parametrize(
    ("in_play", "field", "dealer", "per_chip"),
    [
        (rules(), "4 5", "4 4", 1),
        (rules(), "4 4", "3 5", 0),
        (rules(tie="dealer"), "4 4", "3 5", -1),
        (rules(), "2 2 2", "9 1", 1),
        (rules(), "4 2", "9 1 5", 1),
        (rules(), "4 1", "3 3", -1),
        (rules(preset="osaka"), "4 1", "4 5", 2),
        (rules(preset="osaka"), "4 1", "9 1", -2),
        (rules({"name": "kuppin", "ordered": True}), "1 9", "1 10", -1),
        (rules("zoro"), "10 10", "1 1", -1),
        (rules("nobori"), "2 3 4", "7 8 9", 1),
        (rules(deck="playing_cards_52"), "13 5", "3 4", 1),
        (rules(deck="playing_cards_52", high_cards="zero"), "13 5", "3 4", -1),
        (rules("zoro", {"name": "zoro_tsubushi", "pays": 4}), "7 3", "9 9", 4),
        (rules("zoro", {"name": "zoro_tsubushi", "pays": 4}), "7 3", "10 1", -1),
        (rules({"name": "wakefuda", "pays": 4}), "4 9", "10 1", 1),
        (rules("arashi", "pin_basami"), "1 7 1", "3 3 3", 7),
        (rules("pin_basami", "sanpachi", deck="hanafuda"), "1 7 1", "3* 8*", -1),
        (rules(three_card_buta=True), "2 3 5", "4 5", 0),
        (rules(preset="osaka"), "4 6 escapes", "9 1", 0),
        (rules(preset="osaka"), "2 2 2", "4 6 escapes", 0),
        (rules(preset="osaka", arashi_tie="player"), "2 2 2", "4 6 escapes", 3),
        (rules("pin_basami", three_card_buta=True), "1 4 1", "2 3 5", 4),
        (rules(arashi_tie="total"), "3 3 3", "9 9 9", 1),
        (rules(arashi_tie="dealer"), "3 3 3", "9 9 9", -1),
        (rules(arashi_tie="player"), "9 9 9", "3 3 3", 1),
        (rules(arashi_tie="push", tie="dealer"), "3 3 3", "9 9 9", 0),
        (rules(arashi_tie="push"), "3 3 3", "9 9 9", 0),
        (rules(arashi_tie="number"), "3 3 3", "4 4 4", -1),
        (rules(arashi_tie="three_high"), "1 1 1", "10 10 10", 1),
        (rules(arashi_tie="two_card_total"), "4 4 4", "3 3 3", 1),
        (rules(arashi_tie="two_card_total"), "4 4 4", "9 9 9", -1),
    ],
)
def test_showdown(in_play, field, dealer, per_chip):
    ours, theirs = read(in_play, hand("field_1", field)), read(in_play, hand("dealer", dealer))
    assert winnings(in_play, ours, theirs) == per_chip


@pytest.mark.parametrize(
    ("specials", "option"),
    [
        (["zoro", "zoro"], "name"),
        (["sanpachi"], "name"),
        ([{"name": "pin_basami", "side": "both"}], "side"),
        ([{"name": "pin_basami", "pays": 1}], "pays"),
        ([{"name": "zoro", "ordered": True}], "ordered"),
        ([{"name": "zoro", "beats": []}], "beats"),
        ([{"name": "wakefuda", "beats": ["zoro_tsubushi"]}], "beats"),
        ([{"name": "wakefuda", "beats": ["pin_basami"]}], "beats"),
    ],
)
def test_contradictions_are_refused_by_name(specials, option):
    with pytest.raises(Refusal, match=rf"special_hands\.0\.{option}"):
        rules(*specials)
