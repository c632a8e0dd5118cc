import subprocess
import sys

import pytest

from spyhost.game.word import Word
from spyhost.words import meaning
from spyhost.words.meaning import borrowing
from tests.words.meaning.check_clues import fault_of


@pytest.mark.parametrize(
    ("language", "clue", "word", "other"),
    [
        ("en", "it's always PURRING!", "Cat", "Dog"),
        ("en", "bananna", "Monkey", "Horse"),
        ("en", "peperoni", "Pizza", "Burger"),
        ("en", "pepperonislice", "Pizza", "Burger"),
        ("en", "🍌", "Monkey", "Horse"),
        ("fr", "elles ronronnaient", "Chat", "Chien"),
        ("de", "Mäusejäger", "Katze", "Hund"),
        ("zh", "它很喜欢抓老鼠", "猫", "狗"),
        ("zh", "牠很喜歡抓老鼠", "猫", "狗"),
        ("ja", "こたつでまるくなる", "ネコ", "イヌ"),
        ("ko", "바나나까지", "원숭이", "말"),
        ("ar", "وبالصحراء", "جمل", "بقرة"),
    ],
)
def test_a_clue_is_understood_however_it_is_typed(language, clue, word, other):
    knowledge = meaning.load(language)
    assert knowledge.knows(word) and knowledge.knows(other)
    said = knowledge.meaning(clue)
    fit, other_fit = (knowledge.fit(said, knowledge.concept(each)) for each in (word, other))
    assert fit > max(0, other_fit + 1)


def test_gibberish_is_told_from_a_rare_word():
    knowledge = meaning.load("en")
    for text in ("xkqzv", "sdfghjk", "aaaaaaaa", "???", "jjkk qwpx", "ß" * 40):
        assert knowledge.meaning(text).is_nonsense, text
    for text in ("crepuscular", "oboe", "1789", "🫠", "the"):
        assert not knowledge.meaning(text).is_nonsense, text


def test_a_clue_that_holds_a_word_speaks_against_it():
    knowledge = meaning.load("en")
    assert knowledge.fit(knowledge.meaning("like coffee"), knowledge.concept("Coffee")) < 0


def test_a_hosts_word_is_known_if_it_is_the_banks_or_close_to_them():
    knows = meaning.load("en").knows
    assert all(map(knows, ("PIZZA", "🐱 cat", "bat", "Harbour", "Mango juice")))
    assert not any(map(knows, ("", "🫠", "however", "Xqzt", "Elon Musk", "a very long story")))
    assert not meaning.load("xx").knows("Cat")


@pytest.mark.parametrize(("word", "expected"), [("Harbour", "boat"), ("Algebra", "math")])
def test_a_hosts_word_gets_fair_clues_from_the_words_that_are_like_it(word, expected):
    knowledge = meaning.load("en")
    assert not knowledge.written_clues(word)
    clues = [clue for tier in borrowing.clues_for(knowledge, word) for clue in tier]
    assert expected in clues and len(set(clues)) >= 10
    assert [clue for clue in clues if fault_of(clue, Word(word), "en")] == []


@pytest.mark.slow
def test_nothing_beyond_the_servers_own_libraries_is_imported():
    code = "from spyhost.words import meaning; meaning.load('en'); import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"numpy", "torch", "onnxruntime", "wordfreq"}.isdisjoint(loaded)
