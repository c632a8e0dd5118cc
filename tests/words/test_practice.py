import pytest

from spyhost.game.word import fold
from spyhost.party.typed_text import checked_clue
from spyhost.words import bank, practice
from spyhost.words.guessing.giveaways import holds_word

pytestmark = pytest.mark.parametrize("language", bank.languages())


def pairs(language):
    return [entry.words for entry in bank.themes(language)[practice.THEME]]


def test_there_are_30_pairs_and_every_word_has_clues_of_its_own(language):
    words = [word.text for pair in pairs(language) for word in pair]
    assert len(words) == 60
    assert sorted(words) == sorted(practice.clues(language))


def test_each_word_has_eight_shared_clues_and_eight_telling_ones(language):
    for pair in pairs(language):
        one, other = (set(map(fold, practice.clues(language)[word.text])) for word in pair)
        assert (len(one), len(other), len(one & other)) == (16, 16, 8), pair


def test_no_clue_would_be_refused(language):
    for word in (word for pair in pairs(language) for word in pair):
        for clue in practice.clues(language)[word.text]:
            assert checked_clue(clue) == clue
            assert not holds_word(clue, word, language), (word, clue)
