"""What the tables share of the evening's scoring: the matches' numbers, and the games counted.

The list of games is how two copies of an evening are told apart, so that none counts twice.
"""

from collections.abc import Iterable

from spyhost.wire.evening import ScoredGame

GAMES_KEPT = 2000


class Ledger:
    def __init__(self) -> None:
        self.games: tuple[ScoredGame, ...] = ()  # oldest first
        self._last_match = 0

    @property
    def is_whole(self) -> bool:
        return len(self.games) < GAMES_KEPT

    def new_match_number(self) -> int:
        self._last_match += 1
        return self._last_match

    def note_matches(self, numbers: Iterable[int]) -> None:
        """An earlier server gave these out."""
        self._last_match = max([self._last_match, *numbers])

    def add(self, *games: ScoredGame) -> None:
        self.games = (*self.games, *games)[-GAMES_KEPT:]

    def clear(self) -> None:
        self.games = ()
