import csv
import json
from collections import Counter
from itertools import pairwise

import emoji

from spyhost.game.word import Word, fold
from spyhost.web.assets import cache, locales
from spyhost.words import bank, pictures, themes
from spyhost.words.guessing.guesses import is_right
from tests.words.cases import cases

with (bank.FOLDER / "pictures.csv").open(encoding="utf-8", newline="") as file:
    HEADER, *ROWS = csv.reader(file)
USES = Counter(picture for row in ROWS for picture in row[:2])
SIGNS_ON_THE_PAGES = {
    found["emoji"]
    for file in (cache.FOLDER / "phone").rglob("*.*")
    for found in emoji.emoji_list(file.read_text(encoding="utf-8"))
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
        assert known["E"] <= 11, picture
        assert known["status"] == emoji.STATUS["fully_qualified"], picture
    assert "❓" in SIGNS_ON_THE_PAGES
    assert SIGNS_ON_THE_PAGES.isdisjoint(USES)


def test_every_picture_has_a_name_of_its_own():
    for language in bank.languages():
        names = pictures.names(language)
        assert names.keys() == USES.keys(), language
        assert len({fold(word.text) for word in names.values()} - {""}) == len(names), language
        texts = [text for word in names.values() for text in (word.text, *word.also)]
        assert [text for text in texts if not text or text != text.strip()] == [], language


def test_no_name_of_one_picture_is_a_name_of_its_partner_in_any_language():
    def every_name(picture):
        words = (pictures.names(language)[picture] for language in bank.languages())
        return {fold(text) for word in words for text in (word.text, *word.also)}

    assert [row[:2] for row in ROWS if every_name(row[0]) & every_name(row[1])] == []


def test_pictures_that_are_too_far_apart_for_a_child_are_no_pair():
    far_apart = ["🐳 🐘", "🎈 ☁️", "⭐ 💎", "🚢 🚚", "🌹 🌵", "🍌 🌽", "🐸 🦘", "☀️ 💡"]
    pairs = [set(row[:2]) for row in ROWS]
    assert [pair for pair in far_apart if set(pair.split()) in pairs] == []


def test_the_uniform_that_is_another_sport_in_each_country_is_no_picture():
    assert "🥋" not in USES


def test_english_names_are_american_and_british_ones_count_as_a_guess():
    names = """
        Ladybug=Ladybird; Pants=Trousers; Sneaker=Trainer; Wrench=Spanner; Flashlight=Torch
        Shopping cart=Shopping trolley; Soccer=Football; Sled=Sledge
    """
    known = {("en", word.text, it) for word in pictures.names("en").values() for it in word.also}
    assert set(cases({"en": names})) <= known


def test_the_grid_for_a_guess_has_every_picture_once_in_order_of_category():
    grid = pictures.in_grid_order()
    assert sorted(grid) == sorted(USES)
    categories = list(pictures.categories().values())
    places = [next(at for at, its in enumerate(categories) if each in its) for each in grid]
    assert places == sorted(places)


def test_few_pairs_stand_side_by_side_in_the_grid():
    neighbours = set(map(frozenset, pairwise(pictures.in_grid_order())))
    assert sum(frozenset(row[:2]) in neighbours for row in ROWS) < len(ROWS) / 4


def test_a_pair_has_the_category_that_fits_both_pictures_or_none():
    category = {
        " ".join(word.picture for word in entry.words): entry.theme
        for entry in pictures.entries("de")
    }
    assert [category[pair] for pair in ("🐱 🐶", "🎸 🎻", "🛴 🛹", "🛹 🏄", "🦖 🐉")] == [
        "animals",
        "music",
        "vehicles",
        "sport",
        None,
    ]
    assert sum(map(bool, category.values())) >= 0.95 * len(ROWS)


def test_every_category_has_a_name():
    english = json.loads((locales.FOLDER / "en.json").read_text(encoding="utf-8"))
    assert {f"theme.{name}" for name in pictures.categories()} <= english["themes"].keys()


def test_categories_do_not_split_the_picture_theme():
    bundled = themes.bundled("en")
    assert bundled.keys() == {*bank.themes("en"), pictures.THEME}
    assert len(bundled[pictures.THEME]) == len(ROWS)


def test_an_emoji_at_either_end_of_a_hosts_word_is_its_picture():
    expected = {
        "🐱 Cat": "🐱",
        "Cat🐱": "🐱",
        "👩🏽‍🚒 Aunt Jo": "👩🏽‍🚒",
        "🇫🇷 France": "🇫🇷",
        "☕": "☕",
        "1️⃣ One": "1️⃣",
        "Plane ✈️": "✈️",
        **dict.fromkeys(["C♯", "Lego™", "I ❤️ NY", "熊猫"], ""),
    }
    words = [pictures.illustrated(Word(text)) for text in expected]
    assert {word.text: word.picture for word in words} == expected


def test_either_half_of_such_a_word_is_a_right_guess():
    cat, dog = (pictures.illustrated(Word(text)) for text in ("🐱 Cat", "Dog 🐶"))
    guesses = ["cats", "🐱", "🐶", "dog"]
    assert [guess for guess in guesses if is_right(guess, cat, spy_word=dog)] == ["cats", "🐱"]
