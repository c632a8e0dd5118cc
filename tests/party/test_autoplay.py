import pytest

from tests.party.helpers import start, wait
from tests.support.waiting import wait_until


def leave_the_room(room):
    for phone in room.phones:
        phone.close()
    wait_until(lambda: not any(player["online"] for player in room.view["players"]))


@pytest.mark.parametrize("style", ["spoken", "typed", "together"])
def test_a_game_reaches_its_end_though_players_do_nothing_but_vote(room, style):
    room.seat(5, preset="undercover", clue_style=style, autoplay=True).deal()
    white, spy = room.with_role("white") + room.with_role("spy")
    voter, seen = room.with_role("civilian")[0], set()
    while not room.view["winner"]:
        seen.add(room.view["awaits"])
        if room.view["awaits"] == "ballots":
            room.vote({voter: white if white in room.view["candidates"] else spy})
        wait(room, room.view["timer"]["seconds"])
    assert seen >= {"ready", "clue", "discussion", "ballots", "reveal", "guess"}
    assert (wait(room, 100)["winner"], "timer" in room.view) == ("civilians", False)


def test_the_hosts_timers_come_first_and_a_shared_phone_gets_time_to_go_round(room):
    room.seat(2, autoplay=True, clue_seconds=7).phones[0].do("add_seat", name="Zed")
    assert room.deal().view["timer"]["seconds"] == 60
    assert room.advance_to("clues").view["timer"]["seconds"] == 7


def test_switching_it_on_or_off_acts_on_the_step_at_hand(room):
    room.seat(3).deal().advance_to("reveal").host.do("settings", autoplay=True)
    assert room.view["timer"]["seconds"] == 12
    room.host.do("settings", autoplay=False)
    assert wait(room, 100)["phase"] == "reveal"


def test_with_every_phone_gone_it_waits_for_the_first_to_return(room):
    room.seat(3, autoplay=True, clue_style="typed").deal().advance_to("clues")
    wait(room, 5)
    leave_the_room(room)
    before = room.view
    assert before["timer"] == {"seconds": 45, "left": 40, "paused": True, "held": True}
    assert wait(room, 300) == before
    start(room, "resume", token=room.phones[0].token)
    assert wait(room, 40)["speaker"] == before["order"][1]


def test_talk_goes_on_while_the_phones_are_locked_and_the_vote_waits_for_them(room):
    room.seat(3, autoplay=True).deal().advance_to("clues")
    leave_the_room(room)
    view = wait(room, 400)
    assert (view["round"], view["awaits"], view["timer"]["left"]) == (1, "ballots", 45)


@pytest.mark.parametrize("voting", ["secret", "hands"])
def test_phones_that_lie_on_the_table_do_not_keep_it_spinning(room, voting):
    room.seat(3, autoplay=True, voting=voting).deal()
    view = wait(room, 900)
    assert (view["round"], view["phase"], view["timer"]["held"]) == (2, "vote", True)


def test_the_first_ballot_sets_it_going_again(room):
    room.seat(4, autoplay=True).deal()
    wait(room, 900)
    room.vote({"p1": "p2"})
    assert wait(room, 45)["result"]["outs"][0] == "p2"
