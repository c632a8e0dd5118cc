"""Words with a picture: the theme that every language shares, and an emoji in a host's own word."""

import csv
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from spyhost.game.word import Word
from spyhost.words import bank
from spyhost.words.entry import Entry

THEME = "pictures"

_SYMBOL = "[\u203c-\u2bff\U0001f000-\U0001faff]"
# An emoji is a keycap, a flag, or a symbol with its modifiers and the symbols joined to it.
_EMOJI = (
    "[0-9#*]\ufe0f?\u20e3|[\U0001f1e6-\U0001f1ff]{2}"
    f"|{_SYMBOL}(?:[\ufe0f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]|\u200d{_SYMBOL})*"
)
_AT_EITHER_END = f"^(?:{_EMOJI})|(?:{_EMOJI})$"


def _file_of(language: str) -> Path:
    return bank.FOLDER / language / f"{THEME}.txt"


def _rows_of(name: str) -> list[list[str]]:
    with (bank.FOLDER / name).open(encoding="utf-8-sig", newline="") as file:
        _, *rows = csv.reader(file)
    return rows


def are_named(language: str) -> bool:
    return language in bank.languages() and _file_of(language).is_file()


@cache
def names(language: str) -> Mapping[str, Word]:
    """Each picture's word. It is empty for a language that has not named the pictures."""
    if not are_named(language):
        return {}
    words = {}
    for line in _file_of(language).read_text(encoding="utf-8-sig").splitlines():
        picture, _, spellings = line.partition(" ")
        name, *also = spellings.split("|")
        words[picture] = Word(name, (*also, picture), picture, translates=True)
    return words


def entries(language: str) -> tuple[Entry, ...]:
    named = names(language)
    if not named:
        return ()
    return tuple(
        Entry((named[a], named[b]), theme=_category_of_both(a, b), level=int(level))
        for a, b, level, *_ in _rows_of(f"{THEME}.csv")
    )


@cache
def categories() -> Mapping[str, frozenset[str]]:
    """The pictures of each category. The pages translate a category as they do a theme."""
    return {name: frozenset(listed.split()) for name, listed in _rows_of("picture-kinds.csv")}


def _category_of_both(a: str, b: str) -> str | None:
    return next((name for name, members in categories().items() if {a, b} <= members), None)


@cache
def in_grid_order() -> tuple[str, ...]:
    """All pictures, by category and then in Unicode's order, which says nothing of the pairs."""
    in_order = (each for members in categories().values() for each in sorted(members))
    return tuple(dict.fromkeys(in_order))


def in_language(word: Word, language: str | None) -> Word:
    return names(language).get(word.picture, word) if word.translates and language else word


def in_every_language(word: Word) -> dict[str, Word]:
    """The word by language. It is empty for a word that does not translate."""
    return {each: in_language(word, each) for each in bank.languages() if word.translates}


def emoji_in(text: str) -> str:
    """The emoji at the start or the end of the text, if there is one."""
    found = None if text.isascii() else re.search(_AT_EITHER_END, text)
    if not found:
        return ""
    # A narrow symbol alone is text, as in C♯.
    is_emoji = (
        len(found[0]) > 1 or found[0] > "\uffff" or unicodedata.east_asian_width(found[0]) == "W"
    )
    return found[0] if is_emoji else ""


def illustrated(word: Word) -> Word:
    """A host's "🐱 Cat" stays as it was written, and either half is a right guess."""
    picture = "" if word.translates else emoji_in(word.text)
    if not picture:
        return word
    halves = filter(None, (word.text.replace(picture, "", 1).strip(), picture))
    return replace(word, also=(*word.also, *halves), picture=picture)
