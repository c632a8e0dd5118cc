from collections import Counter
from itertools import pairwise
from math import sqrt
from random import Random

from spyhost.game import machine
from spyhost.game.actions import Next
from spyhost.game.setup import Setup
from tests.game.games import close_vote, dealt, game_of

DRAWS = 4000


def assert_even(outcomes, kinds):
    """Every kind turns up, each within four standard deviations of its share."""
    counts = Counter(outcomes)
    expected = counts.total() / kinds
    assert len(counts) == kinds
    assert max(abs(count - expected) for count in counts.values()) < 4 * sqrt(expected), counts


def deals(setup):
    rng = Random(7)
    return [dealt(setup, rng) for _ in range(DRAWS)]


def orders(game):
    rng = Random(7)
    return [machine.apply(game, Next(), rng).order for _ in range(DRAWS)]


def test_every_way_to_hand_out_the_roles_is_equally_likely():
    assert_even((tuple(game.cast.roles.values()) for game in deals(Setup(5, 1, True))), kinds=20)


def test_the_last_game_says_nothing_of_who_is_the_spy_now():
    roles = [tuple(game.cast.roles.values()) for game in deals(Setup(3, 1, False))]
    assert_even(pairwise(roles), kinds=9)


def test_either_word_goes_to_the_spy_equally_often_in_every_seat():
    games = deals(Setup(3, 1, False))
    assert_even(((game.spy_word, *game.cast.roles.values()) for game in games), kinds=6)


def test_every_speaking_order_is_equally_likely():
    assert_even(orders(game_of("c1 c2 c3 s1")), kinds=24)


def test_each_round_draws_a_new_order():
    assert_even(orders(close_vote(game_of("c1 c2 s1"))), kinds=6)


def test_every_order_that_mister_white_does_not_open_is_equally_likely():
    drawn = orders(game_of("c1 c2 s1 w"))
    assert "w" not in {order[0] for order in drawn}
    assert_even(drawn, kinds=18)
