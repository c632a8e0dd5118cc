"""Putting the recap up at every table, and keeping it true for as long as any shows it."""

from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.party.club.club import Club
from spyhost.party.collection.collection import WordCollection
from spyhost.party.people.records import Seat
from spyhost.party.recap.guest_pairs import played_in
from spyhost.party.recap.reading import Key, computer_key
from spyhost.party.recap.summary import Summary
from spyhost.party.table.table import Table
from spyhost.wire.club import GameRecord, MatchRecord
from spyhost.wire.recap import Face

Record = TypeVar("Record", GameRecord, MatchRecord)


class Recaps:
    def __init__(
        self, club: Club, collection: WordCollection, tables: Callable[[], Collection[Table]]
    ) -> None:
        self._club = club
        self._collection = collection
        self._tables = tables
        self._summary: tuple[object, Summary] | None = None  # with what it was made from
        self._given_for: object = None  # what the tables' recaps were made from
        self._last_game_shown: str | None = None

    @property
    def is_possible(self) -> bool:
        """Whether there is a finished game, with somebody in it who has not been forgotten."""
        return any(player.name for game in self._club.tonight for player in game.players)

    @property
    def is_unseen(self) -> bool:
        """Whether a game has been finished that no recap has had in it."""
        return self.is_possible and self._club.tonight[-1].id != self._last_game_shown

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
        source = self._club.revision, ending
        if not self._summary or self._summary[0] != source:
            podiums = [each for each in ending if (match := each.scoring.match) and match.is_over]
            games = _without_the_last_at(ending, self._club.tonight)
            matches = _without_the_last_at(podiums, self._club.matches)
            self._summary = source, Summary(games, matches)
            self._last_game_shown = games[-1].id if games else None
        return self._summary[1]

    def _seats_at(self, table: Table) -> list[tuple[str, Key, Face]]:
        def key_of(seat: Seat) -> Key:
            if seat.is_computer:
                return computer_key(table.code, seat.name)
            return self._club.members.current(seat.person.member or "")

        return [
            (seat.id, key_of(seat), Face(seat.name, seat.badge, seat.is_computer or UNSET))
            for seat in table.seating.players
        ]

    def _faces_in(self, summary: Summary) -> dict[Key, Face]:
        """Somebody who has left goes by the name that the host has given them since."""
        members = (self._club.members.get(key) for key in summary.faces)
        renamed = (member for member in members if member and member.renamed)
        return summary.faces | {
            each.id: Face(each.name, summary.faces[each.id].badge) for each in renamed
        }


def _without_the_last_at(tables: Sequence[Table], records: Sequence[Record]) -> list[Record]:
    last = {record.table: record.id for record in records}
    hidden = {last.get(table.code) for table in tables}
    return [record for record in records if record.id not in hidden]
