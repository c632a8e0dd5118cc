from random import Random

from spyhost.game.word import Word
from spyhost.words import pictures
from spyhost.words.entry import Entry
from spyhost.words.hints import category_of, hints_for
from spyhost.words.themes import OwnList, Themes


def test_a_hint_that_holds_the_word_is_left_out_whatever_note_or_picture_the_word_has():
    for text in ("Bat", "Bat (animal)", "Bat（动物）", "Bat [noun]", "(the) Bat", "🦇 Bat"):
        word = pictures.illustrated(Word(text))
        entry = Entry((word,), shared_clues=("a fruit bat",))
        assert hints_for(word, entry, None, Random(0)).hint == "", text


def test_a_files_name_is_a_category_only_if_it_is_a_known_one():
    def category(stem, heading=None):
        themes, entry = Themes(), Entry((Word("Owl"),), heading)
        [theme] = themes.of_list(themes.add(OwnList.of(f"{stem}.txt", [entry], stem)))
        return category_of(entry, theme, themes, "en")

    assert category("christmas") == category("christmas (1)") == "christmas"
    assert category("party") is category("party (1)") is category("party", "party") is None
    assert category("party", "Birds of prey") == "Birds of prey"
