from spyhost.game.word import fold
from spyhost.party.typed_text import checked_clue
from spyhost.words import bank, practice
from spyhost.words.guessing.giveaways import holds_word
from tests.words.cases import sample_and_whole


def words(language):
    return [word for entry in bank.themes(language)[practice.THEME] for word in entry.words]


def test_each_of_60_words_has_eight_clues_that_it_shares_and_eight_of_its_own():
    for language in bank.languages():
        clues = practice.clues(language)
        assert len(clues) == 60, language
        assert sorted(word.text for word in words(language)) == sorted(clues)
        for entry in bank.themes(language)[practice.THEME]:
            one, other = (set(map(fold, clues[word.text])) for word in entry.words)
            assert (len(one), len(other), len(one & other)) == (16, 16, 8), entry


@sample_and_whole
def test_no_clue_would_be_refused(step):
    for language in bank.languages():
        for word in words(language)[::step]:
            for clue in practice.clues(language)[word.text]:
                assert checked_clue(clue) == clue
                assert not holds_word(clue, word, language), (word, clue)
