"""While more than twelve are still in, ballots can put two out."""

import pytest

from spyhost.game.actions import Next
from spyhost.game.outcomes import Tie
from tests.game.games import Hands, advance_to, close_vote, game_of, phase_of, play


def table_of(players, **rules):
    civilians = " ".join(f"c{number}" for number in range(1, players - 2))
    return game_of(f"{civilians} s1 s2 w", **rules)


def after_ballots(game, **totals):
    voters = [player for player in game.cast.still_in if player not in totals]
    targets = [player for player, votes in totals.items() for _ in range(votes)]
    assert len(targets) <= len(voters)
    return close_vote(game, **dict(zip(voters, targets, strict=False)))


@pytest.mark.parametrize(
    ("players", "totals", "outs"),
    [
        (13, {"c1": 3, "s1": 4}, ("s1", "c1")),
        (13, {"c1": 2, "s1": 4}, ("s1",)),
        (13, {"c1": 3, "c2": 3, "s1": 4}, ("s1",)),
        (13, {"s1": 1, "c1": 1}, ("c1", "s1")),
        (20, {"c1": 4, "c2": 3, "s1": 4}, ("c1", "s1")),
        (13, {"s1": 5}, ("s1",)),
        (12, {"c1": 3, "s1": 4}, ("s1",)),
    ],
)
def test_who_goes_out(players, totals, outs):
    assert after_ballots(table_of(players), **totals).history[-1].outs == outs


def test_it_is_those_still_in_who_count_and_not_those_dealt_in():
    twelve_left = after_ballots(table_of(13), c9=1)
    assert isinstance(after_ballots(twelve_left, c1=3, s1=3).history[-1], Tie)


def test_three_tied_for_first_get_a_run_off_which_puts_out_one():
    tie = after_ballots(table_of(16), c1=3, c2=3, s1=3)
    assert set(tie.history[-1].tied) == {"c1", "c2", "s1"}
    assert after_ballots(tie, c1=4, s1=5).history[-1].outs == ("s1",)
    assert after_ballots(tie, c1=4, s1=4).cast.out == set()


def test_imposter_puts_out_one():
    assert after_ballots(table_of(15, preset="imposter"), c1=1, w=1).cast.out == set()


def test_two_hands_are_a_tie_as_at_any_table():
    game = play(advance_to("vote", table_of(16, voting="hands")), Hands(("c1", "s1")))
    assert set(game.history[-1].tied) == {"c1", "s1"}


def test_mister_white_guesses_as_the_runner_up_too():
    game = play(after_ballots(table_of(16), c1=5, w=3), Next())
    assert (phase_of(game), game.step.actor) == ("guess", "w")
