"""The whole evening, added up once, and the recap that each table makes of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from msgspec import UNSET

from spyhost.party.recap import awards, moments
from spyhost.party.recap.reading import Key, key_of, keys_in
from spyhost.wire import recap as wire
from spyhost.wire.club import GameRecord, MatchRecord

PLACES = 3
MOST_FACES = 6
MOST_CHAMPIONS = 5


class Summary:
    def __init__(
        self,
        games: Sequence[GameRecord],
        matches: Sequence[MatchRecord],
        may_tell: Callable[[moments.Moment], bool] = lambda _: True,
    ) -> None:
        """Practice against computer players counts only on an evening with nothing else."""
        if real := [game for game in games if game.counts_for_the_season]:
            games, matches = real, [match for match in matches if match.counts_for_the_season]
        self.faces: dict[Key, wire.Face] = {}  # as in their latest game
        self.games = games
        self._tables = len({game.table for game in games})
        self._points: Counter[Key] = Counter()
        self._wins: Counter[Key] = Counter()
        for game in games:
            self._add(game)
        self._at_place: dict[int, list[Key]] = defaultdict(list)
        self._place_of: dict[int, int] = {}  # by points
        for rank, (key, points) in enumerate(self._points.most_common(), 1):
            self._at_place[self._place_of.setdefault(points, rank)].append(key)
        self._champions = [(each, keys) for each in matches if (keys := self._winners_of(each))]
        self._awards = awards.of(games)
        found, by_table = list(filter(may_tell, moments.all_in(games))), defaultdict(list)
        for moment in found:
            by_table[moment.game.table].append(moment)
        self._moments = moments.best_of(found)
        self._best_at = {code: moments.best_of(each)[0] for code, each in by_table.items()}

    def recap_for(
        self, table: str, seated: Mapping[str, Key], faces: Mapping[Key, wire.Face]
    ) -> wire.Recap:
        """`seated` is by player id."""

        def people(keys: Sequence[Key]) -> wire.People:
            shown = tuple(faces[key] for key in keys[:MOST_FACES])
            return wire.People(shown, others=len(keys) - len(shown))

        here = [self._evening_of(id, key) for id, key in seated.items() if key in self._points]
        return wire.Recap(
            at=self.games[0].at,
            games=len(self.games),
            players=len(self._points),
            tables=self._tables,
            places=tuple(
                wire.RecapPlace(people(self._at_place[place]), place, points)
                for points, place in self._place_of.items()
                if place == 1 or (points and place <= PLACES)
            ),
            champions=tuple(
                wire.Champion(people(keys), match.podium[0].score, match.table)
                for match, keys in self._champions_for(table)
            ),
            awards=tuple(
                wire.RecapAward(each.kind, people(each.people), each.times) for each in self._awards
            ),
            moments=tuple(
                wire.Moment(each.kind, people(each.people), each.number, each.total, each.word)
                for each in self._moments_for(table)
            ),
            here=tuple(sorted(here, key=lambda each: each.place)),
        )

    def _add(self, game: GameRecord) -> None:
        for key, player in zip(keys_in(game), game.players, strict=True):
            if key:
                self.faces[key] = wire.Face(player.name, player.badge, player.stand_in or UNSET)
                self._points[key] += player.points
                self._wins[key] += player.won

    def _winners_of(self, match: MatchRecord) -> list[Key]:
        keys = (key_of(each, match.table) for each in match.podium if each.place == 1)
        return [key for key in keys if key in self.faces]

    def _evening_of(self, player: str, key: Key) -> wire.PlayersEvening:
        points = self._points[key]
        return wire.PlayersEvening(player, self._place_of[points], points, self._wins[key])

    def _champions_for(self, table: str) -> list[tuple[MatchRecord, list[Key]]]:
        """That table's own come first, and then those with the most points."""
        ranked = sorted(
            self._champions, key=lambda each: (each[0].table != table, -each[0].podium[0].score)
        )
        return ranked[:MOST_CHAMPIONS]

    def _moments_for(self, table: str) -> list[moments.Moment]:
        """The party's, of which at least one is from that table."""
        own = self._best_at.get(table)
        if not own or any(each.game.table == table for each in self._moments):
            return self._moments
        return [*self._moments[: moments.MOST_MOMENTS - 1], own]
