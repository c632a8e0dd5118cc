"""The whole party: its tables, its devices, and the pages that are watching.

One lock covers it all. Nothing done under it waits for a network, and moving people, sharing the
deck and revoking a token each touch more than one table.
"""

import hashlib
import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random, SystemRandom
from typing import Literal

from spyhost.game.refusal import Refused
from spyhost.party.people import Device, Viewer
from spyhost.party.settings import Settings
from spyhost.party.shelf import Shelf
from spyhost.party.table import Table
from spyhost.party.views import send_views
from spyhost.words.library import Library

MAX_TABLES = 40
IDLE_SECONDS = 24 * 60 * 60
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so that a code never spells a word
CODE_LENGTH = 4
FAREWELLS_KEPT = 2000

Farewell = Literal["removed", "left", "replaced", "denied", "closed"]


class Party:
    def __init__(
        self,
        settings: Settings,
        library: Library,
        rng: Random | None = None,
        clock: Callable[[], float] = time.monotonic,
        month: Callable[[], int] = lambda: time.localtime().tm_mon,
    ) -> None:
        self.rng = rng or SystemRandom()
        self.clock = clock
        self.shelf = Shelf(library, self.rng, month)
        self.key = secrets.token_urlsafe(16)
        self.tables: dict[str, Table] = {}
        self._first_settings = settings
        self._lock = threading.RLock()
        # Both are indexed by digest, so the time that a lookup takes tells nothing of a token.
        self._devices: dict[bytes, Device] = {}
        self._farewells: dict[bytes, Farewell] = {}
        self._arrivals: list[Viewer] = []

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Hold the lock, and afterwards send a view to everyone who is owed one."""
        with self._lock:
            try:
                yield
            finally:
                self._publish()

    def is_key(self, key: str) -> bool:
        return secrets.compare_digest(_digest(key), _digest(self.key))

    def tick(self) -> None:
        for table in list(self.tables.values()):
            table.tick()
            if self.clock() - table.moved_at >= IDLE_SECONDS:
                self.close_table(table, show_instead=None)

    # Tables

    def table(self, code: str) -> Table:
        if code.isascii() and (table := self.tables.get(code.upper())):
            return table
        raise Refused("no_table")

    def first_table(self) -> Table:
        return next(iter(self.tables.values()), None) or self.open_table()

    def open_table(self, settings: Settings | None = None) -> Table:
        if len(self.tables) >= MAX_TABLES:
            raise Refused("too_many_tables")
        code = ""
        while not code or code in self.tables:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        table = Table(code, settings or self._first_settings, self.shelf, self.rng, self.clock)
        table.note_move()
        self.tables[code] = table
        return table

    def close_table(self, table: Table, show_instead: Table | None) -> None:
        """Forget a table. Its big screens turn to `show_instead`, or to a fresh table."""
        del self.tables[table.code]
        self.shelf.deck.release(table)
        for viewer in list(table.viewers):
            self.detach(viewer)
            if viewer.is_big_screen:
                show_instead = show_instead or self.open_table(table.settings)
                self.attach(viewer, show_instead)
            else:
                viewer.tell("bye", reason="closed")
        for device in [device for device in self._devices.values() if device.table is table]:
            self.retire(device, "closed")

    # Devices

    def new_device(self, table: Table, nonce: str | None) -> Device:
        device = Device(secrets.token_urlsafe(16), table, nonce)
        self._devices[_digest(device.token)] = device
        return device

    def device(self, token: str) -> Device:
        digest = _digest(token)
        if device := self._devices.get(digest):
            return device
        reason = self._farewells.get(digest)
        raise Refused("bad_token", reason=reason) if reason else Refused("bad_token")

    def retire(self, device: Device, reason: Farewell) -> None:
        """End a token. Pages that are open with it are told why, and go on as watchers."""
        digest = _digest(device.token)
        del self._devices[digest]
        self._farewells[digest] = reason
        if len(self._farewells) > FAREWELLS_KEPT:
            del self._farewells[next(iter(self._farewells))]
        for viewer in device.viewers:
            viewer.device = None
            viewer.tell("bye", reason=reason)
        device.viewers.clear()

    # Viewers

    def attach(self, viewer: Viewer, table: Table, device: Device | None = None) -> None:
        viewer.table, viewer.device = table, device
        table.viewers.append(viewer)
        self._arrivals.append(viewer)
        if device:
            table.changed |= not device.viewers
            device.viewers.append(viewer)

    def detach(self, viewer: Viewer) -> None:
        table, device = viewer.table, viewer.device
        viewer.table = viewer.device = None
        if table:
            table.viewers.remove(viewer)
        if table and device:
            device.viewers.remove(viewer)
            table.changed |= not device.viewers

    def _publish(self) -> None:
        arrivals, self._arrivals = self._arrivals, []
        for viewer in arrivals:
            if viewer.table and not viewer.table.changed:
                send_views(viewer.table, [viewer])
        for table in self.tables.values():
            if table.changed:
                table.changed = False
                table.version += 1
                send_views(table, table.viewers)


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode("utf-8", "surrogatepass")).digest()
