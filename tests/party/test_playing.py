from itertools import product

import pytest

from tests.game.games import LEGAL_SETUPS
from tests.party.helpers import column, controls, listed, refused, start, win, words_on
from tests.support.room import NAMES


def test_civilians_win_by_voting_out_the_spy(room):
    room.seat(5).deal()
    [spy] = room.with_role("spy")

    room.vote_out(spy)
    assert room.view["result"]["outs"][0] == spy

    room.host.move("next")
    assert (room.view["phase"], room.view["winner"]) == ("over", "civilians")


def voted_out(player, votes):
    outs = {"outs": [player]}
    return {"kind": "voted_out", "round": 1, "votes": votes, "tied": [], **outs}


def play_by_hands_to(side, room):
    host, roles = room.host, room.server.table.play.game.cast.roles
    while not (view := host.view)["winner"]:
        if view["phase"] != "vote":
            host.do("next", step=view["step"])
            continue
        rivals = [p for p in view["candidates"] if (roles[p] == "civilian") == (side == "spies")]
        host.do("hands", step=view["step"], targets=rivals[:1])
    assert view["winner"] == side


@pytest.mark.parametrize("players", range(3, 13))
def test_every_legal_setup_is_played_to_a_winner_and_every_other_is_refused(room, players):
    host = room.host
    host.do("one_phone", names=NAMES[:players])
    room.join("Ana")
    legal = {(setup.spies, setup.white) for setup in LEGAL_SETUPS if setup.players == players}
    for spies, white in product(range(players + 1), (False, True)):
        room.server.skip(2)
        host.do("settings", spies=spies, white=white)
        assert ("problem" in host.view) == ((spies, white) not in legal)
        if "problem" in host.view:
            assert refused(host, "deal") == "bad_setup"
            continue
        host.move("deal")
        play_by_hands_to("spies" if 3 * spies >= players else "civilians", room)  # the shorter way
        roles = column(host.view, "role")
        assert (len(roles), roles.count("spy"), roles.count("white")) == (players, spies, white)


def test_the_lobby_says_what_would_be_dealt_or_why_nothing_can(room):
    assert room.seat(2).view["problem"] == "too_few"
    assert refused(room.host, "deal") == "bad_setup"
    assert room.seat(3).view["one_wrong_vote_loses"]
    assert room.seat(6, preset="undercover").view["setup"] == {"spies": 2, "white": True}
    assert room.seat(6, spies=0).view["setup"] == {"spies": 0, "white": True}
    assert room.seat(6, spies=None, white=False).view["setup"] == {"spies": 2, "white": False}
    assert "one_wrong_vote_loses" not in room.view


def test_settings_changed_in_a_game_wait_for_the_next_deal(room):
    view = room.seat(5).deal().seat(5, white=True, voting="hands").view
    assert (view["setup"]["white"], view["voting"]) == (False, "secret")
    view = room.deal().view
    assert (view["setup"]["white"], view["voting"]) == (True, "hands")


def test_the_last_ready_starts_the_clues(room):
    ana, bo, cy = room.seat(3).deal().phones
    ana.move("ready")
    cy.move("ready")
    assert column(room.view, "ready") == [True, False, True]
    bo.move("ready")
    assert room.view["phase"] == "clues"
    assert refused(bo, "ready") == "not_now"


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


@pytest.fixture
def white(room):
    """The phone of Mister White, who has been voted out and may guess."""
    [white] = room.seat(5, preset="undercover").deal().with_role("white")
    return room.vote_out(white).advance_to("guess").phone(white)


def test_mister_white_wins_alone_with_the_civilians_word(room, white):
    word = room.phone(room.with_role("civilian")[0]).seat["word"]
    white.move("guess", text=f" {word.upper()} ")
    assert (room.view["winner"], room.view["history"][-1]["guess"]) == ("white", word.upper())
    assert {p["id"]: p["score"] for p in room.view["players"] if "score" in p} == {white.id: 6}


def test_a_wrong_guess_is_shown_to_all_and_play_goes_on(room, white):
    white.move("guess", text="Not it")
    assert (room.view["phase"], room.view["result"]["guess"]) == ("reveal", "Not it")
    assert room.advance_to("clues").view["round"] == 2


def test_a_guess_comes_from_mister_white_and_is_1_to_60_plain_characters(room, white):
    other = room.phone(room.with_role("spy")[0])
    assert refused(other, "guess", text="Tea") == "not_allowed"
    for text in ("", "  ", "x" * 61, "a\nb", "\u202eaet"):
        assert refused(white, "guess", text=text) == "bad_message"
    white.move("guess", text="x" * 60)


def test_the_end_shows_every_word_and_role_and_the_game_round_by_round(room):
    spy = win(room.seat(5), "spies")
    view = start(room, "watch", table=room.server.code).view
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
    before = room.phones[0].sync()
    assert refused(room.host, "deal") == "bad_setup"
    assert room.phones[0].sync() == before
    assert controls(room.host)["settings"]["themes"] == []
