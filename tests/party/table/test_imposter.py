"""Imposter: its words, and the hint and the category that come with each."""

import pytest

from spyhost.words import bank
from spyhost.words.hints import NO_CATEGORIES
from spyhost.words.reader import Options
from spyhost.words.reader.read import read_list
from tests.party.helpers import add_list, controls, fresh, refused, words_on
from tests.support.room import Room
from tests.support.servers import Command

VOCABULARY = "atom\nred blood cell\nmagnet\n"


def deal(room):
    """The word, the imposter's hint, and the theme on show."""
    theme = room.deal().view.get("theme")
    seats = [phone.seat for phone in room.phones]
    [imposter] = [seat for seat in seats if seat["word"] is None]
    assert [seat for seat in seats if "hint" in seat] in ([], [imposter])
    return next(seat["word"] for seat in seats if seat["word"]), imposter.get("hint"), theme


@pytest.mark.parametrize("players", [3, 20])
def test_one_has_no_word_and_all_are_shown_the_theme_whatever_else_is_set(room, players):
    view = room.seat(players, preset="imposter", spies=2, white=False, twists=["judge"]).deal().view
    [word] = words_on(room.phones) - {None}
    assert (len(room.with_role("white")), "twists" in view) == (1, False)
    assert word in [each.text for entry in bank.themes("en")[view["theme"]] for each in entry.words]
    assert "theme" not in room.seat(players, preset="classic", spies=None).deal().view


def test_single_words_are_refused_for_another_preset_with_their_count_and_played_by_imposter(room):
    refusal = add_list(room.seat(3), "science.txt", VOCABULARY)
    assert (refusal["cause"]["code"], refusal["single_words"]) == ("no_pairs", 3)
    room.host.do("settings", preset="imposter")
    assert add_list(room, "science.txt", VOCABULARY)["singles"]
    dealt = [words_on(room.deal().phones) - {None} for _ in range(3)]
    assert set().union(*dealt) == {"atom", "red blood cell", "magnet"}
    assert room.view["theme"] == "science"

    [imposter] = room.with_role("white")
    room.vote_out(imposter).advance_to("guess")
    room.phone(imposter).move("guess", text=f"the {min(dealt[-1])}s")
    assert room.view["winner"] == "white"
    room.host.do("settings", preset="classic")
    assert (room.view["problem"], refused(room.host, "deal")) == ("single_words", "bad_setup")


def test_beside_pairs_single_words_are_left_out_of_a_game_that_needs_two(room):
    add_list(room.seat(3, preset="imposter"), "science.txt", VOCABULARY)
    add_list(room, "science.txt", "Tea,Coffee\n")
    room.host.do("settings", preset="classic")
    assert {words_on(room.deal().phones) for _ in range(5)} == {frozenset({"Tea", "Coffee"})}


def test_names_that_look_like_pairs_are_dealt_whole(room):
    names = "Harry Potter\nPeter Pan\nMary Poppins\n"
    report = add_list(room.seat(3, preset="imposter"), "science.txt", names)
    assert report["readings"] == ["singles", "pairs"]
    assert " " in min(words_on(room.deal().phones) - {None})


def test_the_pairs_flag_takes_single_words(tmp_path):
    (tmp_path / "science.txt").write_text(VOCABULARY, encoding="utf-8")
    with Command("--pairs", str(tmp_path)) as server, Room(server) as room:
        assert room.seat(3).view["problem"] == "single_words"
        assert room.seat(3, preset="imposter").deal().view["theme"] == "science"
        assert controls(room.host)["themes"][0]["singles"]
        assert "only Imposter plays" in server.errors


@pytest.mark.parametrize(
    "text",
    [
        "Word\nOwl\nice cream\nJam",
        "Vocabulary:\n1. Owl\n2. ice cream\n3. Jam\n4. owl",
        "Owl, ice cream, Jam",
        "id,word\n1,Owl\n2,ice cream\n3,Jam",
        "Owl - a bird\nice cream - cold\nJam - sweet",
        '["Owl", "ice cream", "Jam"]',
        '{"animals": ["Owl"], "food": ["ice cream", "Jam"]}',
        '[{"word": "Owl"}, {"word": "ice cream"}, {"word": "Jam"}]',
    ],
)
def test_single_words_in_the_shapes_that_people_keep_them(text):
    entries = read_list(text.encode(), Options("singles")).entries
    assert [word.text for [word] in (each.words for each in entries)] == ["Owl", "ice cream", "Jam"]


def test_a_category_counts_as_one_pair_or_for_imposter_as_its_words(room):
    add_list(room, "ours", "category,word\nPets,Cat\nPets,Dog\nPets,Fish\nSweet,Jam\nSweet,Pie")
    assert (fresh(room)["Pets"], fresh(room.seat(3, preset="imposter"))["Pets"]) == (1, 3)
    assert len({deal(room) for _ in range(5)}) == 5
    room.host.move("abandon")
    assert (fresh(room)["Pets"], fresh(room)["Sweet"]) == (0, 0)


def test_with_the_usual_themes_the_hint_is_one_of_the_pairs_clues(room):
    room.seat(3, preset="imposter")
    entries = [entry for theme in bank.themes("en").values() for entry in theme]
    themes = set()
    for _ in range(40):
        word, hint, theme = deal(room)
        pairs = [entry for entry in entries if word in [each.text for each in entry.words]]
        assert any(hint in entry.shared_clues for entry in pairs)
        themes.add(theme)
    assert None in themes
    assert "food" in themes
    assert themes.isdisjoint(NO_CATEGORIES)


def test_a_picture_is_hinted_at_by_its_category(room):
    room.seat(3, preset="imposter", themes=["pictures"])
    shown = [deal(room)[1:] for _ in range(30)]
    assert all(hint == theme for hint, theme in shown)
    assert {"animals", "food"} <= {theme for _, theme in shown}
    assert NO_CATEGORIES.isdisjoint(theme for _, theme in shown)


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("Pasted list 1", "Owl\nSeal\nBat\n", (None, None)),
        ("party.txt", "Owl\nSeal\nBat\n", (None, None)),
        ("Animals.txt", "Owl\nSeal\nBat\n", ("Animals", "Animals")),
        ("a.txt", "category,word\nWild,Owl\nWild,Seal\nWild,Bat\n", ("Wild", "Wild")),
        ("a.txt", "## Week 1\nOwl, Bat\n\n## Week 2\nJam, Egg\n", (None, None)),
        ("a.txt", "category,word\nPlants,Ant\nPlants,Plan\nPlants,Plant\n", ("Plants", "Plants")),
        ("a.txt", "word,hint\nOwl,night\nBat,night\nMoon,night\n", ("night", None)),
        ("a.txt", "word,hint\nOwl,wise owl\nBat,a bat\nMoon,full moon\n", (None, None)),
        ("a.txt", "word,meaning\nowl,Eule\nbat,Fledermaus\nmoon,Mond\n", (None, None)),
    ],
)
def test_an_own_list_gives_its_hint_or_its_category_or_nothing(room, name, text, expected):
    assert add_list(room.seat(3, preset="imposter"), name, text)["pairs"]
    assert deal(room)[1:] == expected
