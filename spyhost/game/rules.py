"""The rules that Imposter or a twist can change. A step asks these, and knows no twist by name."""

from random import Random

from spyhost.game import setup
from spyhost.game.cast import Cast, Players
from spyhost.game.outcomes import Outcome, Removed, Tie
from spyhost.game.setup import MIN_PLAYERS, USUAL_SEATS, Side
from spyhost.game.state import Game
from spyhost.game.twists.base import PendingChoice


def mime(game: Game, rng: Random) -> str | None:
    """Who must mime in a new round."""
    return next(filter(None, (twist.mime(game.cast, rng) for twist in game.twists)), None)


def voters(game: Game) -> Players:
    cast = game.cast
    extra = {player for twist in game.twists for player in twist.extra_voters(cast)}
    return tuple(player for player in cast.everyone if cast.is_in(player) or player in extra)


def two_can_go(game: Game) -> bool:
    """Whether ballots can put two out at once, so that a crowd's game does not drag on."""
    return len(game.cast.still_in) > USUAL_SEATS and not game.setup.imposter


def followers(game: Game, chosen: Players) -> Players:
    """Who goes out only because the chosen do."""
    return tuple(each for twist in game.twists for each in twist.followers(game.cast, chosen))


def choice_after(game: Game, outcome: Outcome) -> PendingChoice | None:
    """Whether one player now names who goes out. A departure calls off the settling of a tie."""
    if isinstance(outcome, Tie) and game.leavers:
        return None
    choices = (twist.choice_after(game.cast, outcome) for twist in game.twists)
    return next(filter(None, choices), None)


def is_seen_to_be_settled(game: Game, outcome: Outcome) -> bool:
    """Whether the table can tell that no choice or guess follows the outcome that is on show."""
    may_be_hidden = any(twist.may_hide_a_choice(game.history) for twist in game.twists)
    return not (may_be_hidden or game.owed_a_guess or choice_after(game, outcome))


def guessers(game: Game, outs: Players) -> Players:
    """Who is owed a guess, now that these players are out too. Mister White goes first."""
    cast = game.cast
    white = (player for player in outs if cast.roles[player] == "white")
    extra = (player for twist in game.twists for player in twist.extra_guessers(cast, outs))
    return (*white, *game.owed_a_guess, *extra)


def winner(game: Game) -> Side | None:
    """The side that has won. It is asked only when no choice or guess is owed."""
    cast = game.cast
    if game.setup.imposter:
        return _winner_of_imposter(cast, game.history)
    return setup.winner(cast.count_in("civilian"), cast.count_in("spy"), cast.count_in("white"))


def _winner_of_imposter(cast: Cast, history: tuple[Outcome, ...]) -> Side | None:
    """One vote decides."""
    if not cast.count_in("white"):
        return "civilians"
    has_voted = any(not isinstance(outcome, Tie | Removed) for outcome in history)
    return "white" if has_voted or len(cast.still_in) < MIN_PLAYERS else None
