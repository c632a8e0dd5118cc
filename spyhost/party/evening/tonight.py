"""Which evening this is, and its latest copy.

No move makes a copy. The tick does, and only of the tables at which something has happened.
"""

import secrets
from collections.abc import Collection, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from spyhost.party.classroom.classroom import Classroom
from spyhost.party.club.club import Club
from spyhost.party.collection import keeping
from spyhost.party.collection.collection import WordCollection
from spyhost.party.evening import saving
from spyhost.party.evening.stamps import stamp_after, stamp_at
from spyhost.party.people.roster import Roster
from spyhost.party.table.ledger import Ledger
from spyhost.party.table.table import Table
from spyhost.wire.evening import Id, KeptEvening, KeptFlags, KeptTable, Order
from spyhost.wire.pushes import EveningBack

ENDED_KEPT = 50


class _Copy(NamedTuple):
    changes: int  # how many the table had noted
    table: KeptTable


class Restored(NamedTuple):
    order: Order  # of the copy
    result: KeptEvening | None  # what the party then held, or None if guests had come first
    summary: EveningBack


class Tonight:
    def __init__(
        self,
        tables: Collection[Table],
        roster: Roster,
        ledger: Ledger,
        club: Club,
        collection: WordCollection,
        classroom: Classroom,
        flags: KeptFlags,
    ) -> None:
        self.id = secrets.token_urlsafe(9)
        self.flags = flags
        self.ended: dict[Id, Order] = {}  # evenings that were filed, oldest first
        self.restored: Restored | None = None
        self.floor = 0  # from which a new table counts its views, steps and games
        self._stamps = [stamp_at(club.now())]  # all that this server has had
        self._tables, self._roster, self._ledger, self._club = tables, roster, ledger, club
        self._club_revision, self._filed_revision = club.revision, club.filed_revision
        self._collection = collection
        self._kept_collection = collection.revision, keeping.to_keep(collection)
        self._classroom = classroom
        self._kept_lesson = self._lesson_revision, classroom.lesson_to_keep()
        self._copies: dict[Table, _Copy] = {}
        self._kept: KeptEvening | None = None
        self._revision = 0
        self._changed_at = club.now()

    @property
    def stamp(self) -> int:
        return self._stamps[-1]

    @property
    def has_begun(self) -> bool:
        """It has, once it holds something that another evening must not replace."""
        came_back = self.restored and self.restored.summary.players
        return bool(came_back or self._ledger.games or any(it.play.game for it in self._tables))

    @property
    def brought_back(self) -> EveningBack | None:
        is_news = self.restored and not any(table.play.deals for table in self._tables)
        return self.restored.summary if self.restored and is_news and self.has_begun else None

    @property
    def is_as_restored(self) -> bool:
        then = self.restored.result if self.restored else None
        # A copy shows no claim, and a game that was dealt afresh looks like the one that was lost.
        if not then or any(table.claims or table.play.deals for table in self._tables):
            return False
        return then == replace(self._copy(), ended=then.ended)

    def is_own_copy(self, kept: KeptEvening) -> bool:
        """Whether this server gave it out, so that it has nothing new."""
        return kept.order[0] in self._stamps

    def revision(self) -> int:
        """It grows whenever `to_keep` has changed."""
        self._copy()
        return self._revision

    def to_keep(self) -> KeptEvening:
        kept, results = self._copy(), self._club.results()
        order, changed_at = (self.stamp, self._revision), max(0, int(self._changed_at))
        return replace(kept, order=order, changed_at=changed_at, results=results)

    def _note_change(self) -> None:
        """Something has changed that no table has noted."""
        self._copy()
        self._copies = {}
        self._revision += 1

    def note_other_server(self, stamp: int) -> None:
        """What is kept from now on must count as newer than that server's copies."""
        if stamp > self.stamp:
            self._stamps.append(stamp_after(stamp, self._club.now()))
            self._note_change()

    def note_ended(self, evenings: Iterable[tuple[Id, Order]]) -> None:
        for id, order in evenings:
            self.ended[id] = max(order, self.ended.get(id, order))
        self.ended.pop(self.id, None)
        self.ended = dict(list(self.ended.items())[-ENDED_KEPT:])
        self._copies = {}

    def begin_another(self) -> None:
        last = self.id, (self.stamp, self.revision())
        self.id, self.restored = secrets.token_urlsafe(9), None
        self.note_ended([last])

    def take_up(self, kept: KeptEvening) -> None:
        """Become that evening. Its tables are opened next."""
        self.id = kept.id
        self.floor = stamp_after(max(self.stamp, kept.order[0]), self._club.now())
        self._stamps.append(self.floor)
        self.note_ended(kept.ended)

    def note_restored(self, kept: KeptEvening, *, has_others: bool) -> None:
        """`has_others` says that the party has more than the copy. A restart alone is no play."""
        self._note_change()
        seats = [len(table.seats) for table in kept.tables]
        summary = EveningBack(len(seats), sum(seats) if kept.has_guests else 0)
        self.restored = Restored(kept.order, None if has_others else self._copy(), summary)
        if not has_others:
            self._changed_at = min(kept.changed_at, self._club.now())

    def _copy(self) -> KeptEvening:
        self._follow_the_club()
        self._follow_the_collection()
        self._follow_the_classroom()
        earlier = self._copies
        copies = self._copies = {table: self._copy_of(table) for table in self._tables}
        are_the_same = copies and list(copies.items()) == list(earlier.items())
        if self._kept and are_the_same and self._kept.lesson is self._kept_lesson[1]:
            return self._kept
        kept = KeptEvening(
            id=self.id,
            order=(0, 0),
            changed_at=0,
            flags=self.flags,
            tables=tuple(copy.table for copy in copies.values()),
            away=saving.of_the_away(self._roster),
            kept_out=saving.of_the_kept_out(self._roster),
            scored=self._ledger.games,
            ended=tuple(self.ended.items()),
            collection=self._kept_collection[1],
            lesson=self._kept_lesson[1],
        )
        has_changed = kept != self._kept if self._kept else kept.has_guests or kept.lesson
        if has_changed:
            self._revision, self._changed_at = self._revision + 1, self._club.now()
        self._kept = kept
        return kept

    def _follow_the_club(self) -> None:
        if self._club_revision != self._club.revision:  # its results are kept with the evening
            self._revision += 1
        if self._filed_revision != self._club.filed_revision:  # people may be other members now
            self._copies = {}
        self._club_revision, self._filed_revision = self._club.revision, self._club.filed_revision

    def _follow_the_collection(self) -> None:
        if self._kept_collection[0] != self._collection.revision:
            self._kept_collection = self._collection.revision, keeping.to_keep(self._collection)
            self._copies = {}

    @property
    def _lesson_revision(self) -> tuple[int, int]:
        return self._classroom.revision, self._classroom.records.revision

    def _follow_the_classroom(self) -> None:
        if self._kept_lesson[0] != self._lesson_revision:
            self._kept_lesson = self._lesson_revision, self._classroom.lesson_to_keep()

    def _copy_of(self, table: Table) -> _Copy:
        copy, changes = self._copies.get(table), table.audience.changes
        return copy if copy and copy.changes == changes else _Copy(changes, saving.of_table(table))
