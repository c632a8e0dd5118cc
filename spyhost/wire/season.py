"""The answer to `GET /club`: the members, the seasons, and one season's table."""

from spyhost.game.setup import Role
from spyhost.wire.view import Part


class ListedMember(Part):
    id: str
    name: str
    badge: int
    seen: int  # the time of their latest game
    here: bool = False  # they have a seat now


class Season(Part):
    number: int  # from 1
    evenings: int
    games: int
    first_game: int = 0  # its time; absent in a season that has none yet
    last_game: int = 0


class SeasonRow(Part):
    member: str
    place: int  # equal points share one
    points: int
    evenings: int
    games: int
    wins: int
    games_as: dict[Role, int]
    wins_as: dict[Role, int]
    streak: int  # wins in a row, up to their latest game
    best_streak: int
    matches_won: int


class Catch(Part):
    by: str
    caught: str
    count: int


class ClubReport(Part):
    revision: int
    members: tuple[ListedMember, ...]  # by name
    seasons: tuple[Season, ...]  # oldest first; the last is the current one
    season: int  # the number of the one that `table` and `catches` are about
    table: tuple[SeasonRow, ...]  # the most points first
    catches: tuple[Catch, ...]  # the most frequent first
