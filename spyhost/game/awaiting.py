"""What a game can be waiting for. Each holds all that its step needs, and nothing else does."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from spyhost.game.cast import Players
from spyhost.game.outcomes import Outcome, PutOut, Tie
from spyhost.game.setup import Side


@dataclass(frozen=True, slots=True)
class Poll:
    """Who may vote, and for whom. It is settled when the clues before the vote begin."""

    voters: Players
    candidates: Players  # in seat order
    runoff: bool = False

    def targets(self, voter: str) -> Players:
        return tuple(player for player in self.candidates if player != voter)


@dataclass(frozen=True, slots=True)
class Readiness:
    """Everyone looks at their word."""

    unready: Players


@dataclass(frozen=True, slots=True)
class Clue:
    poll: Poll
    speaker: str
    later: Players


@dataclass(frozen=True, slots=True)
class CluesTogether:
    """Each clue is its author's secret until all are shown."""

    poll: Poll
    writers: Players
    written: Mapping[str, str] = field(default_factory=dict)

    @property
    def missing(self) -> Players:
        return tuple(writer for writer in self.writers if writer not in self.written)


@dataclass(frozen=True, slots=True)
class Discussion:
    poll: Poll


@dataclass(frozen=True, slots=True)
class Ballots:
    poll: Poll
    cast: Mapping[str, str] = field(default_factory=dict)
    hunches: Mapping[str, str] = field(default_factory=dict)

    @property
    def missing(self) -> Players:
        return tuple(voter for voter in self.poll.voters if voter not in self.cast)


@dataclass(frozen=True, slots=True)
class ShowOfHands:
    poll: Poll


@dataclass(frozen=True, slots=True)
class Reveal:
    outcome: Outcome
    guessers: Players = ()  # those who are still owed a guess


@dataclass(frozen=True, slots=True)
class Choice:
    """One player names who goes out: to break a tie, or in revenge."""

    after: Tie | PutOut
    chooser: str
    candidates: Players
    guessers: Players = ()


@dataclass(frozen=True, slots=True)
class LastGuess:
    after: PutOut
    guesser: str
    later: Players


@dataclass(frozen=True, slots=True)
class Over:
    winner: Side


Polling = Clue | CluesTogether | Discussion | Ballots | ShowOfHands
Awaiting = Readiness | Polling | Reveal | Choice | LastGuess | Over
