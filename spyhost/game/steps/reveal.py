"""The room is shown an outcome: who is out and what they were, a tie, or a wrong guess."""

from msgspec.structs import replace

from spyhost.game import rules
from spyhost.game.actions import HostMove, HostMoveName
from spyhost.game.outcomes import Guessed, Outcome, PutOut, Removed
from spyhost.game.state import Ended, Game, Step

# Rounds that put nobody out can go on for ever, and the last view of a game carries its history.
HISTORY_KEPT = 60


class Reveal(Step, frozen=True):
    outcome: Outcome

    phase = "reveal"
    awaits = "reveal"
    next_is = "continue"
    is_paced = True

    @property
    def wrong_guesser(self) -> str | None:
        """Whose wrong guess is on show. The table may hold that it was right."""
        outcome = self.outcome
        return outcome.guesser if isinstance(outcome, Guessed) and outcome.text else None

    def host_moves(self) -> tuple[HostMoveName, ...]:
        return ("accept_guess",) if self.wrong_guesser else ()

    def host_move(self, game: Game, move: HostMove) -> Ended:
        assert self.wrong_guesser
        return Ended(game, winner=game.side_of(self.wrong_guesser))

    def after_departure(self, game: Game) -> Game:
        """A verdict that has begun is finished before the departure is shown."""
        return game

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return 15 if self.wrong_guesser else 12


def revealed(game: Game, outcome: Outcome) -> Game:
    """The game with this outcome carried out, and on show."""
    if isinstance(outcome, Removed):
        game = replace(game, cast=game.cast.without(outcome.outs), leavers=())
    elif isinstance(outcome, PutOut):
        game = replace(game, cast=game.cast.without(outcome.outs))
        game = replace(game, owed_a_guess=rules.guessers(game, outcome.outs))
    return replace(game, step=Reveal(outcome), history=(*game.history, outcome)[-HISTORY_KEPT:])
