"""A secret vote. Those who are out and have no ballot can give a hunch."""

from collections import Counter
from collections.abc import Mapping

from msgspec import field
from msgspec.structs import replace

from spyhost.game import rules
from spyhost.game.actions import Move, MoveName
from spyhost.game.cast import Players
from spyhost.game.outcomes import NoVotes, Removed, Totals, nobody_voted_last
from spyhost.game.settings import Settings
from spyhost.game.state import Ended, Game, Movers
from spyhost.game.steps.poll import PollStep, voted_out

LEAST_FOR_A_RUNNER_UP = 3


class Ballots(PollStep, frozen=True):
    votes: Mapping[str, str] = field(default_factory=dict)  # from voter to target

    phase = "vote"
    awaits = "ballots"
    next_is = "close_vote"
    moves_change_only_the_mover = True

    def movers(self, game: Game) -> Movers:
        return {"vote": self.poll.voters, "hunch": self.onlookers(game)}

    def awaited(self, game: Game) -> Players:
        return tuple([voter for voter in self.poll.voters if voter not in self.votes])

    def secret_move(self, name: MoveName, player: str) -> str | None:
        return self.votes.get(player) if name == "vote" else super().secret_move(name, player)

    def move(self, game: Game, move: Move) -> Game | Ended:
        if move.name == "hunch":
            return self.with_hunch(game, move)
        self.require_a_candidate(move)
        return replace(self, votes={**self.votes, move.player: move.value})._wait_or_count(game)

    def next(self, game: Game) -> Ended:
        counted = Counter(self.votes.values())
        # In seat order. In order of arrival, the totals would tell whom the first voter chose.
        totals = {player: counted[player] for player in self.candidates if counted[player]}
        two = _first_two(totals) if rules.two_can_go(game) and not self.poll.runoff else ()
        outcome = (
            voted_out(game, two, totals) if two else self.verdict(game, _leaders(totals), totals)
        )
        return self.closed(game, outcome, self.votes, self.poll.hunches)

    def void(self, game: Game) -> Ended:
        return self.closed(game, NoVotes(game.round, too_few=True), self.votes, self.poll.hunches)

    def after_departure(self, game: Game) -> Game | Ended:
        if game.leavers:
            return Ended(game, Removed(game.round, game.leavers, ballots_void=bool(self.votes)))
        poll = self.poll_of_those_here(game)
        votes = {voter: target for voter, target in self.votes.items() if voter in poll.voters}
        return replace(self, poll=poll, votes=votes)._wait_or_count(game)

    def timer_seconds(self, settings: Settings) -> int:
        return settings.vote_seconds

    def autoplay_seconds(self, game: Game, passing: int) -> int:
        return 45 + passing

    def holds_autoplay(self, game: Game, *, is_anyone_there: bool) -> bool:
        return not is_anyone_there or (not self.votes and nobody_voted_last(game.history))

    def _wait_or_count(self, game: Game) -> Game | Ended:
        return self.next(game) if len(self.votes) == len(self.poll.voters) else game.at(self)


def _leaders(totals: Totals) -> Players:
    most = max(totals.values(), default=0)
    return tuple(player for player in totals if totals[player] == most)


def _first_two(totals: Totals) -> Players:
    """Two who are tied for first, or a leader and a clear runner-up. Otherwise nobody."""
    leaders = _leaders(totals)
    if len(leaders) == 2:
        return leaders
    runners_up = _leaders({player: totals[player] for player in totals if player not in leaders})
    if len(leaders) == len(runners_up) == 1 and totals[runners_up[0]] >= LEAST_FOR_A_RUNNER_UP:
        return leaders + runners_up
    return ()
