"""Every preset, with every set of twists, at every size, played at random while people leave."""

from itertools import chain, combinations
from random import Random
from typing import get_args

import pytest
from msgspec.json import encode

from spyhost.game import machine
from spyhost.game.actions import HostMove, Move, MoveName, Next, Remove, Strike
from spyhost.game.outcomes import Guessed
from spyhost.game.refusal import Refused
from spyhost.game.settings import ClueStyle, Settings, Twist
from spyhost.game.setup import Preset
from tests.game.games import LEGAL_SETUPS, PAIR, MoreClues, players_for, refusal

TWISTS = get_args(Twist)
SETS = [each for size in range(len(TWISTS) + 1) for each in combinations(TWISTS, size)]
MOST_MOVES = 5000


def any_settings(preset, size, twists, rng):
    setup = rng.choice([each for each in LEGAL_SETUPS if each.players == size])
    return Settings(
        preset=preset,
        twists=frozenset(twists),
        voting=rng.choice(["secret", "secret", "hands"]),
        clue_style=rng.choice(get_args(ClueStyle)),
        match=rng.choice([0, 3]),
        **rng.choice([{}, {"spies": setup.spies, "white": setup.white}]),
    )


def wild_action(game, rng):
    """Any move, by anyone and about anyone."""
    one, other = rng.choices([*game.cast.everyone, "stranger"], k=2)
    moves = [Move(name, one, other) for name in get_args(MoveName)]
    strike = Strike(rng.choice(game.board or [None]))
    return rng.choice([*moves, HostMove("hands", (one, other)), MoreClues(), strike])


def any_action(game, rng):
    here, step = list(filter(game.cast.is_here, game.cast.everyone)), game.step
    is_verdict = step.awaits in ("reveal", "choice", "guess")
    if len(here) > 1 and rng.random() < (0.1 if is_verdict else 0.004):
        return Remove(tuple(rng.sample(here, rng.choice([1, 1, 2]))))
    if rng.random() < 0.15:
        return rng.choice([Next(), wild_action(game, rng)])
    if not game.awaited:
        hands = HostMove("hands", step.candidates[: rng.randrange(3)])
        return hands if step.awaits == "hands" else Next()
    mover = rng.choice(game.awaited)
    name = game.moves_of(mover)[-1]
    if name == "guess" and rng.random() < 0.2:
        return Move(name, mover, "right", is_right=True)
    # A few favourites, so that there are ties and runners-up.
    return Move(name, mover, rng.choice([it for it in step.candidates if it != mover][:3] or "?"))


def sides_that_have_won(game):
    if any(isinstance(each, Guessed) and each.text == "right" for each in game.history):
        return [game.side_of(game.history[-1].guesser)]
    civilians, spies, white = map(game.cast.count_in, ("civilian", "spy", "white"))
    conditions = {
        "civilians": not spies and not white,
        "spies": spies and spies >= civilians,
        "white": white and not spies and (civilians <= 1 or (game.setup.imposter and game.winner)),
    }
    return [side for side, holds in conditions.items() if holds]


def check(game):
    step, still_in = game.step, set(game.cast.still_in)
    assert game.cast.gone.isdisjoint(
        chain(*step.movers(game).values(), game.owed_a_guess, step.candidates)
    )
    assert set(step.candidates) <= still_in
    assert game.awaited or step.awaits in ("discussion", "hands", "reveal")
    if step.phase in ("words", "clues", "vote"):
        assert sides_that_have_won(game) == []
        assert set(game.order) <= still_in
        assert set(game.awaited) <= still_in or "ghosts" in [twist.name for twist in game.twists]
    rounds = [clue.round for clue in game.board]
    assert rounds == sorted(rounds)
    assert not rounds or (game.settings.clue_style != "spoken" and 1 <= rounds[-1] <= game.round)


def after(game, action, rng):
    """A game is plain data that no action changes, and a refused action draws nothing."""
    before, own_rng = encode(game), CountingRandom(rng)
    try:
        following = machine.apply(game, action, own_rng)
    except Refused:
        assert not own_rng.draws
        following = game
    assert encode(game) == before
    return following


class CountingRandom:
    def __init__(self, rng):
        self._rng, self.draws = rng, 0

    def __getattr__(self, name):
        self.draws += 1
        return getattr(self._rng, name)


@pytest.mark.parametrize("preset", get_args(Preset))
@pytest.mark.parametrize("sizes", [(3, 5, 14), pytest.param(range(3, 21), marks=pytest.mark.slow)])
def test_no_game_sticks_has_two_winners_or_waits_for_someone_who_is_gone(preset, sizes):
    rng = Random(13)
    for size in sizes:
        for twists in [*SETS, ("surprise",)]:
            settings = any_settings(preset, size, twists, rng)
            game = machine.deal(players_for(size), settings, PAIR, rng)
            for _ in range(MOST_MOVES):
                check(game)
                if (game := after(game, any_action(game, rng), rng)).winner:
                    break
            assert sides_that_have_won(game) == [game.winner], (size, settings)
            for action in (Next(), Remove(game.cast.everyone[:1]), wild_action(game, rng)):
                assert isinstance(action, Strike) or refusal(game, action) == "not_now"
