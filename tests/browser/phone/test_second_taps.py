"""No second tap lands on a button that has changed its meaning."""

import pytest
from playwright.sync_api import expect

from tests.browser.phone.double_tapping import DoubleTappingTable
from tests.browser.phone.planned_game import RIGHT_GUESS, SPY_CAUGHT, TIE, WRONG_GUESS, PlannedGame
from tests.browser.support.connection import is_answered
from tests.browser.support.people import box_of
from tests.browser.support.shared_phone import sits_down
from tests.pages.support.table import ballots, script_seat

OWN = [["Ana"], ["Bo"], ["Cy"], ["Di"]]
SHARED = [["Ana", "Bo"], ["Cy", "Di"], ["Eli"]]
SINGLE = [["Ana", "Bo", "Cy", "Di", "Eli"]]
# The phones, where the controls are, how the table votes, what happens, and who wins.
GAMES = {
    "own phones": (OWN, "phone", "secret", [WRONG_GUESS, SPY_CAUGHT], "civilians"),
    "shared phones": (SHARED, "screen", "secret", [TIE, RIGHT_GUESS], "white"),
    "a single phone": (SINGLE, "phone", "hands", [TIE, WRONG_GUESS, SPY_CAUGHT], "civilians"),
    "hands on the big screen": (SHARED, "screen", "hands", [SPY_CAUGHT, RIGHT_GUESS], "white"),
}


def test_the_hosts_move_is_far_from_a_players_own_and_a_second_tap_misses_it(devices, room, url):
    zed = sits_down(devices, url)
    room.host.do("promote", player=script_seat(room, zed).id)
    room.seat(8).deal()
    zed.tap("Show my word")
    own = box_of(zed.button("Got it"))
    zed.tap("Got it")
    hosts = box_of(zed.button("Start the clues"))
    assert hosts["y"] + hosts["height"] < own["y"] - 200

    room.advance_to("vote")
    zed.tap("Bo")
    zed.tap_twice("Vote for Bo", 400, lambda: zed.sees("You voted for Bo"))
    is_answered(zed)
    assert ballots(room) == {"Zed": "Bo"}
    expect(zed.page.locator("dialog")).to_have_count(0)
    zed.tap("Close the vote")
    zed.sees("Bo, Cy, Di, Eli, Fay, Gus, and Hal have not voted")


def test_a_second_tap_on_the_last_continue_keeps_the_result(devices, room, url):
    phone = sits_down(devices, url)
    script_seat(room, phone)
    room.host.do("one_phone", names=["Zed", "Yan", "Xi", "Wu"])
    room.deal().advance_to("vote").host.move("hands", targets=room.with_role("spy"))
    phone.sees(" is out")
    phone.tap_twice("Continue", 400, lambda: phone.sees("The words were…"))
    is_answered(phone)
    assert (room.view["phase"], room.view["game"]) == ("over", 1)


@pytest.mark.parametrize(
    "name",
    [
        "shared phones",
        "a single phone",
        pytest.param("own phones", marks=pytest.mark.slow),
        pytest.param("hands on the big screen", marks=pytest.mark.slow),
    ],
)
def test_a_game_with_every_press_made_twice_on_a_failing_network(server, offline_devices, name):
    *plan, winner = GAMES[name]
    with DoubleTappingTable(server, offline_devices, seed=name) as table:
        assert PlannedGame(table, *plan).play() == winner
        assert table.cuts >= 3


def test_without_the_tap_guard_a_repeat_does_change_the_game(server, offline_devices):
    with (
        DoubleTappingTable(server, offline_devices, seed="own phones", is_guarded=False) as table,
        pytest.raises(AssertionError, match=r"not what was meant after .* twice"),
    ):
        PlannedGame(table, *GAMES["own phones"][:-1]).play()
