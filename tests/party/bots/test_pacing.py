"""When computer players act, and that one person or two can play on with them from their phones."""

from itertools import pairwise

import pytest
from msgspec.structs import replace

from spyhost.game.actions import Move
from spyhost.party.bots import strategy
from spyhost.wire import requests as r
from tests.party.bots.tables import play_along, play_to_the_end, play_until, with_computers
from tests.party.helpers import column, wait
from tests.support.direct import DirectRoom, DirectServer


def scripted(view, seat, *_):
    """It points, gives a reason and calls the vote, and answers whoever asks it to explain."""
    me = next(each for each in view.players if each.id == seat.id)
    own = [each.line for each in view.remarks if each.player == seat.id]
    if not (view.pointing or {}).get(seat.id):
        return r.Point(step=view.step, target=seat.targets[0])
    if not own:
        return r.Say(step=view.step, line="too_vague")
    if "not_me" not in own and any(each.target == seat.id for each in view.remarks):
        return r.Say(step=view.step, line="not_me")
    return None if me.calls_vote else r.CallVote(step=view.step)


@pytest.fixture
def talking(room, monkeypatch):
    play_until(with_computers(room.seat(2), 4).deal(), "discussion")
    monkeypatch.setattr(strategy, "move", scripted)
    return room


def test_they_talk_in_turn_and_their_calls_do_not_hurry_a_person(talking):
    said_at = {}
    for _ in range(200):
        talking.server.skip(0.2)
        said_at.setdefault(len(talking.view.get("remarks", ())), talking.server.now)
    assert list(said_at) == [0, 1, 2, 3, 4]
    assert min(later - earlier for earlier, later in pairwise(said_at.values())) > 2.5
    view = talking.view
    assert (len(view["pointing"]), column(view, "calls_vote")) == (4, [None] * 2 + [True] * 4)
    for phone in talking.phones:
        assert (talking.view["awaits"], talking.view["needed"]) == ("discussion", 2)
        phone.move("call_vote")
    assert talking.view["awaits"] == "ballots"


@pytest.mark.parametrize("accused", ["p3", "p4", "p5", "p6"])
def test_one_who_is_accused_answers_after_a_moment(talking, accused):
    wait(talking, 50)
    talking.phones[0].move("say", line="explain", target=accused)
    assert wait(talking, 1)["remarks"][-1]["player"] == "p1"
    assert wait(talking, 2)["remarks"][-1]["player"] == accused


def test_a_line_that_the_host_strikes_is_not_said_again(room):
    play_until(with_computers(room.seat(2), 4).deal(), "discussion")
    struck = wait(room, 50)["remarks"][0]
    room.host.do("strike_remark", player=struck["player"], text=struck["text"])
    left = room.view["remarks"]
    again = wait(room, 30)["remarks"][len(left) :]
    assert struck["player"] not in [each["player"] for each in again]
    assert column(room.view, "calls_vote")[2:] == [True] * 4


def test_they_are_silent_in_an_intermission_and_go_on_after_it(talking):
    talking.host.do("pause", paused=True)
    assert "pointing" not in wait(talking, 20)
    talking.host.do("pause", paused=False)
    assert len(wait(talking, 1)["pointing"]) == 1


def test_with_no_person_still_in_they_open_the_vote_themselves(room, monkeypatch):
    with_computers(room.seat(1, spies=1), 7).deal()
    while room.server.table.play.game.cast.roles["p1"] == "spy":
        room.deal()
    room.advance_to("vote")
    with room.server.party.locked():
        room.server.table.apply(Move("vote", "p2", "p1"))
    room.host.move("next")
    play_until(room, "discussion")
    monkeypatch.setattr(strategy, "move", scripted)
    play_until(room, "ballots", skip={"move_on"})
    assert room.view["round"] == 2


def test_their_pauses_are_the_same_whoever_has_which_role():
    def times(turn):
        room = with_computers(DirectRoom(DirectServer(3, preset="undercover")), 5).deal()
        room.server.skip(0)
        play, spoke_at = room.server.table.play, {}
        cast = play.game.cast
        roles = [*cast.roles.values()] * 2
        swapped = replace(cast, roles=dict(zip(cast.roles, roles[turn:], strict=False)))
        play.game = replace(play.game, cast=swapped)
        room.advance_to("clues")
        while room.view["awaits"] == "clue":
            room.server.skip(0.2)
            spoke_at.setdefault(len(room.view.get("board", ())), room.server.now)
        return spoke_at

    assert times(0) == times(1) == times(2)


@pytest.mark.parametrize(
    ("people", "settings"),
    [
        (1, {}),
        (2, {"preset": "imposter", "clue_style": "together", "match": 2}),
        (1, {"preset": "undercover", "twists": ["ghosts", "avenger", "judge"], "autoplay": True}),
    ],
)
def test_one_person_or_two_play_game_after_game_from_their_phones(room, people, settings):
    with_computers(room.seat(people, **settings), 4).deal()
    first = play_to_the_end(room)["game"]
    if settings.get("autoplay"):
        room.phones[0].move("deal")
    while room.view["game"] == first:
        play_along(room)
    assert play_to_the_end(room)["winner"]
