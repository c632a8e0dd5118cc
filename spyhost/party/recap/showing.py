"""Putting the recap up at every table, and keeping it true for as long as any shows it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.party.classroom.classroom import Classroom
from spyhost.party.classroom.records import by_name
from spyhost.party.club.club import Club
from spyhost.party.collection.collection import WordCollection
from spyhost.party.people.records import Seat
from spyhost.party.recap import lesson
from spyhost.party.recap.guest_pairs import played_in
from spyhost.party.recap.reading import Key, computer_key
from spyhost.party.recap.summary import Summary
from spyhost.party.table.table import Table
from spyhost.wire.club import GameRecord, MatchRecord
from spyhost.wire.recap import Face

Record = TypeVar("Record", GameRecord, MatchRecord)


class Recaps:
    def __init__(
        self,
        club: Club,
        classroom: Classroom,
        names_of_pupils: Callable[[], Mapping[str, str]],
        collection: WordCollection,
        tables: Callable[[], Collection[Table]],
    ) -> None:
        self._club = club
        self._classroom = classroom
        self._names_of_pupils = names_of_pupils
        self._collection = collection
        self._tables = tables
        self._summary: tuple[object, Summary] | None = None  # with what it was made from
        self._given_for: object = None  # what the tables' recaps were made from
        self._last_games_shown: set[str] = set()  # one for each recap, by id

    @property
    def is_possible(self) -> bool:
        """Whether there is a finished game, with somebody in it who has not been forgotten."""
        if self._is_of_a_lesson:
            return bool(self._classroom.records.names)
        return any(player.name for game in self._club.tonight for player in game.players)

    @property
    def is_unseen(self) -> bool:
        """Whether a game has been finished that no recap has had in it."""
        if not self.is_possible:
            return False
        of_the_lesson = self._classroom.records.games
        last = of_the_lesson[-1].game if self._is_of_a_lesson else self._club.tonight[-1]
        return last.id not in self._last_games_shown

    @property
    def _is_of_a_lesson(self) -> bool:
        """With Classroom off it is the party's, unless the evening has had nothing but a lesson."""
        classroom = self._classroom
        return classroom.is_on or bool(classroom.records.games and not self._club.tonight)

    def show(self) -> None:
        if not (self.is_possible and any(each.play.is_between_games for each in self._tables())):
            raise Refused("not_now")
        for table in self._tables():
            table.ask_for_the_recap()
        self._given_for = None

    def hide(self) -> None:
        for table in self._tables():
            if table.recap.is_due or table.recap.waits:
                table.recap.clear()
                table.audience.note_change()

    def keep_up(self) -> None:
        """A late result, a new name or a change of seats is in the next view."""
        showing = [table for table in self._tables() if table.recap.is_due]
        if not showing:
            self._summary = self._given_for = None
            return
        summary = self._current_summary()
        seats = {table: self._seats_at(table) for table in self._tables()}
        if self._given_for == (summary, showing, seats, self._collection.revision):
            return
        self._given_for = summary, showing, seats, self._collection.revision
        if not summary.faces:
            self.hide()
            return
        faces = self._faces_in(summary) | {
            key: face for at in seats.values() for _, key, face in at
        }
        guest_words = played_in(summary.games, self._collection)
        for table in showing:
            seated = {player: key for player, key, _ in seats[table]}
            if self._is_of_a_lesson:  # whose groups are all shown the same
                recap = summary.recap_for("", seated, faces)
                table.recap.fill(lesson.for_a_class(recap), private_places=recap.here)
            else:
                recap = summary.recap_for(table.code, seated, faces)
                table.recap.fill(replace(recap, guest_words=guest_words))
            table.audience.note_change()

    def _current_summary(self) -> Summary:
        """A result stays out while its own table is still being shown it."""
        ending = [
            table
            for table in self._tables()
            if table.play.game and table.play.game.winner and not table.recap.is_due
        ]
        if self._is_of_a_lesson:
            return self._of_the_lesson([each for each in ending if each.play.is_in_a_lesson])
        return self._of_the_party([each for each in ending if not each.play.is_in_a_lesson])

    def _of_the_party(self, ending: Sequence[Table]) -> Summary:
        def add_up() -> Summary:
            podiums = [each for each in ending if (match := each.scoring.match) and match.is_over]
            games = self._noted_as_shown(_without_the_last_at(ending, self._club.tonight))
            return Summary(games, _without_the_last_at(podiums, self._club.matches))

        return self._summary_of((self._club.revision, ending), add_up)

    def _of_the_lesson(self, ending: Sequence[Table]) -> Summary:
        records, names = self._classroom.records, self._names_of_pupils()
        is_playing = not all(table.play.is_between_games for table in self._tables())

        def add_up() -> Summary:
            games = _without_the_last_at(ending, lesson.games_of(by_name(records.games, names)))
            may_tell = partial(lesson.may_tell, is_playing=is_playing)
            return Summary(self._noted_as_shown(games), (), may_tell)

        return self._summary_of((records.revision, ending, names, is_playing), add_up)

    def _summary_of(self, source: object, add_up: Callable[[], Summary]) -> Summary:
        if not self._summary or self._summary[0] != source:
            self._summary = source, add_up()
        return self._summary[1]

    def _noted_as_shown(self, games: list[GameRecord]) -> list[GameRecord]:
        self._last_games_shown.update(game.id for game in games[-1:])
        return games

    def _seats_at(self, table: Table) -> list[tuple[str, Key, Face]]:
        def key_of(seat: Seat) -> Key:
            if seat.is_computer:
                return computer_key(table.code, seat.name)
            if self._is_of_a_lesson:
                return seat.name
            return self._club.members.current(seat.person.member or "")

        return [
            (seat.id, key_of(seat), Face(seat.name, seat.badge, seat.is_computer or UNSET))
            for seat in table.seating.players
        ]

    def _faces_in(self, summary: Summary) -> dict[Key, Face]:
        """Somebody who has left goes by the name that the host has given them since."""
        if self._is_of_a_lesson:
            return summary.faces
        members = (self._club.members.get(key) for key in summary.faces)
        renamed = (member for member in members if member and member.renamed)
        return summary.faces | {
            each.id: Face(each.name, summary.faces[each.id].badge) for each in renamed
        }


def _without_the_last_at(tables: Sequence[Table], records: Sequence[Record]) -> list[Record]:
    last = {record.table: record.id for record in records}
    hidden = {last.get(table.code) for table in tables}
    return [record for record in records if record.id not in hidden]
