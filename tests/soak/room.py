"""Some tables at one server, each played on a thread of its own.

The seed fixes the players' choices. The server draws its own words and roles, as in play, so two
runs with one seed differ, and a finding carries what is needed to understand it.
"""

import threading
import time
from collections import Counter
from random import Random

from tests.soak.checks.credentials import Credentials
from tests.soak.finding import Finding, require
from tests.soak.players.players import Players
from tests.soak.table import Table


class Room:
    """It holds what its tables share. A test sets `tamper` to change each message's text."""

    def __init__(self, server, codes, mix, *, seed, seconds):
        self.port, self.key, self.credentials = server.port, server.key, Credentials(server.key)
        self.mix, self.deadline, self.tamper = mix, time.monotonic() + seconds, None
        self.findings, self.pairs_in_play = [], {}
        self.tables = [Table(self, code, Random(f"{seed}/{n}")) for n, code in enumerate(codes)]
        self._players = [Players(table) for table in self.tables]

    @property
    def tally(self):
        return sum((table.tally for table in self.tables), Counter())

    def play(self, games, *, until=()):
        """Stops at a finding, or sooner if all of `until` are in the tally.

        The tables are left open and empty, with no connection but the half-open ones.
        """
        games_left = threading.Semaphore(games)

        def goes_on():
            is_done = until and all(any(t.tally[way] for t in self.tables) for way in until)
            return not (self.findings or is_done) and games_left.acquire(blocking=False)

        threads = [
            threading.Thread(target=self._play, args=(players, goes_on), daemon=True)
            for players in self._players
        ]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()

    def _play(self, players, goes_on):
        table = players.table
        try:
            opening = {"type": "host", "table": table.code, "key": self.key}
            code = table.connections.connect(table.screen, opening)
            require(code == "ok", f"hosting a table gave {code}")
            table.settle()
            while goes_on():
                players.play_a_game()
            players.clear_the_table()
            table.connections.hang_up()
        except Exception as error:  # a message of the wrong shape is a finding too
            complaint = error if isinstance(error, Finding) else repr(error)
            if table.game and not self.findings:
                complaint = f"{complaint}\n  the model: {vars(table.game)}"
            self.findings.append(f"table {self.tables.index(table)}: {complaint}")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for table in self.tables:
            table.connections.close()
