"""Hunches and reactions."""

import pytest

from spyhost.party.talk.offers import PLAYED_OUT_SECONDS
from tests.party.helpers import wait
from tests.party.talk.discussions import discussing, play_out, send, who_can


def test_the_last_hunch_of_each_is_shown_at_the_end_and_never_awaited(room):
    [spy] = room.seat(7, spies=1).deal().with_role("spy")
    first, second, other, *_ = room.with_role("civilian")
    room.vote_out(first).advance_to("vote")
    send(room, first, "hunch", target=other)
    room.vote_out(second).advance_to("vote")
    assert who_can(room, "hunch") == {first, second}
    assert {first, second}.isdisjoint(room.view["awaited"])
    send(room, first, "hunch", target=spy)
    assert "hunches" not in room.vote_out(spy).view
    assert room.advance_to("over").view["hunches"] == {first: spy}
    assert "hunches" not in room.deal().view


def test_before_a_show_of_hands_a_hunch_is_given_in_the_discussion_and_scores_nothing(room):
    [spy] = room.seat(5, voting="hands", match=2).deal().with_role("spy")
    out = room.with_role("civilian")[0]
    room.advance_to("vote").host.move("hands", targets=[out])
    assert send(discussing(room), out, "hunch", target=spy) is None
    assert who_can(room.advance_to("vote"), "hunch") == {out}
    assert room.phone(out).seat["hunch"] == spy
    room.host.move("hands", targets=[spy])
    view = room.advance_to("over").view
    assert view["hunches"] == {out: spy}
    assert {each["gained"] for each in view["players"] if each["id"] != spy} == {2}


def test_those_who_are_out_react_once_the_verdict_has_been_stamped(room):
    out, other, *_ = room.seat(6).deal().with_role("civilian")
    step = room.vote_out(out).view["step"]
    wait(room, PLAYED_OUT_SECONDS - 1)
    assert send(room, out, "react", reaction="shock") == "not_now"
    wait(room, 1)
    assert send(room, other, "react", reaction="shock") == "not_allowed"
    assert send(room, out, "react", reaction="it was Bo") == "bad_message"
    for reaction in ("shock", "clap"):
        send(room, out, "react", reaction=reaction)
    assert (room.view["reactions"], room.view["step"]) == ({out: "clap"}, step)
    assert "reactions" not in play_out(discussing(room)).view
    assert who_can(room, "react") == set()
    [spy] = room.with_role("spy")
    assert who_can(play_out(room.vote_out(spy).advance_to("over")), "react") == {out, spy}


def test_nobody_reacts_while_a_guess_is_owed(room):
    [white] = room.seat(7, preset="undercover").deal().with_role("white")
    assert who_can(play_out(room.vote_out(white)), "react") == set()
    assert who_can(play_out(room.advance_to("guess")), "react") == set()
    send(room, white, "guess", text="Qzxv")
    assert who_can(room, "react") == set()
    assert who_can(play_out(room), "react") == {white}


def test_nobody_reacts_while_the_judge_is_to_choose(room):
    judge = room.seat(8, twists=["judge"]).deal().view["judge"]
    out, one, other, *_ = (each for each in room.with_role("civilian") if each != judge)
    room.vote_out(out).advance_to("vote").vote({one: other, other: one})
    assert play_out(room.advance_to("reveal")).view["choice"] == "judge"
    assert who_can(room, "react") == set()


@pytest.mark.parametrize("is_the_avenger", [False, True])
def test_reactions_do_not_tell_whether_the_avenger_has_gone_out(room, is_the_avenger):
    room.seat(12, twists=["avenger"]).deal()
    out = next(
        phone.id for phone in room.phones if phone.seat.get("avenger", False) == is_the_avenger
    )
    assert who_can(play_out(room.vote_out(out)), "react") == set()
    if is_the_avenger:
        victim = room.advance_to("choice").with_role("civilian")[0]
        send(room, out, "choose", target=victim)
        assert who_can(play_out(room), "react") == {out, victim}
