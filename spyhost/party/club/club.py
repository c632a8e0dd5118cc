"""The club: its members, tonight's results, and the evenings before."""

import secrets
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence

from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.game.state import Game
from spyhost.party.club import recording
from spyhost.party.club.figures import Figures
from spyhost.party.club.history import History, filed, union
from spyhost.party.club.members import Members
from spyhost.party.club.recognising import Recogniser, phone_hash, phone_of
from spyhost.party.club.report import Snapshot
from spyhost.party.people.names import is_placeholder
from spyhost.party.people.records import Device, Person, Seat
from spyhost.party.people.roster import Roster
from spyhost.party.table.match import Match
from spyhost.wire.club import (
    MAX_GAMES,
    MAX_MEMBERS,
    EveningResults,
    GameRecord,
    KeptClub,
    MatchRecord,
    Member,
)

MAX_TONIGHT = 1000  # games. Past that, the oldest are filed.
FILED_AT_ONCE = 100
MAX_JOKES = 1000


class Club:
    def __init__(
        self,
        roster: Roster,
        seats: Callable[[], Iterable[Seat]],
        now: Callable[[], float],
        is_a_pupil: Callable[[Person], bool],
    ) -> None:
        """`seats` are those that are listed at any table. No pupil is taken for a member."""
        self.now = now  # the time of day
        self.new_id: Callable[[], str] = lambda: secrets.token_urlsafe(6)
        self.members = Members()
        self.tonight: list[GameRecord] = []  # oldest first, at all tables
        self.matches: list[MatchRecord] = []
        self.jokes: Counter[str] = Counter()  # how often each has been told
        self.remarks: Counter[tuple[str, tuple[str, ...]]] = Counter()  # the same, but not kept
        self.revision = 0
        self.filed_revision = 0  # grows when there is more to keep than `to_keep_tonight`
        self._roster = roster
        self._seats = seats
        self._is_a_pupil = is_a_pupil
        self._history = History()
        self._evening_id: str | None = None  # from the first result
        self._played: set[str] = set()  # the members in tonight's games
        self._season: Figures | None = Figures((), {})
        self._adding_up: int | None = None  # the revision whose season is being added up

    @property
    def evenings_filed(self) -> int:
        """In the current season."""
        began = self._history.season_began
        return sum(each.games[-1].at >= began for each in self._history.evenings)

    # Who is who

    def regular(self, nonce: str | None) -> Member | None:
        """The one member who has played on that phone."""
        members = self.members.on_phone(phone_hash(nonce)) if nonce else []
        return members[0] if len(members) == 1 else None

    def note_arrival(self, person: Person, device: Device) -> None:
        """They are about to sit down. A regular will have their character, if it is free."""
        if self._is_a_pupil(person):
            return
        member = self._recogniser().recognise(person, device)
        if member and person.chosen_badge is None and not is_placeholder(person.name):
            person.chosen_badge = member.badge

    def note_departure(self, person: Person) -> None:
        if self.members.is_forgotten(person.member):
            self._roster.forget(person)

    # Results

    def record_game(self, table_code: str, game: Game, listed: Sequence[Seat]) -> None:
        seats, at = [seat for seat in listed if seat.id in game.cast.roles], self._time()
        recogniser = self._recogniser()
        people = [seat for seat in seats if self._may_be_a_member(seat.person)]
        # Everyone first, since one may take the member that another was taken for.
        for seat in people:
            recogniser.recognise(seat.person, seat.person.device)
        for seat in people:
            self._note_game_of(seat, at)
        record = recording.game_record(self.new_id(), table_code, at, game, seats)
        self._add_results(games=(record,))
        if len(self.tonight) > MAX_TONIGHT:
            self._file_the_oldest()

    def record_match(self, table_code: str, match: Match, listed: Sequence[Seat]) -> None:
        record = recording.match_record(self.new_id(), table_code, self._time(), match, listed)
        self._add_results(matches=(record,))

    def note_jokes(self, told: Mapping[str, int]) -> None:
        """Tables count side by side, and the furthest is kept."""
        self.jokes |= Counter(told)
        self.revision += 1

    def season(self) -> Figures | None:
        """The current one, with tonight. It is None while it is being added up again."""
        return self._season

    def season_to_add_up(self) -> Snapshot | None:
        """Only one caller gets it, who must then call `take_season`."""
        if self._season or self._adding_up == self.revision:
            return None
        self._adding_up = self.revision
        return self.snapshot()

    def take_season(self, figures: Figures, revision: int) -> None:
        """They are of no use if the club has changed since that revision."""
        if revision == self.revision:
            self._season = figures

    def snapshot(self) -> Snapshot:
        return Snapshot(
            revision=self.revision,
            members=tuple(self.members),
            seated=frozenset(self._seated_members()),
            current_ids=self.members.current_ids(),
            seasons=self._history.seasons,
            evenings=self._history.evenings,
            tonight=self.results(),
        )

    # The host's changes

    def merge(self, id: str, into: str) -> None:
        both = {self.members.require(id).id, self.members.require(into).id}
        if len(both) == 1:
            raise Refused("bad_target")
        if both <= self._seated_members():
            raise Refused("not_now")
        self.members.merge(id, into)
        self._note_revised()

    def rename(self, id: str, name: str) -> None:
        self.members.rename(self.members.require(id), name, int(self.now()))
        self._note_revised()

    def forget(self, id: str) -> None:
        member = self.members.require(id)
        for person in self._roster.away():  # they may have left, and come back on another phone
            is_unknown = not (person.member or self._is_a_pupil(person))
            if is_unknown and member in self.members.answering_to(person.name):
                self._roster.forget(person)
        self.members.forget([member.id])
        self._note_revised()

    def forget_everyone(self) -> None:
        self.members.forget([*(member.id for member in self.members), *sorted(self._played)])
        for person in self._roster.away():  # some left before they had finished a game
            self._roster.forget(person)
        self._note_revised()

    def start_a_season(self) -> None:
        evenings = (*self._history.evenings, filed(self.results()))
        last_games = [game.at for each in evenings for game in each.games[-1:]]
        if max(last_games, default=-1) < self._history.season_began:
            raise Refused("not_now")
        latest = max(last_games + [match.at for each in evenings for match in each.matches[-1:]])
        self._history.add_seasons([max(int(self.now()), latest + 1)])
        self._note_revised()

    # The memory

    def results(self) -> EveningResults:
        return EveningResults(self._evening_id or "-", tuple(self.tonight), tuple(self.matches))

    def take_results(self, results: EveningResults) -> None:
        """Those of an evening that goes on, once its people are back."""
        own = self.results()
        if results.games:
            self._evening_id = results.id
        self.tonight = list(union(results.games, own.games))
        self.matches = list(union(results.matches, own.matches))
        while len(self.tonight) > MAX_TONIGHT:
            self._file_the_oldest()
        self._note_revised()
        self._recognise_the_seated()

    def file_evening(self, results: EveningResults | None = None) -> None:
        """Tonight, which then starts afresh, or else an evening that is not going on."""
        self._history.add([filed(results or self.results())], self.members.current_ids())
        if not results:
            self.tonight, self.matches, self._evening_id = [], [], None
        self._note_revised()

    def has_filed(self, results: EveningResults) -> bool:
        games = {game.id for game in results.games if game.counts_for_the_season}
        return bool(games) and games <= self._history.game_ids()

    def to_keep(self) -> KeptClub:
        return self._kept(self.members, evenings=True)

    def to_keep_tonight(self) -> KeptClub:
        """Enough for tonight's results and people to be whole, with no earlier evening."""
        here = self._played | {self.members.current(each.member or "") for each in self._people()}
        return self._kept((each for each in self.members if each.id in here), evenings=False)

    def require_room_for(self, kept: KeptClub) -> None:
        """A file is refused, where it would push out the club's own members or evenings."""
        members, games = self.members.count_with(kept), self._history.count_with(kept)
        if members > MAX_MEMBERS or games > MAX_GAMES:
            raise Refused("club_full")

    def bring_back(self, kept: KeptClub) -> None:
        if kept == KeptClub():
            return
        self.members.bring_back(kept)
        self._history.add_seasons(kept.seasons)
        self._history.add(kept.evenings, self.members.current_ids())
        self.jokes = Counter(dict((self.jokes | Counter(kept.jokes)).most_common(MAX_JOKES)))
        self._note_revised()
        self._recognise_the_seated()

    def _kept(self, members: Iterable[Member], *, evenings: bool) -> KeptClub:
        return KeptClub(
            members=tuple(members),
            merged=self.members.merged(),
            forgotten=self.members.forgotten(),
            seasons=self._history.seasons,
            evenings=self._history.evenings if evenings else (),
            jokes=dict(sorted(self.jokes.items())),
        )

    # People

    def _people(self) -> list[Person]:
        return [*(seat.person for seat in self._seats()), *self._roster.away()]

    def _seated_members(self) -> set[str]:
        people = (seat.person for seat in self._seats() if not seat.is_vacated)
        return {member.id for person in people if (member := self.members.get(person.member))}

    def _recogniser(self) -> Recogniser:
        return Recogniser(self.members, self._people(), self._played)

    def _recognise_the_seated(self) -> None:
        """They may have come before the memory did."""
        recogniser = self._recogniser()
        for seat in self._seats():
            person = seat.person
            stays_out = seat.is_computer or self._is_a_pupil(person)
            if seat.device and not (stays_out or self.members.is_forgotten(person.member)):
                recogniser.recognise(person, seat.device)

    def _may_be_a_member(self, person: Person) -> bool:
        """Somebody who has been forgotten becomes a new member only by playing on."""
        has_gone_for_good = not person.device and self.members.is_forgotten(person.member)
        return not (person.is_computer or has_gone_for_good)

    def _note_game_of(self, seat: Seat, at: int) -> None:
        person = seat.person
        member = self.members.get(person.member)
        member = member or self.members.add(self.new_id(), seat.name, seat.badge)
        person.member = member.id
        # A regular whose character was taken tonight keeps it for next time.
        badge = member.badge if person.chosen_badge is None else person.chosen_badge
        self.members.note_game(member, seat.name, badge, phone_of(person.device), at)
        self._played.add(member.id)

    # Changes

    def _time(self) -> int:
        """Never before the current season, whatever the laptop's clock says."""
        return max(int(self.now()), self._history.season_began)

    def _add_results(
        self, games: tuple[GameRecord, ...] = (), matches: tuple[MatchRecord, ...] = ()
    ) -> None:
        self._evening_id = self._evening_id or self.new_id()
        new = EveningResults(self._evening_id, games, matches)
        new = recording.up_to_date(new, self.members.current)
        self.tonight += new.games
        self.matches += new.matches
        if self._season:
            self._season.add(filed(new), self.members.current_ids())
        self.revision += 1

    def _file_the_oldest(self) -> None:
        oldest, self.tonight = self.tonight[:FILED_AT_ONCE], self.tonight[FILED_AT_ONCE:]
        over = [match for match in self.matches if match.at <= oldest[-1].at]
        self.matches = [match for match in self.matches if match.at > oldest[-1].at]
        self.file_evening(replace(self.results(), games=tuple(oldest), matches=tuple(over)))

    def _note_revised(self) -> None:
        """Bring everything into line with who has been merged and forgotten."""
        results = recording.up_to_date(self.results(), self.members.current)
        self.tonight, self.matches = list(results.games), list(results.matches)
        self._played = {each.member for game in self.tonight for each in game.players}
        self._history.take_out(results)
        self._history.add((), self.members.current_ids())
        for person in self._roster.away():
            self.note_departure(person)
        self._season = None
        self.revision += 1
        self.filed_revision += 1
