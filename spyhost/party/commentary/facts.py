"""What is true of some people this season, and to their credit.

None says how long ago somebody had a role, which would read as a hint at the next deal.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations, permutations

from spyhost.party.club.figures import Figures, MemberFigures
from spyhost.wire.view import ClubRemark, RemarkKind

WIDEST_CLOSE_GAP = 3  # points
FEWEST_CATCHES = 2


def true_remarks(season: Figures, members: Mapping[str, str]) -> Iterator[ClubRemark]:
    """`members` has each player's member. It reads only running totals, however long the season."""
    figures = {player: season.of[id] for player, id in members.items() if id in season.of}
    for player, own in figures.items():
        for kind, count, least in _counts_of(own, season):
            if count >= least:
                yield ClubRemark(kind, (player,), count)
    yield from _about_points({player: own.points for player, own in figures.items() if own.points})
    for by, caught in permutations(figures, 2):
        if (count := season.catches[members[by], members[caught]]) >= FEWEST_CATCHES:
            yield ClubRemark("catches", (by, caught), count)


def _counts_of(own: MemberFigures, season: Figures) -> list[tuple[RemarkKind, int, int]]:
    """Each kind, its number, and the least that is worth a remark."""
    return [
        ("uncaught", own.uncaught, 2),
        ("streak", own.streak, 3),
        ("best_streak", own.best_streak, max(4, own.streak + 1)),
        ("civilian_wins", own.wins_as["civilian"], 5),
        ("spy_wins", own.wins_as["spy"], 2),
        ("white_wins", own.wins_as["white"], 1),
        ("matches_won", own.matches_won, 1),
        ("every_evening", own.evenings, max(3, season.evenings)),
        ("games", own.games, 20),
    ]


def _about_points(points: Mapping[str, int]) -> Iterator[ClubRemark]:
    most = max(points.values(), default=0)
    leaders = tuple(player for player in points if points[player] == most)
    if len(leaders) == 1 < len(points):
        yield ClubRemark("leads", leaders, most)
    for one, other in combinations(points, 2):
        gap = abs(points[one] - points[other])
        if not gap:
            yield ClubRemark("level", (one, other), points[one])
        elif gap <= WIDEST_CLOSE_GAP:
            yield ClubRemark("close", (one, other), gap)
