"""What people type, made comparable."""

import re
import unicodedata

from service import limits

_INVISIBLE = dict.fromkeys([0xFEFF, 0x200B, 0x2060, 0x2800, 0x3164, *range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_STRAY_SPACE = re.compile(r"\s{2,}|[^\S\u3000]")  # one ideographic space is how Japanese names are written
_FOLDED = {
    **dict.fromkeys(range(0x300, 0x370)),  # accents, but not the voicing marks that tell kana apart
    **{hiragana: hiragana + 0x60 for hiragana in range(0x3041, 0x3097)},
    **str.maketrans("øłđı’", "oldi'"),
}


def clean_name(typed: str) -> str:
    """The name as it is kept. Raises ValueError, with the cause, if it cannot be one."""
    name = unicodedata.normalize("NFC", _STRAY_SPACE.sub(" ", typed.translate(_INVISIBLE))).strip()
    if len(name) > limits.NAME_LENGTH:
        raise ValueError(f"Must be at most {limits.NAME_LENGTH} characters.")
    kinds = {unicodedata.category(character) for character in name}
    if kinds & {"Cc", "Cs"}:
        raise ValueError("Must not contain control characters or broken Unicode.")
    if kinds <= {"Cf", "Mn", "Zs"}:
        raise ValueError("Must not be blank.")
    return name


def fold(name: str) -> str:
    """The name without case, accents or width, for searching and sorting."""
    decomposed = unicodedata.normalize("NFKD", name).casefold()
    return unicodedata.normalize("NFC", decomposed.translate(_FOLDED))
