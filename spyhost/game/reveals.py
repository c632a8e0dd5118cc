"""From a verdict to the next round or the end: reveals, last guesses, and those who leave."""

from dataclasses import replace
from random import Random

from spyhost.game import clues
from spyhost.game.actions import Guess
from spyhost.game.awaiting import LastGuess, Over, Reveal
from spyhost.game.cast import Players
from spyhost.game.outcomes import Guessed, Outcome, Removed, Tie, VotedOut
from spyhost.game.refusal import Refused
from spyhost.game.setup import Side
from spyhost.game.state import Game

# Rounds that put nobody out can go on for ever; the recap cannot.
HISTORY_KEPT = 60


def show(game: Game, outcome: Outcome, guessers: Players = ()) -> Game:
    history = (*game.history, outcome)[-HISTORY_KEPT:]
    return replace(game, awaiting=Reveal(outcome, guessers), history=history)


def leave(game: Game, reveal: Reveal, rng: Random) -> Game:
    match reveal.outcome:
        case (VotedOut() as vote) | Guessed(after=vote) if reveal.guessers:
            guesser, *later = reveal.guessers
            return replace(game, awaiting=LastGuess(vote, guesser, tuple(later)))
        case Tie(tied=tied) if not game.leavers:
            return clues.start(game, tied, runoff=True)
    if side := game.rules.winner(game.cast):
        return end(game, side)
    return _show_leavers(game) if game.leavers else clues.new_round(game, rng)


def take_guess(game: Game, owed: LastGuess, guess: Guess) -> Game:
    game.require_mover(guess.player)
    # A guess tells its vote too, so the recap needs only one of the two.
    earlier = tuple(outcome for outcome in game.history if outcome != owed.after)
    guessed = Guessed(owed.after, guess.player, guess.text)
    game = show(replace(game, history=earlier), guessed, owed.later)
    return end(game, game.side_of(guess.player)) if guess.right else game


def skip_guess(game: Game, owed: LastGuess) -> Game:
    return take_guess(game, owed, Guess(owed.guesser, "", right=False))


def end(game: Game, winner: Side) -> Game:
    return replace(game, awaiting=Over(winner), leavers=())


def remove(game: Game, players: Players) -> Game:
    if not players or not all(map(game.needs, players)):
        raise Refused("bad_target")
    game = replace(game, leavers=(*game.leavers, *filter(game.cast.is_in, players)))
    guessers = tuple(player for player in game.owed_a_guess if player not in players)
    match game.awaiting:
        case Reveal(outcome):
            return replace(game, awaiting=Reveal(outcome, guessers))
        case LastGuess(after, guesser) if guesser in players:
            return skip_guess(game, LastGuess(after, guesser, guessers))
        case LastGuess(after, guesser):
            return replace(game, awaiting=LastGuess(after, guesser, guessers[1:]))
        case _:
            return _show_leavers(game)


def _show_leavers(game: Game) -> Game:
    without = replace(game, cast=game.cast.without(game.leavers), leavers=())
    return show(without, Removed(game.round, game.leavers))
