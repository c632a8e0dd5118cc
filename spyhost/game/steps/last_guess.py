"""A player who has gone out gets one guess at the civilians' word, and wins if it is right."""

from msgspec.structs import replace

from spyhost.game.actions import Move
from spyhost.game.outcomes import Guessed, PutOut
from spyhost.game.state import Ended, Game, Movers, Step


class LastGuess(Step, frozen=True):
    after: PutOut
    guesser: str

    phase = "guess"
    awaits = "guess"
    next_is = "skip_guess"

    @property
    def actor(self) -> str:
        return self.guesser

    def movers(self, game: Game) -> Movers:
        return {"guess": (self.guesser,)}

    def move(self, game: Game, move: Move) -> Ended:
        # A guess repeats its verdict, so the history needs only one of the two.
        history = tuple(outcome for outcome in game.history if outcome != self.after)
        owed = tuple(player for player in game.owed_a_guess if player != self.guesser)
        return Ended(
            replace(game, history=history, owed_a_guess=owed),
            Guessed(self.after, self.guesser, move.value),
            winner=game.side_of(self.guesser) if move.is_right else None,
        )

    def next(self, game: Game) -> Ended:
        return self.move(game, Move("guess", self.guesser))

    def after_departure(self, game: Game) -> Game | Ended:
        return game if game.cast.is_here(self.guesser) else self.next(game)
