import pytest

from tests.party.helpers import controls, refused, wait, win


def leave_the_room(room):
    for phone in room.phones:
        phone.close()


@pytest.mark.parametrize("style", ["spoken", "typed", "together"])
def test_a_game_reaches_its_end_though_players_do_nothing_but_look_and_vote(room, style):
    room.seat(5, preset="undercover", clue_style=style, autoplay=True).deal()
    white, spy = room.with_role("white") + room.with_role("spy")
    voters, seen = room.with_role("civilian")[:2], set()
    for player in (white, *voters):
        room.phone(player).move("ready")
    while not room.view["winner"]:
        seen.add(room.view["awaits"])
        if room.view["awaits"] == "ballots" and white in room.view["candidates"]:
            room.vote({white: spy} | dict.fromkeys(voters, white))
        elif room.view["awaits"] == "ballots":
            room.vote(dict.fromkeys(voters, spy))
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
    room.introduce("resume", token=room.phones[0].token)
    assert wait(room, 40)["speaker"] == before["order"][1]


def test_talk_goes_on_while_the_phones_are_locked_and_the_vote_waits_for_them(room):
    room.seat(3, autoplay=True).deal().advance_to("clues")
    leave_the_room(room)
    view = wait(room, 400)
    assert (view["round"], view["awaits"], view["timer"]["left"]) == (1, "ballots", 45)


def test_after_a_vote_without_a_ballot_the_next_waits_for_its_first(room):
    room.seat(3, autoplay=True).deal().advance_to("reveal").advance_to("vote")
    assert wait(room, 100)["timer"]["held"]
    room.vote({"p1": "p2"})
    assert wait(room, 45)["result"]["outs"] == ["p2"]


def test_under_autoplay_any_player_starts_the_next_game(room):
    ana, bo, _ = room.seat(3).phones
    win(room, "spies")
    assert refused(ana, "deal") == "not_allowed"
    room.host.do("settings", autoplay=True)
    step = bo.view["step"]
    assert bo.seat["can"] == ["deal"]
    ana.move("deal")
    assert (bo.refusal("deal", step=step), refused(bo, "deal")) == ("stale", "not_allowed")
    assert (room.view["game"], room.view["phase"]) == (2, "words")


def test_under_autoplay_a_show_of_hands_needs_a_phone_with_the_controls(room):
    room.seat(3, voting="hands", autoplay=True)
    assert (room.view["voting"], controls(room.host)["settings"]["voting"]) == ("secret", "hands")
    room.host.do("promote", player="p1")
    view = wait(room.deal(), 900)
    assert (view["round"], view["awaits"], view["timer"]["held"]) == (2, "hands", True)
    room.host.do("promote", player=None)
    assert room.view["awaits"] == "ballots"
    assert room.vote_out("p2").view["result"]["outs"] == ["p2"]
