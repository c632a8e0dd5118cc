import pytest

from spyhost.words import bank
from spyhost.words.reader import Options
from spyhost.words.reader.read import read_list
from tests.party.helpers import controls, post, refused, words_on
from tests.support.room import Room
from tests.support.servers import Command

VOCABULARY = b"atom\nred blood cell\nmagnet\n"


def offer(server, body, query=""):
    return post(server, f"/lists?table={server.code}&name=science.txt&mode=add{query}", body)


@pytest.mark.parametrize("players", [3, 20])
def test_one_has_no_word_and_all_are_shown_the_theme_whatever_else_is_set(room, players):
    view = room.seat(players, preset="imposter", spies=2, white=False, twists=["judge"]).deal().view
    [word] = words_on(room.phones) - {None}
    assert (len(room.with_role("white")), "twists" in view) == (1, False)
    assert word in [each.text for entry in bank.themes("en")[view["theme"]] for each in entry.words]
    assert "theme" not in room.seat(players, preset="classic", spies=None).deal().view


def test_single_words_are_refused_for_another_preset_with_their_count_and_played_by_imposter(room):
    refusal = offer(room.seat(3).server, VOCABULARY)
    assert (refusal["cause"]["code"], refusal["single_words"]) == ("no_pairs", 3)
    room.host.do("settings", preset="imposter")
    assert offer(room.server, VOCABULARY)["singles"]
    dealt = [words_on(room.deal().phones) - {None} for _ in range(3)]
    assert set().union(*dealt) == {"atom", "red blood cell", "magnet"}
    assert room.view["theme"] == "science"

    [imposter] = room.with_role("white")
    room.vote_out(imposter).advance_to("guess").phone(imposter).move(
        "guess", text=f"the {min(dealt[-1])}s"
    )
    assert room.view["winner"] == "white"
    room.host.do("settings", preset="classic")
    assert (room.view["problem"], refused(room.host, "deal")) == ("single_words", "bad_setup")


def test_beside_pairs_single_words_are_left_out_of_a_game_that_needs_two(room):
    offer(room.seat(3, preset="imposter").server, VOCABULARY)
    offer(room.server, b"Tea,Coffee\n")
    room.host.do("settings", preset="classic")
    assert {words_on(room.deal().phones) for _ in range(5)} == {frozenset({"Tea", "Coffee"})}


def test_names_that_look_like_pairs_are_dealt_whole(room):
    names = b"Harry Potter\nPeter Pan\nMary Poppins\n"
    assert offer(room.seat(3, preset="imposter").server, names)["readings"] == ["singles", "pairs"]
    assert " " in min(words_on(room.deal().phones) - {None})


def test_the_pairs_flag_takes_single_words(tmp_path):
    (tmp_path / "science.txt").write_bytes(VOCABULARY)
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
    assert [[word.text for word in entry.words] for entry in entries] == [
        ["Owl"],
        ["ice cream"],
        ["Jam"],
    ]
