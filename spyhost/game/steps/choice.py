"""One player names who goes out: the Judge to break a tie, or the Avenger in revenge."""

from spyhost.game import rules
from spyhost.game.actions import Move
from spyhost.game.cast import Players
from spyhost.game.outcomes import Chosen, Outcome
from spyhost.game.refusal import Refused
from spyhost.game.state import Ended, Game, Movers, Step
from spyhost.game.twists.base import PendingChoice


class Choice(Step, frozen=True):
    after: Outcome
    pending: PendingChoice

    phase = "choice"
    awaits = "choice"
    next_is = "skip_choice"

    @property
    def actor(self) -> str:
        return self.pending.chooser

    @property
    def candidates(self) -> Players:
        return self.pending.candidates

    def movers(self, game: Game) -> Movers:
        return {"choose": (self.actor,)}

    def move(self, game: Game, move: Move) -> Ended:
        if move.value not in self.candidates:
            raise Refused("bad_target")
        followers = rules.followers(game, (move.value,))
        outs = (move.value, *followers)
        return Ended(game, Chosen(game.round, self.pending.by, self.actor, outs, followers))

    def after_departure(self, game: Game) -> Game | Ended:
        """The choice is put again among those who are left, or else it is skipped."""
        pending = rules.choice_after(game, self.after)
        return game.at(Choice(self.after, pending)) if pending else Ended(game)
