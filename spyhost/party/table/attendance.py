"""Under autoplay: who has stopped answering, and whom the table therefore waits for.

It goes only by what the whole room has seen, which is who was awaited and who moved.
"""

from collections.abc import Iterable

from spyhost.game import rules
from spyhost.game.cast import Players
from spyhost.game.steps.ballots import Ballots
from spyhost.party.people.records import MISSES_TO_BE_ABSENT, Seat
from spyhost.party.people.seating import Seating
from spyhost.party.table.play import Play


class Attendance:
    def __init__(self, seating: Seating, play: Play) -> None:
        self._seating = seating
        self._play = play

    @property
    def absent(self) -> set[str]:
        return {seat.id for seat in self._seating.listed if seat.is_absent}

    @property
    def is_deserted(self) -> bool:
        """Whether nobody is left to play on: every voter is absent, or every person is."""
        game, absent = self._play.game, self.absent
        if not (game and absent):
            return False
        people = (seat.id for seat in self._seating.people if game.cast.is_here(seat.id))
        return absent.issuperset(rules.voters(game)) or absent.issuperset(people)

    @property
    def awaited(self) -> Players:
        """A deserted table waits for the absent too, since it has nobody else."""
        awaited, absent = self._play.require_game().awaited, self.absent
        if not absent or self.is_deserted:
            return awaited
        return tuple(player for player in awaited if player not in absent)

    @property
    def awaits_only_the_absent(self) -> bool:
        absent, game = self.absent, self._play.game
        return bool(absent and game and game.awaited and absent.issuperset(game.awaited))

    @property
    def has_too_few_ballots(self) -> bool:
        """Whether some have voted, but under a third of the voters who are there."""
        step = self._play.require_game().step
        if not (isinstance(step, Ballots) and self._play.in_force.autoplay):
            return False
        there = set(step.poll.voters) - self.absent
        return 0 < 3 * len(step.votes) < len(there)

    @property
    def to_leave_out(self) -> list[Seat]:
        """Once this game ends, the absent sit out, unless the whole room has taken a break."""
        people = self._seating.people
        if all(seat.sits_out for seat in people):
            return []
        return [seat for seat in people if seat.is_absent and seat.person.sitting_out != "asked"]

    def note_missed(self, players: Iterable[str]) -> None:
        missing = set(players)
        for seat in self._seating.people:
            seat.misses += seat.id in missing

    def note_act(self, seat: Seat) -> bool:
        """Returns whether the seat had been absent."""
        was_absent = seat.is_absent
        was_deserted = was_absent and self.is_deserted
        seat.misses = 0
        if was_deserted and not self.is_deserted:
            # The others may be just behind. The first one back must not decide a vote alone.
            voters = rules.voters(self._play.require_game())
            for other in self._seating.people:
                if other.is_absent and other.id in voters:
                    other.misses = MISSES_TO_BE_ABSENT - 1
        return was_absent

    def close(self) -> None:
        """The game has ended."""
        self.leave_out(self.to_leave_out)
        for seat in self._seating.people:
            if seat.sits_out:
                seat.misses = 0

    def leave_out(self, seats: Iterable[Seat]) -> None:
        for seat in seats:
            if seat.person.sitting_out != "asked":
                seat.person.sitting_out = "missed"

    def forgive(self) -> None:
        for seat in self._seating.listed:
            seat.misses = 0
