"""Some tables at one server, each played on a thread of its own.

The seed fixes the guests' dice. The server draws its own words and roles, as in play, so two nights
with one seed differ, and a finding carries what is needed to understand it.
"""

import threading
import time
from collections import Counter
from random import Random

from tests.bench.wire import Link
from tests.soak.credentials import Credentials
from tests.soak.finding import Finding, require
from tests.soak.guests import Guests
from tests.soak.mix import USUAL
from tests.soak.table import Table
from tests.support.waiting import PATIENCE


class Venue:
    """What all tables share. `tamper` may change each message, which is how checks are tested."""

    def __init__(self, server, seconds, mix=USUAL):
        self.port, self.key, self.credentials = server.port, server.key, Credentials(server.key)
        self.deadline, self.patience = time.monotonic() + seconds, PATIENCE
        self.mix, self.tamper = mix, None
        self.pairs_in_play = {}


class Room:
    def __init__(self, venue, tables, seed):
        self.findings, self._venue = [], venue
        dice = [Random(f"{seed}/{number}") for number in range(tables)]
        self._guests = [Guests(Table(venue, rng), rng, venue) for rng in dice]
        self.tables = [guests.table for guests in self._guests]

    @property
    def tally(self):
        return sum((table.tally for table in self.tables), Counter())

    def play(self, games, *, until=()):
        """Stops at a finding, or sooner if all of `until` are in the tally.

        The tables are left open and empty, with no connection but the half-open ones.
        """
        tickets = threading.Semaphore(games)

        def goes_on():
            is_done = until and all(any(t.tally[way] for t in self.tables) for way in until)
            return not (self.findings or is_done) and tickets.acquire(blocking=False)

        threads = [
            threading.Thread(target=self._play, args=(guests, goes_on), daemon=True)
            for guests in self._guests
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    def _play(self, guests, goes_on):
        table = guests.table
        try:
            opening = (
                {"type": "host", "table": table.code} if table.code else {"type": "open_table"}
            )
            code = table.lines.connect(table.screen, {**opening, "key": self._venue.key})
            require(code == "ok", f"opening a table gave {code}")
            table.settle()
            while goes_on():
                guests.play_a_game()
            guests.go_home()
            table.lines.hang_up()
        except Exception as error:  # a message of the wrong shape is a finding too
            complaint = error if isinstance(error, Finding) else repr(error)
            if table.game and not self.findings:
                complaint = f"{complaint}\n  the model: {vars(table.game)}"
            self.findings.append(f"table {self.tables.index(table)}: {complaint}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for table in self.tables:
            table.lines.close()
        with Link(self._venue.port) as screen:
            screen.do("host", key=self._venue.key)
            for code in filter(None, (table.code for table in self.tables)):
                screen.do("close_table", table=code)
