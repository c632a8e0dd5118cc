from tests.party.helpers import wait


def test_timers_are_off_by_default(room):
    before = room.seat(3).deal().advance_to("clues").view
    assert "timer" not in before
    after = wait(room, 600)
    # The table is only offered to go on without the speaker.
    assert after == {**before, "version": after["version"], "needed": 2}


def test_each_speaker_gets_the_full_time_and_the_vote_still_waits_for_the_host(room):
    view = room.seat(3, clue_seconds=10).deal().advance_to("clues").view
    assert view["timer"] == {"seconds": 10, "left": 10, "paused": False}
    assert wait(room, 9)["speaker"] == view["order"][0]
    room.host.move("next")
    assert wait(room, 9)["speaker"] == view["order"][1]
    assert wait(room, 1)["speaker"] == view["order"][2]
    view = wait(room, 100)
    assert (view["phase"], view["speaker"], "timer" in view) == ("clues", None, False)


def test_the_vote_timer_closes_the_vote_with_the_ballots_so_far(room):
    room.seat(4, vote_seconds=10).deal().advance_to("vote")
    wait(room, 6)
    room.vote({"p1": "p2"})
    assert room.view["timer"]["left"] == 4
    assert wait(room, 4)["result"]["outs"][0] == "p2"
    assert wait(room, 100)["phase"] == "reveal"


def test_the_discussion_timer_opens_the_vote(room):
    room.seat(3, talk_seconds=30, clue_seconds=1).deal().advance_to("clues")
    assert wait(room, 3)["timer"]["seconds"] == 30
    assert (wait(room, 29)["awaits"], wait(room, 1)["awaits"]) == ("discussion", "ballots")


def test_a_show_of_hands_has_no_timer(room):
    room.seat(3, vote_seconds=5, voting="hands").deal()
    assert "timer" not in room.advance_to("vote").view


def test_a_pause_holds_the_timer_until_it_is_restarted(room):
    room.seat(3, vote_seconds=10).deal().advance_to("vote")
    wait(room, 3)
    room.host.do("pause", paused=True)
    assert wait(room, 100)["timer"] == {"seconds": 10, "left": 7, "paused": True}
    room.host.do("pause", paused=False)
    assert (wait(room, 6)["phase"], wait(room, 1)["phase"]) == ("vote", "reveal")


def test_a_pause_lasts_from_speaker_to_speaker_but_not_into_the_next_game(room):
    room.seat(3, clue_seconds=10).deal().advance_to("clues").host.do("pause", paused=True)
    room.host.move("next")
    assert room.view["timer"]["paused"]
    assert not room.deal().advance_to("clues").view["timer"]["paused"]


def test_a_jump_of_the_clock_takes_no_time_off_a_timer(room):
    room.seat(3, vote_seconds=10).deal().advance_to("vote").server.skip(3600)
    assert (wait(room, 9)["phase"], wait(room, 1)["phase"]) == ("vote", "reveal")


def test_a_new_timer_setting_applies_from_the_next_clue(room):
    room.seat(3).deal().advance_to("clues").host.do("settings", clue_seconds=20)
    assert "timer" not in room.view
    room.host.move("next")
    assert room.view["timer"]["seconds"] == 20
    room.host.move("abandon")
    assert "timer" not in wait(room, 30)


def test_an_intermission_needs_no_timer_and_ends_with_a_deal(room):
    room.seat(3).host.do("pause", paused=True)
    assert room.phones[0].sync()["intermission"]
    assert {"paused", "intermission"}.isdisjoint(room.deal().view)


def test_only_the_hosts_move_ends_an_intermission_and_the_timers_stay_paused(room):
    view = room.seat(3, clue_seconds=10).deal().advance_to("clues").view
    room.host.do("pause", paused=True)
    room.phone(view["speaker"]).move("next")  # as one that was already on its way
    assert room.view["intermission"]
    room.host.move("next")
    assert "intermission" not in room.view
    assert wait(room, 100)["timer"] == {"seconds": 10, "left": 10, "paused": True}
