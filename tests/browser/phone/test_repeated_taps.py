"""Whole games in which every tap and key press is made twice, on a network that keeps failing."""

from contextlib import contextmanager

import pytest

from tests.browser.support.double_tapping import ClumsyTable
from tests.browser.support.planned_game import RIGHT_GUESS, SPY_CAUGHT, TIE, WRONG_GUESS, Plot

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


@contextmanager
def game(server, devices, name, *, rests=True):
    phones, controls, voting, rounds, _ = GAMES[name]
    with ClumsyTable(server, devices, seed=name, rests=rests) as table:
        yield Plot(table, phones, controls, voting, rounds)


@pytest.mark.parametrize("name", GAMES)
def test_no_repeat_changes_an_outcome_and_no_secret_strays(server, offline_devices, name):
    with game(server, offline_devices, name) as plot:
        assert plot.play() == GAMES[name][-1]
        assert plot.table.cuts >= 3


def test_without_the_rest_a_repeat_does_change_the_game(server, offline_devices):
    with (
        game(server, offline_devices, "own phones", rests=False) as plot,
        pytest.raises(AssertionError, match=r"not what was meant after .* twice"),
    ):
        plot.play()
