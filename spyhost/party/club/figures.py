"""Adding up a season, game by game."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from spyhost.game.setup import SIDE_OF, Role
from spyhost.wire.club import FiledEvening, FiledGame, FiledMatch


def _none_in_each_role() -> dict[Role, int]:
    return dict.fromkeys(SIDE_OF, 0)


@dataclass(slots=True)
class MemberFigures:
    points: int = 0
    games_as: dict[Role, int] = field(default_factory=_none_in_each_role)
    wins_as: dict[Role, int] = field(default_factory=_none_in_each_role)
    streak: int = 0  # wins in a row, up to their latest game
    best_streak: int = 0
    losses_in_a_row: int = 0
    uncaught: int = 0  # games in a row as a spy or Mister White, without going out
    matches_won: int = 0
    evening_ids: set[str] = field(default_factory=set)

    @property
    def games(self) -> int:
        return sum(self.games_as.values())

    @property
    def wins(self) -> int:
        return sum(self.wins_as.values())

    @property
    def evenings(self) -> int:
        return len(self.evening_ids)

    def add(self, role: Role, points: int, *, won: bool, went_out: bool) -> None:
        self.points += points
        self.games_as[role] += 1
        if won:
            self.wins_as[role] += 1
            self.streak, self.losses_in_a_row = self.streak + 1, 0
            self.best_streak = max(self.best_streak, self.streak)
        else:
            self.streak, self.losses_in_a_row = 0, self.losses_in_a_row + 1
        if role != "civilian":
            self.uncaught = 0 if went_out else self.uncaught + 1


class Figures:
    def __init__(self, evenings: Iterable[FiledEvening], current_ids: Mapping[str, str]) -> None:
        self.of: dict[str, MemberFigures] = {}  # by member
        self.catches: Counter[tuple[str, str]] = Counter()  # by who caught whom
        self.games = 0
        self._evening_ids: set[str] = set()
        for evening in evenings:
            self.add(evening, current_ids)

    @property
    def evenings(self) -> int:
        return len(self._evening_ids)

    def add(self, evening: FiledEvening, current_ids: Mapping[str, str]) -> None:
        """These games are later than all the others, and may be more of the same evening."""
        for game in evening.games:
            self._add_game(game, evening.id, current_ids)
        for match in evening.matches:
            self._add_match(match, current_ids)

    def _add_game(self, game: FiledGame, evening: str, current_ids: Mapping[str, str]) -> None:
        self.games += 1
        self._evening_ids.add(evening)
        counted = set()  # two who were merged may both have been dealt in
        for id, role, points, went_out in game.players:
            if (member := current_ids.get(id)) and member not in counted:
                counted.add(member)
                figures = self.of.get(member) or self.of.setdefault(member, MemberFigures())
                figures.add(role, points, won=SIDE_OF[role] == game.winner, went_out=went_out)
                figures.evening_ids.add(evening)
        for by, caught in {(current_ids.get(a), current_ids.get(b)) for a, b in game.catches}:
            if by and caught and by != caught:
                self.catches[by, caught] += 1

    def _add_match(self, match: FiledMatch, current_ids: Mapping[str, str]) -> None:
        for member in {current_ids.get(id, "") for id in match.winners} & self.of.keys():
            self.of[member].matches_won += 1
