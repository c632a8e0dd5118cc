"""Everyone points at once, and the host says who got the most hands."""

from spyhost.game.actions import HostMove, HostMoveName, Move
from spyhost.game.outcomes import nobody_voted_last
from spyhost.game.refusal import Refused
from spyhost.game.state import Ended, Game, Movers
from spyhost.game.steps.poll import PollStep


class ShowOfHands(PollStep, frozen=True):
    phase = "vote"
    awaits = "hands"
    next_is = "close_vote"
    is_paced = True

    def movers(self, game: Game) -> Movers:
        return {"hunch": self.onlookers(game)}

    def move(self, game: Game, move: Move) -> Game:
        return self.with_hunch(game, move)

    def host_moves(self) -> tuple[HostMoveName, ...]:
        return ("hands",)

    def host_move(self, game: Game, move: HostMove) -> Ended:
        if len(set(move.targets).intersection(self.candidates)) != len(move.targets):
            raise Refused("bad_target")
        return self.closed(game, self.verdict(game, move.targets, {}), ballots={}, hunches={})

    def next(self, game: Game) -> Ended:
        return self.host_move(game, HostMove("hands"))

    def holds_autoplay(self, game: Game, *, is_anyone_there: bool) -> bool:
        return not is_anyone_there or nobody_voted_last(game.history)
