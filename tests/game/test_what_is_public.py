"""Over 2,000 deals of each preset and size, nothing public tells a role better than the rules say.

What is public before anyone is out: the seats, the speaking orders, who types alone, and the
Judge. `tests/party/views/test_secrecy.py` shows that the views hold nothing else.
"""

from collections import Counter
from math import sqrt
from random import Random

import pytest

from spyhost.game import machine
from spyhost.game.actions import Next
from spyhost.game.settings import Settings
from tests.game.games import PAIR, MoreClues, players_for

DEALS = 2000
SIZES = [n if n in (4, 7) else pytest.param(n, marks=pytest.mark.slow) for n in range(3, 21)]
DEVIATIONS = 5  # a fair game strays so far in 1 count of 1.7 million


def to_the_discussion(game, rng):
    while game.step.awaits != "discussion":
        game = machine.apply(game, Next(), rng)
    return game


def rounds_of(settings, players, rng):
    """The first round, one of more clues, and one after a vote in which nobody voted."""
    first = machine.apply(machine.deal(players, settings, PAIR, rng), Next(), rng)
    second = machine.apply(to_the_discussion(first, rng), MoreClues(), rng)
    third = to_the_discussion(second, rng)
    for _ in ("open the vote", "close it", "leave the reveal"):
        third = machine.apply(third, Next(), rng)
    return first, second, third


def chance(setup, role, feature, place):
    count = {"spy": setup.spies, "white": setup.white}[role]
    if feature == "seat" or feature == "judge" or not setup.white or setup.imposter:
        return count / setup.players
    # The one thing that the rules tell: Mister White does not open.
    others = setup.players - 1
    if role == "white":
        return 1 / others if place else 0
    return count / others * (1 - 1 / others if place else 1)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("preset", ["classic", "undercover", "imposter"])
def test_no_place_predicts_a_role(preset, size):
    settings = Settings(preset=preset, clue_style="together", twists=frozenset({"judge"}))
    rng = Random(f"{preset} {size}")
    setup, players = settings.setup(size), players_for(size)
    has_mister_white = setup.white and not setup.imposter
    counts = Counter()
    for _ in range(DEALS):
        first, second, third = rounds_of(settings, players, rng)
        assert second.order == first.order
        assert (first.step.awaits == "clue") == has_mister_white  # typing alone
        assert third.order[0] == first.order[0] or not has_mister_white
        shown = {"seat": players, "first": first.order, "third": third.order}
        shown["judge"] = first.holders("judge")
        for player, role in first.cast.roles.items():
            if role != "civilian":
                found = (feature for feature in shown if player in shown[feature])
                counts.update((role, each, shown[each].index(player)) for each in found)

    places = [(feature, place) for feature in shown for place in range(len(shown[feature]))]
    for role in ("spy", "white"):
        for feature, place in places:
            p = chance(setup, role, feature, place)
            off = abs(counts[role, feature, place] - DEALS * p)
            assert off <= DEVIATIONS * sqrt(DEALS * p * (1 - p)), (role, feature, place)
