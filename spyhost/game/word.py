"""A secret word, and when two spellings are the same word."""

import re
import unicodedata
from functools import lru_cache

from msgspec import Struct

MAX_WORD_LENGTH = 60

_APOSTROPHES_AND_NAME_DOTS = frozenset("'`‘’‛′ʹʻʼ·・‧")
_SPACES_HYPHENS_AND_INVISIBLES = frozenset({"Zs", "Zl", "Zp", "Pd", "Cc", "Cf"})
_SCRIPTS_WHERE_MARKS_ARE_ACCENTS = ("LATIN", "GREEK", "HEBREW", "DIGIT")
# Stress marks, the vowel points that Arabic usually leaves out, and variation selectors.
_NEVER_A_LETTER = re.compile("[\u0300\u0301\u064b-\u0652\ufe00-\ufe0f]")
# Unicode does not decompose ø, ł, œ or ı, but their names say what they are made of.
_DECORATED_LATIN = re.compile(
    r"LATIN SMALL (?:LETTER (?:DOTLESS )?([A-Z]|AE)(?: WITH .+)?|LIGATURE ([A-Z]+))"
)


class Word(Struct, frozen=True):
    text: str
    also: tuple[str, ...] = ()  # other accepted spellings
    picture: str = ""  # an emoji
    translates: bool = False  # the picture has a name in every language, and `text` is one of them


NO_WORD = Word("")  # the partner of a word from a list of single words


def fold(text: str) -> str:
    """What is left of `text` without capitals, accents, spaces, hyphens and apostrophes."""
    if text.isascii():  # the same answer, several times sooner for a long list
        return text.lower().translate(_ASCII_LEFT_OUT)
    letters = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    kept: list[str] = []
    for character in letters:
        if not (_is_mark(character) and (not kept or _is_accent(character, on=kept[-1][:1]))):
            kept.append(_plain(character))
    return "".join(kept)


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if (
        character in _APOSTROPHES_AND_NAME_DOTS
        or unicodedata.category(character) in _SPACES_HYPHENS_AND_INVISIBLES
    ):
        return ""
    if character == "ё":  # Russian mostly writes it without the dots, unlike й
        return "е"
    if unicodedata.name(character, "").startswith(_SCRIPTS_WHERE_MARKS_ARE_ACCENTS):
        character = unicodedata.normalize("NFD", character)[0]
    if match := _DECORATED_LATIN.fullmatch(unicodedata.name(character, "")):
        return (match[1] or match[2]).lower()
    return character


_ASCII_LEFT_OUT = {code: None for code in range(128) if not _plain(chr(code))}


def _is_mark(character: str) -> bool:
    return unicodedata.category(character) == "Mn"


def _is_accent(mark: str, *, on: str) -> bool:
    return (
        not on
        or _NEVER_A_LETTER.match(mark) is not None
        or unicodedata.name(on, "").startswith(_SCRIPTS_WHERE_MARKS_ARE_ACCENTS)
    )
