"""Which step follows which. No step names another, so the order of a game is all in this file.

    Readiness -> Clue ... Clue, or CluesTogether -> Discussion -> Ballots or ShowOfHands

A step that ends with an outcome is followed by its Reveal, and one that ends with a winner by Over.
After a Reveal comes the first of these that applies:

    Choice       the Judge or the Avenger may choose
    LastGuess    someone who went out is owed a guess
    Clue         the run-off after a tie
    Over         a side has won
    Reveal       players left during the verdict
    Readiness    a player left before all had seen their word
    Clue         the next round

Short of a guess, a win is checked only on leaving a reveal, so the room sees why a game ended.
"""

from random import Random

from msgspec.structs import replace

from spyhost.game import rules
from spyhost.game.cast import Players
from spyhost.game.outcomes import Guessed, NoVotes, Outcome, PutOut, Removed, SecondTie, Tie
from spyhost.game.state import Ended, Game
from spyhost.game.steps.ballots import Ballots
from spyhost.game.steps.choice import Choice
from spyhost.game.steps.clue import Clue
from spyhost.game.steps.clues_together import CluesTogether
from spyhost.game.steps.discussion import Discussion
from spyhost.game.steps.last_guess import LastGuess
from spyhost.game.steps.over import Over
from spyhost.game.steps.poll import Poll
from spyhost.game.steps.readiness import Readiness
from spyhost.game.steps.reveal import Reveal, revealed
from spyhost.game.steps.show_of_hands import ShowOfHands


def after(ended: Ended, rng: Random) -> Game:
    game = revealed(ended.game, ended.outcome) if ended.outcome else ended.game
    if ended.winner:
        return replace(game, step=Over(), winner=ended.winner, leavers=(), owed_a_guess=())
    if ended.outcome:
        return game
    match game.step:
        case Readiness():
            return _new_round(game, rng)
        case Clue(poll, later=later) if later:
            return game.at(_clues_of(later, game, poll))
        case Clue(poll) | CluesTogether(poll):
            return game.at(Discussion(poll))
        case Discussion(poll, wants_more_clues=True):
            return _runoff(game, game.order) if poll.runoff else _round(game, game.order, rng)
        case Discussion(poll):
            return vote(game, poll)
        case Reveal(outcome) if pending := rules.choice_after(game, outcome):
            return game.at(Choice(outcome, pending))
        case Reveal(outcome) | Choice(outcome):
            return _after_the_verdict(game, outcome, rng)
        case step:
            raise NotImplementedError(f"No step follows {type(step).__name__}")


def vote(game: Game, poll: Poll) -> Game:
    return game.at(Ballots(poll) if game.settings.voting == "secret" else ShowOfHands(poll))


def _after_the_verdict(game: Game, outcome: Outcome, rng: Random) -> Game:
    verdict = outcome.after if isinstance(outcome, Guessed) else outcome
    if isinstance(verdict, PutOut) and game.owed_a_guess:
        return game.at(LastGuess(verdict, game.owed_a_guess[0]))
    if isinstance(verdict, Tie) and not game.leavers:
        return _runoff(game, verdict.tied)
    if side := rules.winner(game):
        return after(Ended(game, winner=side), rng)
    if game.leavers:
        return revealed(game, Removed(game.round, game.leavers))
    if unready := tuple(filter(game.cast.is_in, game.unready)):
        return replace(game, step=Readiness(), unready=unready)
    # With nobody out, each new opener would be one more who is known not to be Mister White.
    hides_white = game.setup.white_never_opens and game.cast.count_in("white")
    if isinstance(verdict, NoVotes | SecondTie) and game.opener and hides_white:
        others = [player for player in game.cast.still_in if player != game.opener]
        rng.shuffle(others)
        return _round(game, (game.opener, *others), rng)
    return _new_round(game, rng)


def _new_round(game: Game, rng: Random) -> Game:
    order = list(game.cast.still_in)
    rng.shuffle(order)
    # The order is drawn again rather than mended, or Mister White would be last too often.
    while game.setup.white_never_opens and game.cast.roles[order[0]] == "white":
        rng.shuffle(order)
    return _round(game, tuple(order), rng)


def _round(game: Game, order: Players, rng: Random) -> Game:
    mime = rules.mime(game, rng)
    game = replace(game, round=game.round + 1, opener=order[0], mime=mime, unready=())
    return _clues(game, order, runoff=False)


def _runoff(game: Game, tied: Players) -> Game:
    return _clues(game, tied, runoff=True)


def _clues(game: Game, order: Players, *, runoff: bool) -> Game:
    candidates = tuple(player for player in game.cast.everyone if player in order)
    poll = Poll(rules.voters(game), candidates, runoff)
    # Even where clues are typed together, Mister White needs one clue to go on.
    opens_alone = game.setup.white_never_opens
    step = Clue(poll, order[0], order[1:]) if opens_alone else _clues_of(order, game, poll)
    return replace(game, step=step, order=order, timed_out=())


def _clues_of(players: Players, game: Game, poll: Poll) -> Clue | CluesTogether:
    if game.settings.clue_style == "together":
        return CluesTogether(poll, players)
    return Clue(poll, players[0], players[1:])
