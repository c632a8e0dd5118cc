from contextlib import suppress
from copy import deepcopy
from itertools import chain
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from spyhost.game import machine
from spyhost.game.actions import Next, Remove, Strike
from spyhost.game.refusal import Refused
from tests.game.games import (
    LEGAL_SETUPS,
    GiveClue,
    Guess,
    Hands,
    MoreClues,
    Ready,
    Vote,
    dealt,
    phase_of,
    play,
    refusal,
)


def any_action(game, rng):
    """Mostly by and about the game's players, so that many are accepted."""
    one, other = rng.choices([*game.cast.roles, *game.order, "stranger"], k=2)
    text = rng.choice(["Tea", "Coffee", "?"])
    actions = {
        Next(): 8,
        Vote(one, other): 8,
        Hands((one, other)[: rng.randrange(3)]): 2,
        Ready(one): 1,
        GiveClue(rng.choice([one, *game.awaited]), "warm"): 8,
        MoreClues(): 0.5,
        Strike(rng.choice(game.board or [None])): 0.3,
        Guess(
            rng.choice([one, game.step.actor or one]),
            text,
            is_right=text == game.civilian_word.text,
        ): 1,
        Remove((one,)): 0.3,
    }
    return rng.choices(list(actions), list(actions.values()))[0]


@st.composite
def games(draw):
    """A game after any sequence of actions, with a generator for more."""
    rng = Random(draw(st.integers(0, 2**32)))
    voting = draw(st.sampled_from(["secret", "hands"]))
    style = draw(st.sampled_from(["spoken", "typed", "together"]))
    game = dealt(draw(st.sampled_from(LEGAL_SETUPS)), rng, voting=voting, clue_style=style)
    for _ in range(rng.randrange(400)):
        with suppress(Refused):
            game = machine.apply(game, any_action(game, rng), rng)
    return game, rng


def sides_that_have_won(game):
    roles = [game.cast.roles[player] for player in game.cast.still_in]
    c, s, w = map(roles.count, ("civilian", "spy", "white"))
    if any(getattr(each, "text", None) == game.civilian_word.text for each in game.history):
        return ["white"]
    conditions = {
        "civilians": s == 0 and w == 0,
        "spies": s >= 1 and s >= c,
        "white": s == 0 and w == 1 and c <= 1,
    }
    return [side for side, holds in conditions.items() if holds]


def finish(game):
    """What a table does next: move on, and in a vote put someone out."""
    for _ in range(600):
        if game.winner:
            return game
        if phase_of(game) == "vote":
            target = game.step.candidates[0]
            voter = next(player for player in game.cast.still_in if player != target)
            game = play(
                game, Vote(voter, target) if game.settings.voting == "secret" else Hands((target,))
            )
        game = play(game, Next())
    raise AssertionError("the game is stuck")


@settings(max_examples=200)
@given(games())
def test_whatever_has_happened_the_game_can_end_with_exactly_one_winner(drawn):
    game = finish(drawn[0])
    assert phase_of(game) == "over"
    assert sides_that_have_won(game) == [game.winner]


@given(games())
def test_play_never_goes_on_after_a_side_has_won(drawn):
    game, _ = drawn
    if phase_of(game) in ("words", "clues", "vote"):
        assert sides_that_have_won(game) == []
        assert {*game.order, *chain(*game.step.movers(game).values())} <= set(game.cast.still_in)


@given(games())
def test_the_board_is_in_order_and_stays_empty_where_clues_are_spoken(drawn):
    game, _ = drawn
    rounds = [clue.round for clue in game.board]
    assert rounds == sorted(rounds)
    assert all(1 <= round <= game.round for round in rounds)
    assert not (rounds and game.settings.clue_style == "spoken")


@settings(max_examples=40)
@given(games())
def test_a_finished_game_refuses_everything_but_striking_a_clue(drawn):
    game, rng = finish(drawn[0]), drawn[1]
    actions = [any_action(game, rng) for _ in range(40)]
    assert {refusal(game, each) for each in actions if not isinstance(each, Strike)} == {"not_now"}


@given(games())
def test_no_action_changes_the_state_it_is_given_and_a_refusal_draws_nothing(drawn):
    game, rng = drawn
    before = deepcopy(game)
    for _ in range(10):
        action = any_action(game, rng)
        undrawn = rng.getstate()
        try:
            machine.apply(game, action, rng)
        except Refused:
            assert rng.getstate() == undrawn
        assert game == before
