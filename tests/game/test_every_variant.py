"""Every preset, with every set of twists, at every size, while people leave."""

from contextlib import suppress
from itertools import chain, combinations
from random import Random
from typing import get_args

import msgspec
import pytest

from spyhost.game import machine
from spyhost.game.actions import Next, Remove
from spyhost.game.outcomes import Guessed
from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings, Twist
from spyhost.game.setup import Preset
from tests.game.games import PAIR, Choose, Guess, Hands, Hunch, Vote, players_for

TWISTS = get_args(Twist)
SETS = [each for size in range(len(TWISTS) + 1) for each in combinations(TWISTS, size)]
MOST_MOVES = 3000


def next_action(game, rng):
    here = [player for player in game.cast.everyone if game.cast.is_here(player)]
    mover, awaits = rng.choice(game.awaited or [None]), game.step.awaits
    if len(here) > 1 and rng.random() < (0.1 if awaits in ("reveal", "choice", "guess") else 0.004):
        return Remove(tuple(rng.sample(here, rng.choice([1, 1, 2]))))
    if rng.random() < 0.1:
        return Next()
    # A few favourites, so that there are ties and runners-up.
    target = rng.choice([each for each in game.step.candidates if each != mover][:3] or [None])
    right = rng.random() < 0.2
    return {
        "ballots": Vote(mover, target)
        if rng.random() < 0.9
        else Hunch(rng.choice(game.cast.everyone), target),
        "hands": Hands(game.step.candidates[: rng.randrange(3)]),
        "choice": Choose(mover, target),
        "guess": Guess(mover, "right" if right else "wrong", right),
    }.get(awaits, Next())


def sides_that_have_won(game):
    last = game.history[-1]
    if isinstance(last, Guessed) and last.text == "right":
        return [game.side_of(last.guesser)]
    civilians, spies, white = map(game.cast.count_in, ("civilian", "spy", "white"))
    conditions = {
        "civilians": not spies and not white,
        "spies": spies and spies >= civilians,
        "white": white and not spies and (civilians <= 1 or game.setup.imposter),
    }
    return [side for side, holds in conditions.items() if holds]


def play_out(settings, size, rng):
    game = machine.deal(players_for(size), settings, PAIR, rng)
    for _ in range(MOST_MOVES):
        if game.winner:
            return game
        assert game.cast.gone.isdisjoint(
            [*chain(*game.step.movers(game).values()), *game.owed_a_guess, *game.step.candidates]
        )
        assert set(game.step.candidates) <= set(game.cast.still_in)
        assert game.awaited or game.step.awaits in ("discussion", "hands", "reveal")
        action = next_action(game, rng)
        with suppress(Refused):
            game = machine.apply(game, action, rng)
    raise AssertionError(f"stuck: {settings}")


@pytest.mark.parametrize("preset", get_args(Preset))
@pytest.mark.parametrize(
    "sizes", [(3, 5, 14), pytest.param(range(3, 21), marks=pytest.mark.slow)], ids=["some", "all"]
)
def test_no_game_sticks_has_two_winners_or_waits_for_someone_who_is_gone(preset, sizes):
    rng = Random(13)
    for size in sizes:
        for wishes in [*SETS, ("surprise",)]:
            settings = Settings(
                preset=preset,
                twists=frozenset(wishes),
                voting=rng.choice(["secret", "secret", "hands"]),
                match=rng.choice([0, 3]),
            )
            game = play_out(settings, size, rng)
            assert sides_that_have_won(game) == [game.winner], (size, wishes)


def test_a_game_is_plain_data():
    game = machine.deal(players_for(6), Settings(twists=frozenset(TWISTS)), PAIR, Random(1))
    rng = Random(1)
    while not game.winner:
        assert msgspec.json.decode(msgspec.json.encode(game))["round"] == game.round
        with suppress(Refused):
            game = machine.apply(game, next_action(game, rng), rng)
