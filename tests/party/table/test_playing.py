"""A game as its players and its host see it. `tests/game` has the rules."""

import pytest

from tests.party.helpers import column, controls, listed, refused, win, words_on


def test_a_whole_game_is_played_over_real_sockets(socket_room):
    [spy] = socket_room.seat(5).deal().with_role("spy")
    assert socket_room.vote_out(spy).view["result"]["outs"] == [spy]
    assert socket_room.advance_to("over").view["winner"] == "civilians"


def voted_out(player, votes):
    return {"kind": "voted_out", "round": 1, "votes": votes, "tied": [], "outs": [player]}


def test_a_speaker_ends_their_own_turn_and_only_the_host_opens_the_vote(room):
    order = room.seat(3).deal().advance_to("clues").view["order"]
    for speaker in order:
        other = room.phone(next(player for player in order if player != speaker))
        assert refused(other, "next") == "not_allowed"
        room.phone(speaker).move("next")
    assert (room.view["phase"], room.view["speaker"]) == ("clues", None)
    assert {refused(phone, "next") for phone in room.phones} == {"not_allowed"}


def test_screens_show_who_has_voted_and_then_only_the_totals(room):
    ana, *_ = room.seat(3).deal().advance_to("vote").phones
    assert refused(ana, "vote", target="p1") == refused(ana, "vote", target="p9") == "bad_target"
    ana.move("vote", target="p2")
    ana.move("vote", target="p3")
    assert (ana.seat["vote"], column(room.view, "voted")) == ("p3", [True, False, False])
    room.host.move("next")
    assert room.view["result"] == voted_out("p3", {"p3": 1})
    assert [bool(role) for role in column(room.view, "role")] == [False, False, True]
    assert column(room.view, "word") == [None] * 3


def test_a_tie_leads_to_a_runoff_and_a_second_tie_to_a_new_round(room):
    ballots = {"p1": "p2", "p2": "p1", "p3": "p1", "p4": "p2"}
    room.seat(4).deal().advance_to("vote").vote(ballots)
    tied = room.view["result"]["tied"]
    view = room.advance_to("clues").view
    assert (view["runoff"], view["order"], view["candidates"]) == (True, tied, ["p1", "p2"])
    room.advance_to("vote").vote(ballots)
    assert room.view["result"]["kind"] == "second_tie"
    view = room.advance_to("clues").view
    assert (view["round"], len(view["order"]), "runoff" in view) == (2, 4, False)


def test_by_hands_the_host_says_who_is_out_and_nobody_has_a_ballot(room):
    room.seat(4, voting="hands").deal().advance_to("vote")
    assert refused(room.phones[0], "vote", target="p2") == "not_now"
    assert refused(room.host, "hands", targets=["p9"]) == "bad_target"
    room.host.move("hands", targets=["p2"])
    assert room.view["result"] == voted_out("p2", {})


def test_the_end_shows_every_word_and_role_and_the_game_round_by_round(room):
    spy = win(room.seat(5), "spies")
    view = room.introduce("watch", table=room.server.code).view
    assert column(view, "word") == [phone.seat["word"] for phone in room.phones]
    assert all(player["word"] == view["words"][player["role"]] for player in view["players"])
    assert listed(view, spy)["role"] == "spy"
    assert ([result["round"] for result in view["history"]], len(view["clues"])) == ([1, 2, 3], 3)


def test_after_a_game_the_host_deals_again_or_returns_to_the_lobby(room):
    win(room.seat(3), "civilians")
    view = room.deal().view
    assert (view["game"], view["round"], view["winner"]) == (2, 0, None)
    assert (column(view, "status"), column(view, "role")) == (["in"] * 3, [None] * 3)
    win(room, "spies")
    room.host.move("next")
    assert (room.view["phase"], words_on(room.phones)) == ("lobby", {None})
    assert refused(room.host, "next") == refused(room.host, "abandon") == "not_now"


@pytest.mark.parametrize("kind", ["deal", "abandon"])
def test_new_words_and_abandoning_end_a_game_unscored(room, kind):
    [spy] = room.seat(3).deal().with_role("spy")
    old_words = words_on(room.phones)
    room.vote_out(spy).host.move(kind)
    assert room.view["phase"] == {"deal": "words", "abandon": "lobby"}[kind]
    assert words_on(room.phones) != old_words
    assert column(room.view, "score") == column(room.view, "role") == [None] * 3
    assert "evening" not in room.view


def test_refused_new_words_leave_the_game_as_it_was(room):
    room.seat(3).deal().host.do("settings", themes=[])
    before = room.phones[0].view
    assert refused(room.host, "deal") == "bad_setup"
    assert room.phones[0].view == before
    room.host.move("abandon")
    assert room.view["problem"] == "no_themes"


def test_every_page_gets_the_same_time_for_a_discussion(room):
    room.seat(3).deal()
    while room.view["awaits"] != "discussion":
        room.host.move("next")
    room.server.skip(7)
    assert room.join("Late").view["shown_for"] == 7


def new_words_are_asked(room):
    return room.view["you"]["controls"].get("new_words_asked", False)


def test_the_host_hears_of_a_request_for_new_words_from_the_first_clue_to_the_next_deal(room):
    first, *others = room.seat(4).deal().phones
    for _ in range(2):
        first.move("ask_for_new_words")
    for phone in others:
        assert not new_words_are_asked(room)
        phone.move("ready")
    assert new_words_are_asked(room)
    assert not new_words_are_asked(room.deal().advance_to("clues"))
    assert first.refusal("ask_for_new_words", step=first.view["step"]) == "not_now"
    assert not new_words_are_asked(room)


def test_a_request_for_new_words_and_a_first_look_outlast_a_leaver(room):
    room.seat(6).deal()
    asker, leaver, *_ = map(room.phone, room.with_role("civilian"))
    asker.move("ask_for_new_words")
    leaver.do("leave")
    room.host.move("next")
    assert (room.view["phase"], len(room.view["awaited"])) == ("words", 4)
    assert listed(room.view, asker.id)["ready"]
    assert "new_words_asked" not in controls(room.host)
    for player in room.view["awaited"]:
        room.phone(player).move("ready")
    assert (room.view["phase"], controls(room.host)["new_words_asked"]) == ("clues", True)
