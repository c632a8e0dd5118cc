"""A computer player takes over the seat of somebody who has gone home."""

import pytest

from spyhost.words import bank, meaning
from tests.party.bots.tables import play_to_the_end, play_until
from tests.party.collection.offers import offer
from tests.party.evening.restarts import restarted
from tests.party.helpers import column, controls, farewell, listed, scores, upload, win
from tests.support.direct import DirectRoom, DirectServer


def is_offered(room):
    return "hand_over" in controls(room.host)["can"]


def hand_over(room, player):
    """Returns the phone that it was on."""
    phone = room.phone(player)
    room.host.do("hand_over", player=player)
    room.phones.remove(phone)
    return phone


@pytest.mark.parametrize("match", [0, 2])
def test_the_game_goes_on_and_earns_the_person_nothing(room, match):
    spy = win(room.seat(4, clue_style="typed", match=match), "spies")
    name, before = listed(room.view, spy)["name"], scores(room.view)
    phone = hand_over(room.deal(), spy)
    assert (farewell(phone), phone.view["you"]["seats"]) == ("handed_over", [])
    assert room.view["notices"] == [
        {"number": 1, "kind": "handed_over", "player": spy, "name": name}
    ]
    seat = listed(play_to_the_end(room), spy)
    assert (seat["name"], seat["stand_in"]) == ("Pixel", True)
    assert seat.get("score", 0) == seat.get("gained", 0)
    assert name not in [each.name for each in room.server.party.club.tonight[-1].players]
    room.join(name)
    assert scores(room.view)[name] == before[name] > 0
    assert scores(restarted(room).view)[name] == before[name]


@pytest.mark.parametrize("own_theme", [False, True])
def test_whether_it_is_offered_never_depends_on_the_word(own_theme):
    """In French they have clues for only some of the bank, and for one pair of the list."""
    offers, words = set(), set()
    for seed in range(8):
        room = DirectRoom(DirectServer(seed, language="fr", clue_style="typed")).seat(3)
        if own_theme:
            upload(room.server, "ours", ("Chat", "Chien"), ("Qwxz", "Zzyq"))
        words.add(room.deal().phones[0].seat["word"])
        offers.add((is_offered(room), room.host.refusal("hand_over", player="p1")))
    assert len(words) > 2
    assert offers == {(False, "not_now") if own_theme else (True, None)}


def test_it_is_not_offered_with_spoken_clues_or_guests_words_or_between_games(room):
    assert not is_offered(room.seat(4).deal())
    room.host.do("settings", clue_style="together")
    assert not is_offered(room)
    assert is_offered(room.deal())
    room.host.move("abandon")
    assert not is_offered(room)
    room.host.do("settings", guest_words=True)
    offer(room.phones[0])
    assert not is_offered(room.deal())


def test_only_a_persons_seat_in_this_game_can_be_handed_over(room):
    late = room.seat(4, clue_style="typed").deal().join("Late")
    hand_over(room, "p1")
    for player in ("p1", late.id, "p99"):
        assert room.host.refusal("hand_over", player=player) == "bad_target"


def test_a_friend_keeps_the_shared_phone_with_its_controls_and_hands_become_ballots(room):
    ana = room.seat(3, clue_style="typed", voting="hands").phones[0]
    ana.do("add_seat", name="Friend")
    room.host.do("promote", player="p1")
    room.deal().advance_to("vote")
    ana.do("hand_over", player="p1")
    assert [seat["id"] for seat in ana.view["you"]["seats"]] == ["p4"]
    assert (room.view["promoted"], room.view["awaits"]) == ("p4", "ballots")
    assert column(room.view, "stand_in") == [True, None, None, None]


def test_with_a_word_that_it_does_not_know_it_plays_on(room, monkeypatch):
    monkeypatch.setattr(meaning.load("en"), "knows", lambda _: False)
    hand_over(room.seat(4, clue_style="typed").deal(), "p1")
    board = play_until(room, "discussion").view["board"]
    assert len(board) == 4 and "…" not in [clue["text"] for clue in board]
    assert play_to_the_end(room)["winner"]


@pytest.mark.slow
@pytest.mark.parametrize("language", bank.languages())
def test_it_has_a_clue_for_whatever_the_bank_deals(language):
    for seed in range(15):
        room = DirectRoom(DirectServer(seed, language=language, clue_style="typed")).seat(3)
        hand_over(room.deal(), "p1")
        board = play_until(room, "discussion").view["board"]
        assert {clue["text"] for clue in board}.isdisjoint("…")
