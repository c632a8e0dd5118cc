import csv
from collections import Counter

import emoji
import pytest

from spyhost.game.word import Word, fold
from spyhost.web import assets
from spyhost.words import bank, pictures
from spyhost.words.guessing import is_right

with (bank.FOLDER / "pictures.csv").open(encoding="utf-8", newline="") as file:
    HEADER, *ROWS = csv.reader(file)
USES = Counter(picture for row in ROWS for picture in row[:2])
SIGNS_ON_THE_PAGES = {
    found["emoji"]
    for name in ("pictures.js", "pictures.css")
    for found in emoji.emoji_list((assets.FOLDER / "phone" / name).read_text(encoding="utf-8"))
} - {"🏆"}  # shown only once the game is over


def test_there_are_200_pairs_each_with_a_level_and_three_clues():
    assert HEADER == ["picture_a", "picture_b", "level", "clue_1", "clue_2", "clue_3"]
    assert len({frozenset(row[:2]) for row in ROWS if row[0] != row[1]}) == len(ROWS) >= 200
    assert all(row[2] in "123" and len(set(filter(None, row[3:]))) == 3 for row in ROWS)
    assert sum(row[2] == "1" for row in ROWS) >= 80
    assert max(USES.values()) <= 2


def test_every_picture_is_one_emoji_that_old_phones_have():
    for picture in USES:
        known = emoji.EMOJI_DATA[picture]
        assert (known["E"] <= 11, known["status"]) == (True, emoji.STATUS["fully_qualified"]), (
            picture
        )
    assert "❓" in SIGNS_ON_THE_PAGES
    assert SIGNS_ON_THE_PAGES.isdisjoint(USES)


@pytest.mark.parametrize("language", bank.languages())
def test_every_picture_has_a_name_of_its_own(language):
    names = pictures.names(language)
    assert names.keys() == USES.keys()
    assert len({fold(word.text) for word in names.values()} - {""}) == len(names)
    assert all(
        text == text.strip() != "" for word in names.values() for text in (word.text, *word.also)
    )


def test_no_name_of_one_picture_is_a_name_of_its_partner_in_any_language():
    def every_name(picture):
        words = (pictures.names(language)[picture] for language in bank.languages())
        return {fold(text) for word in words for text in (word.text, *word.also)}

    assert [row[:2] for row in ROWS if every_name(row[0]) & every_name(row[1])] == []


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("🐱 Cat", "🐱"),
        ("Cat🐱", "🐱"),
        ("👩🏽‍🚒 Aunt Jo", "👩🏽‍🚒"),
        ("🇫🇷 France", "🇫🇷"),
        ("☕", "☕"),
        ("1️⃣ One", "1️⃣"),
        ("Plane ✈️", "✈️"),
        ("C♯", ""),
        ("Lego™", ""),
        ("I ❤️ NY", ""),
        ("熊猫", ""),
    ],
)
def test_an_emoji_at_either_end_of_a_hosts_word_is_its_picture(text, picture):
    word = pictures.illustrated(Word(text))
    assert (word.text, word.picture) == (text, picture)


@pytest.mark.parametrize(
    ("guess", "right"), [("cats", True), ("🐱", True), ("🐶", False), ("dog", False)]
)
def test_either_half_of_such_a_word_is_a_right_guess(guess, right):
    cat, dog = (pictures.illustrated(Word(text)) for text in ("🐱 Cat", "Dog 🐶"))
    assert is_right(guess, cat, spy_word=dog) == right
