"""The two things that are done with a game: dealing it, and applying an action to it.

`apply` returns the next state or raises `Refused`, and never changes the state that it is given. It
checks that an action fits, and hands it to the current step. If that ends, `flow.py` has the next.
"""

from collections.abc import Sequence
from random import Random
from typing import assert_never

from msgspec.structs import replace

from spyhost.game import flow, twists
from spyhost.game.actions import (
    Action,
    HostMove,
    Move,
    Next,
    Remove,
    Strike,
    StrikeGuess,
    UseBallots,
    VoidBallots,
)
from spyhost.game.cast import Cast, Players
from spyhost.game.outcomes import Guessed, Outcome, ShownClue
from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.game.state import Ended, Game
from spyhost.game.steps.ballots import Ballots
from spyhost.game.steps.readiness import Readiness
from spyhost.game.steps.reveal import Reveal
from spyhost.game.steps.show_of_hands import ShowOfHands
from spyhost.game.word import NO_WORD, Word


def deal(players: Players, settings: Settings, words: Sequence[Word], rng: Random) -> Game:
    """`words` are a pair, or for a game with no spy perhaps just one."""
    setup = settings.setup(len(players))
    if setup.problem:
        raise Refused("bad_setup")
    dealt_twists = twists.deal(settings, players, rng)
    roles = setup.roles()
    rng.shuffle(roles)
    civilian_word, *partner = rng.sample(words, len(words))
    spy_word = partner[0] if partner else NO_WORD
    cast = Cast(dict(zip(players, roles, strict=True)))
    return Game(
        settings, setup, cast, civilian_word, spy_word, Readiness(), dealt_twists, unready=players
    )


def apply(game: Game, action: Action, rng: Random) -> Game:
    result = _result_of(game, action)
    return flow.after(result, rng) if isinstance(result, Ended) else result


def _result_of(game: Game, action: Action) -> Game | Ended:
    step = game.step
    if game.winner and not isinstance(action, Strike | StrikeGuess):
        raise Refused("not_now")
    match action:
        case Move(name, player):
            movers = step.movers(game)
            if player not in movers.get(name, ()):
                raise Refused("not_allowed" if name in movers else "not_now")
            return step.next(game) if name == "next" else step.move(game, action)
        case HostMove(name):
            if name not in step.host_moves():
                raise Refused("not_now")
            return step.host_move(game, action)
        case Next(time_is_up):
            return step.time_up(game) if time_is_up else step.next(game)
        case Remove(players):
            return step.after_departure(_left_by(game, players))
        case Strike(clue):
            return _without_the_clue(game, clue)
        case StrikeGuess(guesser):
            return _without_the_guess(game, guesser)
        case UseBallots():
            game = replace(game, settings=replace(game.settings, voting="secret"))
            return flow.vote(game, step.poll) if isinstance(step, ShowOfHands) else game
        case VoidBallots():
            if not isinstance(step, Ballots):
                raise Refused("not_now")
            return step.void(game)
        case _:
            assert_never(action)


def _left_by(game: Game, players: Players) -> Game:
    if not players or not all(map(game.cast.is_here, players)):
        raise Refused("bad_target")
    cast = game.cast.left_by(players)
    leavers = (*game.leavers, *filter(cast.is_in, players))
    owed = tuple(filter(cast.is_here, game.owed_a_guess))
    return replace(game, cast=cast, leavers=leavers, owed_a_guess=owed)


def _without_the_clue(game: Game, clue: ShownClue) -> Game:
    if clue not in game.board:
        raise Refused("bad_target")
    # A run-off may repeat a clue. One strike takes one away.
    place = game.board.index(clue)
    return replace(game, board=game.board[:place] + game.board[place + 1 :])


def _without_the_guess(game: Game, guesser: str) -> Game:
    """It then reads as skipped. A game that it has won stays won."""

    def struck(outcome: Outcome) -> Outcome:
        if isinstance(outcome, Guessed) and outcome.guesser == guesser:
            return replace(outcome, text="")
        return outcome

    step = Reveal(struck(game.step.outcome)) if isinstance(game.step, Reveal) else game.step
    return replace(game, step=step, history=tuple(map(struck, game.history)))
