"""Which spellings are forms of one word, and which only look alike.

Each line of `spyhost/data/forms-<language>.txt` is a word with its other forms: `|maus|mäuse|`.
A table lists the bank's words, and words that a rule would mistake for each other, among them
inflected ones that are common: `|una|` beside `|uña|uñas|`.
"""

from functools import cache, lru_cache
from pathlib import Path

from spyhost.words.guessing import plurals


def file_of(language: str) -> Path:
    return Path(__file__).parents[2] / "data" / f"forms-{language}.txt"


def of(word: str, language: str | None) -> set[str]:
    """With the word itself, or none if it is not listed. Spelt as by `phrasing.spelt`."""
    return {form for each in plurals.languages_for(language) for form in _look_up(word, each)}


def stand_apart(typed: set[str], word: str, language: str | None) -> bool:
    """Whether `typed`, the readings of one text, is known to be another word."""
    return any(
        (its_forms := _look_up(word, each))
        and its_forms.isdisjoint(typed)
        and any(_look_up(reading, each) for reading in typed)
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
    """Searched as it is: parsing it would hold up every table, for a few look-ups a game."""
    file = file_of(language)
    return file.read_bytes() if file.is_file() else b""
