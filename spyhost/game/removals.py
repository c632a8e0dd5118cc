"""Players who leave the table. A verdict that has begun is finished before theirs is shown."""

from random import Random

from msgspec.structs import replace

from spyhost.game import reveals, votes
from spyhost.game.awaiting import Ballots, Choice, LastGuess, Polling, Reveal
from spyhost.game.cast import Players
from spyhost.game.outcomes import Tie
from spyhost.game.refusal import Refused
from spyhost.game.state import Game


def remove(game: Game, players: Players, rng: Random) -> Game:
    if not players or not all(map(game.cast.is_here, players)):
        raise Refused("bad_target")
    leavers = (*game.leavers, *filter(game.cast.is_in, players))
    game = replace(game, cast=game.cast.left_by(players), leavers=leavers)
    guessers = tuple(filter(game.cast.is_here, game.owed_a_guess))
    match game.awaiting:
        case Reveal(outcome):
            return replace(game, awaiting=Reveal(outcome, guessers))
        case LastGuess(after, guesser) if guesser in players:
            return reveals.skip_guess(game, LastGuess(after, guesser, guessers))
        case LastGuess(after, guesser):
            return replace(game, awaiting=LastGuess(after, guesser, guessers[1:]))
        case Choice(after) if not (isinstance(after, Tie) and leavers):
            # Asked afresh, among those who are left, or else skipped.
            return reveals.leave(game, Reveal(after, guessers), rng)
        case step if isinstance(step, Polling) and not leavers:
            return _without_their_ballots(game, step)
        case _:
            return reveals.show_leavers(game)


def _without_their_ballots(game: Game, step: Polling) -> Game:
    """They were out, and may have had a ballot all the same."""
    is_here = game.cast.is_here
    poll = replace(step.poll, voters=tuple(filter(is_here, step.poll.voters)))
    if not isinstance(step, Ballots):
        return replace(game, awaiting=replace(step, poll=poll))
    cast = {voter: target for voter, target in step.cast.items() if is_here(voter)}
    return votes.wait_or_count(game, replace(step, poll=poll, cast=cast))
