"""The clues and vectors that are shipped."""

import pytest

from spyhost.game.word import Word
from spyhost.words import bank, meaning, pictures
from spyhost.words.meaning import stored
from tests.bench.skill.measures import data_size
from tests.words.meaning.check_clues import fault_of, faults_in

SAMPLE_AND_ALL = [97, pytest.param(1, marks=pytest.mark.slow)]


@pytest.mark.parametrize("every", SAMPLE_AND_ALL)
@pytest.mark.parametrize("language", bank.languages())
def test_the_clues_pass_the_check(language, every):
    assert list(faults_in(language, every)) == []


@pytest.mark.parametrize(
    ("language", "word", "clue", "fault"),
    [
        ("en", "Mouse", "three blind mice", "holds"),
        ("en", "Snowman", "made of snow", "holds"),
        ("en", "Hot dog", "not for dogs", "holds"),
        ("en", "Baker", "baking", "holds"),
        ("zh", "火锅", "大锅", "holds"),
        ("ar", "كرة القدم", "بالقدم", "holds"),
        ("ko", "눈사람", "사람 모양", "holds"),
        ("en", "Nurse", "Sexy costume", "family"),
        ("ja", "水着", "セクシーな服", "family"),
        ("en", "Cat", "x" * 31, "too long"),
        ("en", "The Lion King", "the circle of life", None),
        ("en", "Bat (animal)", "animal", None),
    ],
)
def test_the_check_finds_each_kind_of_fault(language, word, clue, fault):
    found = fault_of(clue, Word(word), language)
    assert fault in found if fault else found is None


@pytest.mark.parametrize("language", bank.languages())
def test_they_cover_the_pictures_and_150_pairs_and_in_english_every_pair(language):
    known = meaning.words_with_clues(language)
    pairs = [entry.words for theme in bank.themes(language).values() for entry in theme]
    played = [pair for pair in pairs if all(word.text in known for word in pair)]
    assert len(played) >= (len(pairs) if language == "en" else 150)
    assert {word.text for word in pictures.names(language).values()} <= known
    assert sorted(known) == stored.read_vectors(language).words, "run make_vectors again"


@pytest.mark.slow
@pytest.mark.parametrize("language", bank.languages())
def test_the_vectors_were_built_from_these_clues(language):
    knowledge = meaning.load(language)
    for word in knowledge.words():
        for clue in (clue for tier in knowledge.written_clues(word) for clue in tier):
            assert knowledge.meaning(clue).terms <= knowledge.concept(word).terms, (word, clue)


def test_the_data_is_at_most_20_mb():
    assert data_size() <= 20e6
