"""Cleans the text that people type, and makes names comparable."""

import re
import unicodedata

import joyokanji
import regex
from anyascii import anyascii

from service.common import limits

# Raise this whenever a name would fold or sort differently. `migrate` and `serve` then refold the stored ones.
FOLDING = 2

_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x2060, 0x2800, 0x3164, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_STRAY_SPACE = re.compile(r"\s{2,}|[^\S\u3000]")  # one ideographic space is how Japanese names are written
_IGNORABLE_CLASS = r"\p{Default_Ignorable_Code_Point}\p{Cf}\u2800"
_APOSTROPHES = "'`´‘’‛′ʹʻʼʽʾʿˈˊˋ＇｀ꞌꞋ"
_HIRAGANA = {hiragana: hiragana + 0x60 for hiragana in range(0x3041, 0x3097)}
# Kanji that are interchangeable in surnames, beyond the old forms that joyokanji knows.
_SURNAME_VARIANTS = str.maketrans("邉濵嶋嶌冨栁桒曻槗舘峯渕籔斎嵜㟢塚ヶヵ", "辺浜島島富柳桑昇橋館峰淵藪斉崎崎塚ケカ")
_DIGRAPHS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "đ": "dj"})
# People read "Guest 1" in their own language, and so that is what they type.
_GUEST_WORDS = ("invitado", "invitada", "ゲスト")
_NUMBERED_GUEST = re.compile(rf"(?<![^&])(?:{'|'.join(_GUEST_WORDS)})(?=\d+(?:&|$))")


def clean_name(typed: str) -> str:
    """Returns the name as it is stored. Raises ValueError, with the cause, if it cannot be one."""
    name = clean_text(typed, limits.NAME_LENGTH)
    if regex.fullmatch(rf"[{_IGNORABLE_CLASS}\p{{Mn}}\p{{Z}}]*", name):
        raise ValueError("Must not be blank.")
    return name


def clean_text(typed: str, max_length: int) -> str:
    text = unicodedata.normalize("NFC", _STRAY_SPACE.sub(" ", typed.translate(_INVISIBLE))).strip()
    if len(text) > max_length:
        raise ValueError(f"Must be at most {max_length} characters.")
    if regex.search(r"[\p{Cc}\p{Cs}]", text):
        raise ValueError("Must not contain control characters or broken Unicode.")
    return text


def fold(name: str) -> str:
    """Returns the form that all ways of typing a name share: without case, accents, width, spaces or apostrophes."""
    return _NUMBERED_GUEST.sub("guest", "".join(_words(name)))


def spellings(name: str) -> list[str]:
    """Returns the folded name and its other forms: untranslated, and with letters spelt out, as Mueller for Müller."""
    spelt_out = unicodedata.normalize("NFC", name).lower().translate(_DIGRAPHS)
    return list(dict.fromkeys([fold(name), "".join(_words(name)), fold(spelt_out)]))


def search_terms(word: str) -> list[str]:
    """Returns what one word of a search may stand for: its spellings, and "guest" if it is most of a word for that."""
    folded = fold(word)
    means_guest = any(each.startswith(folded) and 2 * len(folded) > len(each) for each in _GUEST_WORDS)
    return [*spellings(word), *["guest"] * means_guest]


def sort_key(name: str) -> str:
    """Returns a key that sorts names word by word, with ñ after n as a letter of its own."""
    return " ".join(_words(regex.sub("n\u0303", "n~", unicodedata.normalize("NFD", name), flags=regex.IGNORECASE)))


def _words(name: str) -> list[str]:
    # Apostrophes go first, because an acute accent decomposes into a space. Kana keep their voicing marks.
    visible = regex.sub(f"[{_IGNORABLE_CLASS}{_APOSTROPHES}]", "", name)
    unaccented = regex.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", visible).casefold())
    latin = regex.sub(r"\p{Latin}", lambda letter: anyascii(letter[0]).lower(), unaccented)
    kanji: str = joyokanji.convert(unicodedata.normalize("NFC", latin.translate(_HIRAGANA)), variants=True)
    return kanji.translate(_SURNAME_VARIANTS).split()
