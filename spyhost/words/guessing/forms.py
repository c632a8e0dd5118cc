"""Which spellings are forms of one word, and which only look alike.

Each line of `spyhost/data/forms-<language>.txt` is a word with its other forms: `|maus|mäuse|`.
A table lists the bank's words, and the words that a rule would mistake for each other. That
includes common inflected words, such as `|una|` beside `|uña|uñas|`.
"""

from functools import cache, lru_cache
from pathlib import Path

from spyhost.words.guessing import plurals


def file_of(language: str) -> Path:
    return Path(__file__).parents[2] / "data" / f"forms-{language}.txt"


def of(word: str, language: str | None) -> set[str]:
    """All the forms of a listed word, with the word itself, as `phrasing.with_accents` has them."""
    return {form for each in plurals.languages_for(language) for form in _look_up(word, each)}


def is_another_word(typed: set[str], word: str, language: str | None) -> bool:
    """Whether a table lists a text apart from `word`. `typed` holds the variants of that text."""
    return any(
        (its_forms := _look_up(word, each))
        and its_forms.isdisjoint(typed)
        and any(_look_up(variant, each) for variant in typed)
        for each in plurals.languages_for(language)
    )


def prepare(language: str | None) -> None:
    for each in plurals.languages_for(language):
        _table(each)


@lru_cache(maxsize=256)
def _look_up(word: str, language: str) -> set[str]:
    """A form can belong to several words, as "leaves" does."""
    table, cell = _table(language), f"|{word}|".encode(errors="replace")
    found: set[str] = set()
    at = table.find(cell)
    while at >= 0:
        start, end = table.rfind(b"\n", 0, at) + 1, table.find(b"\n", at)
        found.update(table[start:end].decode().strip("|\r").split("|"))
        at = table.find(cell, end)
    return found if word in found else set()


@cache
def _table(language: str) -> bytes:
    """It is searched as bytes, because a game needs too few look-ups to repay parsing it."""
    file = file_of(language)
    return file.read_bytes() if file.is_file() else b""
