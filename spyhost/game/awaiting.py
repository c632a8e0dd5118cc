"""What a game can be waiting for. Each holds all that its step needs, and nothing else does."""

from collections.abc import Mapping

from msgspec import Struct, field

from spyhost.game.cast import Players
from spyhost.game.outcomes import Outcome, PutOut, Tie
from spyhost.game.setup import Side


class Poll(Struct, frozen=True):
    """Who may vote, and for whom. It is settled when the clues before the vote begin."""

    voters: Players
    candidates: Players  # in seat order
    runoff: bool = False

    def targets(self, voter: str) -> Players:
        return tuple(player for player in self.candidates if player != voter)


class Readiness(Struct, frozen=True):
    """Everyone looks at their word."""

    unready: Players


class Clue(Struct, frozen=True):
    poll: Poll
    speaker: str
    later: Players


class CluesTogether(Struct, frozen=True):
    """Each clue is its author's secret until all are shown."""

    poll: Poll
    writers: Players
    written: Mapping[str, str] = field(default_factory=dict)

    @property
    def missing(self) -> Players:
        return tuple(writer for writer in self.writers if writer not in self.written)


class Discussion(Struct, frozen=True):
    poll: Poll


class Ballots(Struct, frozen=True):
    poll: Poll
    cast: Mapping[str, str] = field(default_factory=dict)
    hunches: Mapping[str, str] = field(default_factory=dict)

    @property
    def missing(self) -> Players:
        return tuple(voter for voter in self.poll.voters if voter not in self.cast)


class ShowOfHands(Struct, frozen=True):
    poll: Poll


class Reveal(Struct, frozen=True):
    outcome: Outcome
    guessers: Players = ()  # those who are still owed a guess


class Choice(Struct, frozen=True):
    """One player names who goes out: to break a tie, or in revenge."""

    after: Tie | PutOut
    chooser: str
    candidates: Players
    guessers: Players = ()


class LastGuess(Struct, frozen=True):
    after: PutOut
    guesser: str
    later: Players


class Over(Struct, frozen=True):
    winner: Side


Polling = Clue | CluesTogether | Discussion | Ballots | ShowOfHands
Awaiting = Readiness | Polling | Reveal | Choice | LastGuess | Over
