"""A set number of games at one table, and its podium.

Several tables can play in one match. They then share its number, under which each person keeps
their standing, so the points follow whoever changes table.
"""

from collections.abc import Callable, Iterable, Sequence

from spyhost.party.people.records import Person, Seat, Standing
from spyhost.wire.recap import AwardKind
from spyhost.wire.view import Award, Place

MOST_TO_SHARE_AN_AWARD = 2


class Match:
    def __init__(self, games: int, number: int, played: int = 0) -> None:
        self.games = games
        self.number = number
        self.played = played
        self.podium: tuple[Place, ...] = ()
        self.awards: tuple[Award, ...] = ()
        self.podium_pending = False  # phones wait for the big screen to show it

    @classmethod
    def starting(
        cls,
        games: int,
        people: Sequence[Person],
        running: Iterable["Match"],
        new_number: Callable[[], int],
    ) -> "Match":
        """Part of a match that other tables are playing, unless someone here has finished that."""
        standings = [each for person in people for each in person.standings.items()]
        finished = {number for number, standing in standings if standing.is_final}
        entered = [number for number, _ in standings]
        numbers = sorted({match.number for match in running} - finished, reverse=True)
        return cls(games, max(numbers, key=entered.count, default=0) or new_number())

    @classmethod
    def merging(
        cls, matches: Sequence["Match"], people: Iterable[Person], new_number: Callable[[], int]
    ) -> "Match":
        """One that goes on from the game which the furthest of these has reached."""
        furthest = max(matches, key=lambda match: match.played)
        numbers = {match.number for match in matches}
        shared = furthest.number if len(numbers) == 1 else new_number()
        merged = cls(furthest.games, shared, furthest.played)
        for person in people:
            for number in filter(person.is_playing_in, numbers - {merged.number}):
                person.standings.setdefault(merged.number, Standing()).add(person.standings[number])
        return merged

    @property
    def is_over(self) -> bool:
        return self.played >= self.games

    def goes_on_with(self, games: int) -> bool:
        """Whether the next deal is part of it, if the host now asks for so many."""
        return not self.is_over and games > self.played

    def close(self, seats: Sequence[Seat]) -> dict[str, Standing]:
        """Make the standings of those who have played final, and return them by player."""
        entrants = [seat for seat in seats if self.number in seat.person.standings]
        standings = {seat.id: seat.person.standings[self.number] for seat in entrants}
        for standing in standings.values():
            standing.is_final = True
        return standings

    def finish(self, seats: Sequence[Seat], *, is_on_a_big_screen: bool) -> None:
        """It ends with the games played so far, and gets its podium and awards."""
        standings = self.close(seats)
        self.games, self.podium_pending = self.played, is_on_a_big_screen
        ranked = sorted((each.points for each in standings.values()), reverse=True)
        places = [
            Place(id, ranked.index(each.points) + 1, each.points) for id, each in standings.items()
        ]
        self.podium = tuple(sorted(places, key=lambda place: place.place))
        awards = (
            _award("sharpest", {id: each.hits for id, each in standings.items()}),
            _award("survivor", {id: each.survived for id, each in standings.items()}),
            _award("scapegoat", {id: each.accused for id, each in standings.items()}),
        )
        self.awards = tuple(filter(None, awards))


def _award(kind: AwardKind, counts: dict[str, int]) -> Award | None:
    most = max(counts.values(), default=0)
    players = tuple(player for player in counts if counts[player] == most)
    return Award(kind, players, most) if most and len(players) <= MOST_TO_SHARE_AN_AWARD else None
