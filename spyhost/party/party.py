"""The whole party: its tables, and the pages that are watching them.

One lock covers it all. Nothing done under it waits for a network, and moving people, sharing the
words and revoking a token each touch more than one table.
"""

import math
import secrets
import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from datetime import date
from random import Random, SystemRandom

from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.party.classroom.classroom import Classroom
from spyhost.party.club.club import Club
from spyhost.party.club.report import Snapshot
from spyhost.party.evening.tonight import Tonight
from spyhost.party.memory.saves import Revisions, Saves
from spyhost.party.memory.sync import MemorySync
from spyhost.party.people.records import Device, Seat, Viewer
from spyhost.party.people.roster import Roster
from spyhost.party.people.tokens import Tokens, digest
from spyhost.party.recap.showing import Recaps
from spyhost.party.table.ledger import Ledger
from spyhost.party.table.play import Play
from spyhost.party.table.table import Table
from spyhost.party.tables.codes import code_as_typed, new_code
from spyhost.party.views.publish import send_views
from spyhost.party.word_supply import WordSupply
from spyhost.wire.evening import KeptFlags
from spyhost.wire.pushes import Bye
from spyhost.words.guessing import scripts
from spyhost.words.themes import Themes

MAX_TABLES = 40
SAME_PRESS_SECONDS = 3.0
SECONDS_FOR_A_MEMORY = 90  # for which phones of an earlier server are asked to wait


class Party:
    def __init__(
        self,
        settings: Settings,
        themes: Themes,
        rng: Random | None = None,
        clock: Callable[[], float] = time.monotonic,
        today: Callable[[], date] = date.today,
        from_flags: frozenset[str] = frozenset(),
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        self.rng = rng or SystemRandom()
        self.clock = clock
        self.wall_clock = wall_clock
        self.words = WordSupply(themes, self.rng, today)
        self.tokens = Tokens()
        self.roster = Roster()
        self.classroom = Classroom()
        self.club = Club(self.roster, self._listed_seats, wall_clock, self.classroom.is_a_pupil)
        self.key = secrets.token_urlsafe(16)
        self.tables: dict[str, Table] = {}
        self.recaps = Recaps(
            self.club,
            self.classroom,
            self.names_of_pupils,
            self.words.collection,
            self.tables.values,
        )
        self.ledger = Ledger()
        self.memory = MemorySync(self.words, self.club, self.classroom, settings, from_flags)
        self.saves = Saves()
        flags = KeptFlags(**{name: getattr(settings, name) for name in from_flags})
        self.tonight = Tonight(
            self.tables.values(),
            self.roster,
            self.ledger,
            self.club,
            self.words.collection,
            self.classroom,
            flags,
        )
        self._restoring_until = clock() + SECONDS_FOR_A_MEMORY
        self._codes_that_gave_way: set[str] = set()
        self._first_settings = settings
        self._last_press: tuple[Hashable, Viewer, float] | None = None
        self._lock = threading.RLock()

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Hold the lock, and afterwards send a view to everyone who is owed one."""
        with self._lock:
            try:
                yield
            finally:
                self._publish()
            snapshot = self.club.season_to_add_up()
        if snapshot:
            self._add_up_the_season(snapshot)

    def load_the_words(self) -> None:
        """It is left out of start-up, which a large bank would slow, and needs no lock."""
        self.words.themes.load(self._first_settings.language)
        scripts.prototypes()

    def prepare_the_filter(self) -> None:
        """After a list has come, so that no pupil's clue waits for it. It needs no lock."""
        if self.classroom.is_on:
            self.classroom.filter.prepare(self._first_settings.language, self.words.themes)

    def is_key(self, key: str) -> bool:
        return secrets.compare_digest(digest(key), digest(self.key))

    def names_of_pupils(self) -> dict[str, str]:
        """What those who have finished a game of a lesson are called now, by person.

        A guest who left before the switch still has the name that they typed, so a class gets none.
        """
        names = self.classroom.records.names
        people = [*self.roster.away(), *(seat.person for seat in self._listed_seats())]
        shows_any = not self.classroom.is_on
        return names | {
            person.id: person.name if shows_any or person.name_is_fixed else ""
            for person in people
            if person.id in names
        }

    # The memory

    @property
    def is_restoring(self) -> bool:
        """Whether a browser may still bring the tokens and codes of an earlier server."""
        return self.clock() < self._restoring_until

    def stop_restoring(self) -> None:
        self._restoring_until = -math.inf

    def revisions(self) -> Revisions:
        return Revisions(self.memory.revision(list(self.tables.values())), self.tonight.revision())

    # Tables

    def table(self, code: str) -> Table:
        code = code_as_typed(code)
        if table := self.tables.get(code):
            return table
        if code in self._codes_that_gave_way and self.tables:
            return self.first_table()
        raise Refused("no_table")

    def lead_to_the_first_table(self, code: str) -> None:
        """The code that was printed at the start must go on working."""
        self._codes_that_gave_way.add(code)

    def first_table(self) -> Table:
        return next(iter(self.tables.values()), None) or self.add_table()

    def add_table(self, settings: Settings | None = None) -> Table:
        if len(self.tables) >= MAX_TABLES:
            raise Refused("too_many_tables")
        code = new_code(in_use={*self.tables, *self._codes_that_gave_way})
        return self.open_table(code, settings or self._first_settings)

    def open_table(self, code: str, settings: Settings) -> Table:
        play = Play(settings, self.words, self.classroom, self.rng, self.clock)
        table = self.tables[code] = Table(
            code,
            play,
            self.tokens,
            self.roster,
            self.club,
            self.ledger,
            self.tables.values,
            self.clock,
        )
        table.count_on_from(self.tonight.floor)
        return table

    def close_table(self, table: Table, show_instead: Table | None) -> None:
        """Forget a table. Its big screens turn to `show_instead`, or to a fresh table."""
        del self.tables[table.code]
        if not self.tables:  # or the defaults would be remembered in place of the host's
            self._first_settings = table.play.settings
        table.play.discard_game()
        for viewer in list(table.audience.viewers):
            table.audience.dismiss(viewer)
            if viewer.is_big_screen:
                show_instead = show_instead or self.add_table(table.play.settings)
                self.attach(viewer, show_instead)
            else:
                viewer.tell(Bye("closed"))
        for device in self.tokens.devices_at(table.code):
            self.tokens.revoke(device, "closed")
        if show_instead:
            self.roster.let_follow(table.code, show_instead.code)

    @contextmanager
    def acting_once(self, press: Hashable, screen: Viewer) -> Iterator[None]:
        """Two big screens that ask for the same thing together want it done once."""
        if self._last_press:
            last, other, at = self._last_press
            if last == press and other is not screen and self.clock() - at < SAME_PRESS_SECONDS:
                raise Refused("stale")
        yield
        self._last_press = press, screen, self.clock()

    def note_change(self) -> None:
        """Something has changed that every table's view may show."""
        for table in self.tables.values():
            table.audience.note_change()

    # Devices and viewers

    def move_device(self, device: Device, target: Table) -> None:
        """It has no seat just now. Its pages and its place in the queue go with it."""
        source = self.tables[device.table_code]
        source.claims.withdraw(device)
        if entry := source.queue.of(device):
            source.queue.withdraw(device)
            target.queue.append(entry)
        device.table_code, device.was_shared = target.code, False
        for viewer in list(device.viewers):
            self.attach(viewer, target, device)
        target.audience.raise_version_to(source.audience)
        source.note_activity()
        target.note_activity()

    def attach(self, viewer: Viewer, table: Table, device: Device | None = None) -> None:
        self.detach(viewer)
        table.audience.admit(viewer, table.code, device)

    def detach(self, viewer: Viewer) -> None:
        if viewer.table_code:
            self.tables[viewer.table_code].audience.dismiss(viewer)

    def _listed_seats(self) -> list[Seat]:
        return [seat for table in self.tables.values() for seat in table.seating.listed]

    def _add_up_the_season(self, snapshot: Snapshot) -> None:
        """That takes longer with every evening, so no table waits for it."""
        figures = snapshot.current_season()
        with self.locked():
            self.club.take_season(figures, snapshot.revision)
            self.note_change()

    def _publish(self) -> None:
        for table in self.tables.values():
            if table.audience.is_owed_views:
                send_views(table)
