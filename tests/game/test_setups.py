from itertools import product
from random import Random

import pytest

from spyhost.game.actions import Next
from spyhost.game.refusal import Refused
from spyhost.game.setup import Setup, winner
from tests.game.games import LEGAL_SETUPS, dealt, name_of, phase_of, play, vote_out


def play_out(game, first_to_go):
    """Vote out players with these roles, in this order, until a side has won."""
    while not game.winner:
        roles = game.cast.roles
        game = vote_out(game, min(game.cast.still_in, key=lambda it: first_to_go.index(roles[it])))
        while phase_of(game) in ("reveal", "guess"):
            game = play(game, Next())
    return game


SOME_SETUPS = [
    each if each.players in (3, 4, 7, 13) else pytest.param(each, marks=pytest.mark.slow)
    for each in LEGAL_SETUPS
]


@pytest.mark.parametrize("setup", SOME_SETUPS, ids=name_of)
def test_every_side_of_a_legal_setup_can_win_and_none_has_won_at_the_deal(setup):
    game = dealt(setup, Random(1))
    roles = list(game.cast.roles.values())
    assert (roles.count("spy"), roles.count("white")) == (setup.spies, setup.white)
    assert winner(roles.count("civilian"), setup.spies, setup.white) is None

    assert play_out(game, ["spy", "white", "civilian"]).winner == "civilians"
    if setup.spies:
        assert play_out(game, ["civilian", "white", "spy"]).winner == "spies"
    if setup.white:
        assert play_out(game, ["spy", "civilian", "white"]).winner == "white"


def test_every_setup_but_the_188_legal_ones_is_refused():
    assert len(LEGAL_SETUPS) == 188
    everything = {Setup(*each) for each in product(range(24), range(-1, 24), (False, True))}
    for setup in everything - set(LEGAL_SETUPS):
        with pytest.raises(Refused, match="bad_setup"):
            dealt(setup, Random(1))


@pytest.mark.parametrize(
    ("setup", "problem"),
    [
        (Setup(2, 1, False), "too_few"),
        (Setup(21, 2, False), "too_many"),
        (Setup(5, 0, False), "no_impostor"),
        (Setup(4, 2, False), "too_many_spies"),
        (Setup(5, 2, True), "too_many_spies"),
        (Setup(3, 0, True), "white_needs_four"),
    ],
)
def test_an_illegal_setup_says_why(setup, problem):
    assert setup.problem == problem


@pytest.mark.parametrize(
    ("preset", "spies", "white"),
    [
        ("classic", [1] * 4 + [2] * 6 + [3] * 4 + [4] * 4, [False] * 18),
        ("undercover", [1] * 3 + [2] * 3 + [3] * 4 + [4] * 4 + [5] * 4, [False] + [True] * 17),
    ],
)
def test_a_preset_gives_a_legal_setup_for_3_to_20_players(preset, spies, white):
    setups = [Setup.of_preset(preset, players) for players in range(3, 21)]
    assert [setup.spies for setup in setups] == spies
    assert [setup.white for setup in setups] == white
    assert set(setups) <= set(LEGAL_SETUPS)


def test_the_warning_is_given_exactly_when_one_wrong_vote_ends_the_game():
    for setup in LEGAL_SETUPS:
        game = dealt(setup, Random(1))
        civilian = next(player for player, role in game.cast.roles.items() if role == "civilian")
        ended = phase_of(play(vote_out(game, civilian), Next())) == "over"
        assert setup.one_wrong_vote_loses() == ended, setup
