"""The seasons and their tables, worked out from a snapshot, without the party's lock."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct

from spyhost.game.refusal import Refused
from spyhost.party.club.figures import Figures
from spyhost.party.club.history import filed
from spyhost.party.people.names import name_key
from spyhost.wire.club import EveningResults, FiledEvening, Member
from spyhost.wire.season import Catch, ClubReport, ListedMember, Season, SeasonRow

CATCHES_LISTED = 500


class Snapshot(Struct, frozen=True):
    revision: int
    members: Sequence[Member]
    seated: frozenset[str]
    current_ids: Mapping[str, str]
    seasons: Sequence[int]
    evenings: Sequence[FiledEvening]
    tonight: EveningResults

    def by_season(self) -> list[list[FiledEvening]]:
        """Oldest first. The last is the current season, and only that one can be empty."""
        seasons: list[list[FiledEvening]] = [[] for _ in range(len(self.seasons) + 1)]
        for evening in self._each_result_once():
            for number, part in _split(evening, self.seasons):
                seasons[number].append(part)
        return [*filter(_has_games, seasons[:-1]), seasons[-1]]

    def current_season(self) -> Figures:
        return Figures(self.by_season()[-1], self.current_ids)

    def _each_result_once(self) -> Iterator[FiledEvening]:
        """Another copy of the memory may have filed a game that is also tonight's."""
        seen: set[str] = set()
        for evening in (*self.evenings, filed(self.tonight)):
            games = tuple(each for each in evening.games if each.id not in seen)
            matches = tuple(each for each in evening.matches if each.id not in seen)
            seen.update(each.id for each in games + matches)
            yield FiledEvening(evening.id, games, matches)


def report(snapshot: Snapshot, number: int | None) -> ClubReport:
    seasons = snapshot.by_season()
    number = len(seasons) if number is None else number
    if not 1 <= number <= len(seasons):
        raise Refused("bad_target")
    figures = Figures(seasons[number - 1], snapshot.current_ids)
    members = sorted(snapshot.members, key=lambda each: (name_key(each.name), each.id))
    catches = sorted(figures.catches.items(), key=lambda each: (-each[1], each[0]))
    return ClubReport(
        revision=snapshot.revision,
        members=tuple(
            ListedMember(each.id, each.name, each.badge, each.seen, each.id in snapshot.seated)
            for each in members
        ),
        seasons=tuple(_summary(*each) for each in enumerate(seasons, start=1)),
        season=number,
        table=tuple(_rows(figures, members)),
        catches=tuple(Catch(*pair, count) for pair, count in catches[:CATCHES_LISTED]),
    )


def _has_games(season: Iterable[FiledEvening]) -> bool:
    return any(evening.games for evening in season)


def _split(evening: FiledEvening, starts: Sequence[int]) -> Iterator[tuple[int, FiledEvening]]:
    """A season may begin in the middle of an evening."""
    for number in {bisect_right(starts, each.at) for each in evening.games + evening.matches}:
        games = (each for each in evening.games if bisect_right(starts, each.at) == number)
        matches = (each for each in evening.matches if bisect_right(starts, each.at) == number)
        yield number, FiledEvening(evening.id, tuple(games), tuple(matches))


def _summary(number: int, evenings: Sequence[FiledEvening]) -> Season:
    times = [game.at for evening in evenings for game in evening.games]
    count = len({evening.id for evening in evenings if evening.games})
    return Season(number, count, len(times), min(times, default=0), max(times, default=0))


def _rows(figures: Figures, members: Iterable[Member]) -> Iterator[SeasonRow]:
    ranked = [(each.id, figures.of[each.id]) for each in members if each.id in figures.of]
    ranked.sort(key=lambda each: (-each[1].points, -each[1].wins))
    places: dict[int, int] = {}  # by points
    for position, (member, own) in enumerate(ranked, start=1):
        yield SeasonRow(
            member=member,
            place=places.setdefault(own.points, position),
            points=own.points,
            evenings=own.evenings,
            games=own.games,
            wins=own.wins,
            games_as=own.games_as,
            wins_as=own.wins_as,
            streak=own.streak,
            best_streak=own.best_streak,
            matches_won=own.matches_won,
        )
