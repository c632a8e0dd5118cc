"""Tables of guesses, and sweeps of the bank. A test lists every case that fails."""

import pytest

from spyhost.game.word import Word
from spyhost.words import bank
from spyhost.words.guessing.guesses import is_right

UNRELATED = Word("Quux")

# Judging the whole bank takes seconds, so only the last tier does. The others judge a sample.
sample_and_whole = pytest.mark.parametrize(
    "step", [pytest.param(12, id="sample"), pytest.param(1, id="whole", marks=pytest.mark.slow)]
)


def entries(language):
    return [entry for theme in bank.themes(language).values() for entry in theme]


def all_entries(step=1):
    """Each with its language."""
    return [(code, entry) for code in bank.languages() for entry in entries(code)[::step]]


def cases(table):
    """Reads `{"en": "Rat=rats; Ox=oxen"}` as rows of a language, a word and a guess."""
    return [
        (language, *case.strip().split("="))
        for language, text in table.items()
        for line in text.strip().split("\n")
        for case in line.split(";")
    ]


def both_ways(table):
    rows = cases(table)
    return rows + [(language, guess, word) for language, word, guess in rows]


def accepts(language, word, guess, **options):
    return is_right(guess, Word(word), spy_word=UNRELATED, language=language, **options)


def accepted(rows, **options):
    return [row for row in rows if accepts(*row, **options)]


def refused(rows):
    return [row for row in rows if not accepts(*row)]
