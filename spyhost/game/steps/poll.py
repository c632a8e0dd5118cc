"""What the steps from the first clue to the vote have in common: the poll, and its verdict."""

from collections.abc import Mapping

from msgspec import Struct, field
from msgspec.structs import replace

from spyhost.game import rules
from spyhost.game.actions import Move, MoveName
from spyhost.game.cast import Players
from spyhost.game.outcomes import NoVotes, Outcome, SecondTie, Tie, Totals, VotedOut
from spyhost.game.points import ClosedPoll
from spyhost.game.refusal import Refused
from spyhost.game.state import Ended, Game, Step


class Poll(Struct, frozen=True):
    """Who may vote, and for whom. It is settled when the clues before the vote begin."""

    voters: Players
    candidates: Players  # in seat order
    runoff: bool = False
    hunches: Mapping[str, str] = field(default_factory=dict)  # given so far


class PollStep(Step, frozen=True):
    poll: Poll

    @property
    def candidates(self) -> Players:
        return self.poll.candidates

    def secret_move(self, name: MoveName, player: str) -> str | None:
        return self.poll.hunches.get(player) if name == "hunch" else None

    def onlookers(self, game: Game) -> Players:
        """Those who are out and have no ballot. They may give a hunch, which nobody waits for."""
        return tuple(game.cast.out.difference(self.poll.voters, game.cast.gone))

    def require_a_candidate(self, move: Move) -> None:
        if move.value == move.player or move.value not in self.candidates:
            raise Refused("bad_target")

    def with_hunch(self, game: Game, move: Move) -> Game:
        self.require_a_candidate(move)
        hunch = {move.player: move.value}
        poll = replace(self.poll, hunches={**self.poll.hunches, **hunch})
        return replace(game, step=replace(self, poll=poll), hunches={**game.hunches, **hunch})

    def after_departure(self, game: Game) -> Game | Ended:
        if game.leavers:
            return super().after_departure(game)
        return game.at(replace(self, poll=self.poll_of_those_here(game)))

    def poll_of_those_here(self, game: Game) -> Poll:
        """Somebody who was out may have had a ballot all the same."""
        return replace(self.poll, voters=tuple(filter(game.cast.is_here, self.poll.voters)))

    def verdict(self, game: Game, leaders: Players, votes: Totals) -> Outcome:
        if not leaders:
            return NoVotes(game.round)
        if len(leaders) == 1:
            return voted_out(game, leaders, votes)
        if self.poll.runoff:
            return SecondTie(game.round, votes)
        return Tie(game.round, votes, tuple(each for each in game.order if each in leaders))

    def closed(
        self, game: Game, outcome: Outcome, ballots: Mapping[str, str], hunches: Mapping[str, str]
    ) -> Ended:
        """A match keeps every vote, to score it when the game is over."""
        if game.settings.match:
            outs = outcome.outs if isinstance(outcome, VotedOut) else ()
            survivors = game.cast.without(outs).still_in
            closed = ClosedPoll(game.round, self.poll.runoff, ballots, hunches, survivors)
            game = replace(game, polls=(*game.polls, closed))
        return Ended(game, outcome)


def voted_out(game: Game, chosen: Players, votes: Totals) -> VotedOut:
    followers = rules.followers(game, chosen)
    return VotedOut(game.round, votes, (*chosen, *followers), followers)
