"""The estimate of a game's length, as docs/hosting.md describes it."""

import pytest

from spyhost.game import length
from spyhost.game.settings import Settings
from spyhost.game.setup import Setup
from tests.party.evening.restarts import restarted


def quicker(room):
    ways = room.view["you"]["controls"].get("quicker", [])
    return {each["way"]: each["minutes"] for each in ways}


def win_after(room, seconds):
    [spy] = room.deal().with_role("spy")
    room.server.skip(seconds)
    room.vote_out(spy).advance_to("lobby")


def test_four_players_take_one_round_and_a_second_if_the_spy_is_missed():
    first, second = 4 * 8 + 50 + 20 + 12, 3 * 8 + 45 + 20 + 12
    missed = 0.65 * 3 / 4
    seconds = length.whole_game(Setup(4, 1, white=False), length.Timing.of(Settings(), 0))
    assert seconds == pytest.approx(25 + first + missed * second)


def test_it_follows_the_players_the_clues_and_the_pace(room):
    def minutes(**settings):
        return room.seat(12, **settings).view["minutes"]

    assert "minutes" not in room.seat(2).view
    few, spoken = room.seat(5).view["minutes"], minutes()
    assert few < spoken < minutes(clue_style="typed")
    together = minutes(clue_style="together")
    assert minutes(autoplay=True) < together < spoken
    assert minutes(talk_seconds=180) > spoken
    assert minutes(autoplay=False) == together


def test_a_crowd_is_offered_what_is_quicker_and_gets_what_was_promised(room):
    assert not quicker(room.seat(8))
    ways = quicker(room.seat(12))
    assert list(ways) == ["together", "imposter", "split"]
    assert room.seat(12, preset="imposter").view["minutes"] == ways["imposter"]
    room.seat(12, preset="classic", clue_style="together")
    assert (room.view["minutes"], "together" in quicker(room)) == (ways["together"], False)
    assert "split" not in quicker(room.seat(12, spies=4))
    room.seat(12, spies=None, clue_style="spoken").host.do("split_table", table=room.server.code)
    assert room.view["minutes"] == ways["split"]


def test_one_phone_for_all_is_offered_only_imposter(room):
    room.seat(1).host.do("one_phone", names=[f"P{number}" for number in range(12)])
    assert list(quicker(room)) == ["imposter"]


def test_slow_games_lengthen_it_up_to_four_times(room):
    def minutes():
        return room.view["minutes"]

    # Six players are expected to take 4.7 minutes. The ratios are then 2.5 and 4.
    assert room.seat(6).view["minutes"] == 5
    win_after(room, 3600)
    assert minutes() == 12
    win_after(room, 3600)
    assert minutes() == restarted(room).view["minutes"] == 19


def test_what_is_left_falls_through_a_round_and_when_a_spy_is_caught(room):
    spy, _ = room.seat(12).deal().with_role("spy")
    left = [room.view["minutes"], room.advance_to("vote").view["minutes"]]
    left.append(room.vote_out(spy).advance_to("clues").view["minutes"])
    assert left[0] > left[1] > left[2] > 0
