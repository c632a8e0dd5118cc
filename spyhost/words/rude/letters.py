"""What each typed character may stand for, and where words begin and end."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal, NamedTuple

from spyhost.game.word import fold
from spyhost.words.guessing import scripts

Script = Literal["", "spaced", "chinese", "hiragana", "katakana", "hangul", "emoji"]

UNSPACED = ("chinese", "hiragana", "katakana", "emoji")
MASKS = "*#"  # each may hide any letter

_STANDS_FOR = {
    **{"0": "ou", "1": "il", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g"},
    **{"@": "aou", "$": "s", "!": "il", "|": "il", "¡": "i", "€": "e", "£": "l", "+": "t"},
    **{"(": "c", "<": "c", "¢": "c", "©": "c", "®": "r", "§": "s", "µ": "u", "μ": "u"},
    **{"l": "i", "i": "l", "v": "u", "_": "aeiou"},
}
_ARABIC_FINALS = str.maketrans("ةىیک", "هييك")
_LIGATURES = {"œ": "oe", "æ": "ae"}
# The Hangul fillers and the tatweel are letters to Unicode, and the skin tones are symbols.
_ADDS_NOTHING = re.compile("[\u0640\u115f\u1160\U0001f3fb-\U0001f3ff]")
# Small capitals, letters in squares and those of flags, which Unicode does not decompose.
_FANCY_LETTER = re.compile(r".*(?:LATIN|REGIONAL) .*(?:LETTER|CAPITAL|TURNED) ([A-Z])")


class Letter(NamedTuple):
    plain: str  # without its accent, and in one of its script's forms
    readings: str  # `plain`, and the letters that it may stand for
    script: Script  # empty for whatever may part two words: a space, a sign or a digit


def written(text: str) -> str:
    """The text without capitals and without what cannot be seen. It keeps its accents."""
    if text.isascii():
        return text.lower()
    return "".join(map(_visible, unicodedata.normalize("NFKC", text).casefold()))


@lru_cache(maxsize=8192)
def letter_of(character: str) -> Letter:
    """`character` is from a text as `written` gives it."""
    plain = (scripts.plainest(fold(character)).translate(_ARABIC_FINALS) or character)[0]
    readings = plain + _STANDS_FOR.get(plain, "")
    if not plain.isascii():
        readings += _looks_like(character)
    return Letter(plain, "".join(dict.fromkeys(readings)), _script_of(character))


def words_of(text: str) -> tuple[str, ...]:
    """The words of a listed word or phrase, in plain letters and digits."""
    letters = map(letter_of, written(text))
    kept = (each.plain if each.script or each.plain.isdigit() else " " for each in letters)
    return tuple("".join(kept).split())


@lru_cache(maxsize=8192)
def _visible(character: str) -> str:
    if unicodedata.category(character) in ("Mn", "Me", "Cf") or _ADDS_NOTHING.match(character):
        return ""
    return _LIGATURES.get(character, character)


def _looks_like(character: str) -> str:
    """The Latin letters, whether it was typed as a capital or not."""
    prototypes = scripts.prototypes()
    alike = [prototypes.get(ord(each), each) for each in character + character.upper()]
    names = (unicodedata.name(each, "") for each in character + "".join(alike))
    found = "".join(match[1] for match in map(_FANCY_LETTER.fullmatch, names) if match).lower()
    return found + "i" * ("l" in found)  # Unicode counts a capital I as an l


def _script_of(character: str) -> Script:
    name = unicodedata.name(character, "")
    if name.startswith(("CJK", "IDEOGRAPHIC ITERATION")):
        return "chinese"
    if character.isalpha():
        scripts_by_name: dict[str, Script] = {
            "HIRAGANA": "hiragana",
            "KATAKANA": "katakana",
            "HANGUL": "hangul",
        }
        return next((it for key, it in scripts_by_name.items() if name.startswith(key)), "spaced")
    if _FANCY_LETTER.fullmatch(name):
        return "spaced"
    return "emoji" if character >= "\u2600" and unicodedata.category(character) == "So" else ""
