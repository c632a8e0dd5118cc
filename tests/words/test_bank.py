import csv
from collections import Counter
from pathlib import Path

import pytest

from spyhost.game.word import MAX_WORD_LENGTH, fold
from spyhost.words import bank
from spyhost.words.deck import key_of
from spyhost.words.reader import read_list

ROOT = Path(__file__).parents[2]
HEADER = ["word_a", "word_b", "level", "clue_1", "clue_2", "clue_3", "also_a", "also_b"]
REQUIRED_THEMES = {"classic", "food", "movies", "travel", "sport", "everyday", "halloween"}

every_language = pytest.mark.parametrize("language", bank.languages())


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


def entries(language):
    return [entry for theme in bank.themes(language).values() for entry in theme]


def spellings(word):
    return {fold(text) for text in (word.text, *word.also)}


@pytest.mark.parametrize(
    ("language", "least"), {"en": 700, "es": 350, "fr": 350, "zh": 350}.items()
)
def test_each_language_has_enough_pairs_and_the_usual_themes(language, least):
    assert len(entries(language)) >= least
    assert set(bank.themes(language)) >= REQUIRED_THEMES


def test_the_100_starter_pairs_are_in_their_themes_and_credited():
    _, *starters = rows_of(ROOT / "tests" / "data" / "starter-pairs.csv")
    english = {
        (theme, *(word.text for word in entry.words))
        for theme, its_entries in bank.themes("en").items()
        for entry in its_entries
    }
    assert len(starters) == 100
    assert set(map(tuple, starters)) <= english
    assert "PlaySobr" in (ROOT / "pairs" / "README.md").read_text(encoding="utf-8")


@every_language
def test_every_row_has_the_format_and_is_read_exactly_as_written(language):
    for path in (ROOT / "pairs" / language).glob("*.csv"):
        header, *rows = rows_of(path)
        word_list = read_list(path.read_bytes())
        assert (header, word_list.notes) == (HEADER, ()), path
        for row, entry in zip(rows, word_list.entries, strict=True):
            a, b = entry.words
            also = ["|".join(word.also) for word in entry.words]
            assert row == [a.text, b.text, str(entry.level), *entry.clues, *also], path
            assert max(map(len, row[:6])) <= MAX_WORD_LENGTH


@every_language
def test_every_pair_has_a_level_and_three_different_clues_that_are_neither_word(language):
    for entry in entries(language):
        clues = {fold(clue) for clue in entry.clues}
        assert entry.level in (1, 2, 3), entry
        assert len(clues) == 3, entry
        assert not any(clues & spellings(word) for word in entry.words), entry


@every_language
def test_every_level_has_pairs_for_an_evening(language):
    levels = Counter(entry.level for entry in entries(language))
    assert min(levels[level] for level in (1, 2, 3)) >= 20, levels


@every_language
def test_no_pair_is_there_twice_in_any_theme_or_order(language):
    pairs = Counter(key_of(entry.words) for entry in entries(language))
    assert [pair for pair, count in pairs.items() if count > 1] == []


@every_language
def test_no_word_is_in_more_than_two_pairs(language):
    words = Counter(fold(word.text) for entry in entries(language) for word in entry.words)
    assert [word for word, count in words.items() if count > 2] == []


@every_language
def test_no_spelling_of_one_word_is_a_right_guess_for_the_other(language):
    for entry in entries(language):
        first, second = map(spellings, entry.words)
        assert not first & second, entry
        assert "" not in first | second, entry
