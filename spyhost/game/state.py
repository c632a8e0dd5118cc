"""One game at one moment, secrets included. Only `party.views` decides who sees what."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from spyhost.game.setup import Role, Setup, Side
from spyhost.game.word import Word

Phase = Literal["words", "clues", "vote", "reveal", "guess", "over"]
Voting = Literal["secret", "hands"]


@dataclass(frozen=True, slots=True)
class Result:
    """What a reveal shows. All of it is public."""

    round: int
    votes: Mapping[str, int] = field(default_factory=dict)
    out: str | None = None
    tied: tuple[str, ...] = ()  # the players of the run-off to come
    second_tie: bool = False
    removed: bool = False
    guess: str | None = None  # empty when the host skipped it


@dataclass(frozen=True, slots=True)
class Game:
    setup: Setup
    voting: Voting
    roles: Mapping[str, Role]  # in seat order, which says nothing of the roles
    civilian_word: Word
    spy_word: Word
    phase: Phase = "words"
    round: int = 0
    ready: frozenset[str] = frozenset()
    out: frozenset[str] = frozenset()
    order: tuple[str, ...] = ()
    turn: int = 0
    runoff: bool = False
    ballots: Mapping[str, str] = field(default_factory=dict)
    history: tuple[Result, ...] = ()
    winner: Side | None = None

    @property
    def still_in(self) -> tuple[str, ...]:
        return tuple(player for player in self.roles if player not in self.out)

    @property
    def speaker(self) -> str | None:
        speaking = self.phase == "clues" and self.turn < len(self.order)
        return self.order[self.turn] if speaking else None

    @property
    def candidates(self) -> tuple[str, ...]:
        if self.phase not in ("clues", "vote"):
            return ()
        return tuple(player for player in self.roles if player in self.order)

    @property
    def guesser(self) -> str | None:
        """Mister White, from being voted out until the guess is made or skipped."""
        if self.phase not in ("reveal", "guess"):
            return None
        last = self.history[-1]
        owed = last.out and not last.removed and last.guess is None
        return last.out if owed and self.roles.get(last.out or "") == "white" else None

    def is_in(self, player: str) -> bool:
        return player in self.roles and player not in self.out

    def word_of(self, player: str) -> str | None:
        words = {"civilian": self.civilian_word.text, "spy": self.spy_word.text}
        return words.get(self.roles.get(player, ""))
