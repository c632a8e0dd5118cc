"""Many games against the real command. Its resources are counted after each quarter of them."""

import socket
import sys
from dataclasses import replace

import psutil

from tests.bench.raw_client import add_tables
from tests.soak.checks import resources
from tests.soak.finding import Outcome
from tests.soak.mix import EVENTFUL, USUAL
from tests.soak.room import Room
from tests.support.servers import Command
from tests.support.waiting import PATIENCE
from tests.tiers import ROOT

INSTRUMENTED = (sys.executable, "-m", "tests.soak.instrumented_server")
# The server loads what these need when it first meets them, which is no growth.
WARM_UP_EVENTS = ("messages over plain HTTP", "typed clues", "guesses wrong", "claims approved")
WARM_UP_MIX, MOST_WARM_UP_GAMES = replace(EVENTFUL, polling=0.2), 500


def run(tables, games, seed, *, seconds, mix=USUAL, leave_half_open=True, command=INSTRUMENTED):
    """With `leave_half_open`, the server has to find the last dead sockets by itself."""
    outcome, objects, memory = Outcome(), [], []
    with InstrumentedServer(command) as server:
        at_first = resources.handles(server.system)
        spare, *codes = add_tables(server, 1 + tables)
        with Room(server, [spare], WARM_UP_MIX, seed=seed, seconds=seconds) as warm_up:
            warm_up.play(MOST_WARM_UP_GAMES, until=WARM_UP_EVENTS)
        outcome.findings += warm_up.findings
        with Room(server, codes, mix, seed=seed, seconds=seconds) as room:
            for quarter in range(4):
                room.play((games + quarter) // 4)
                outcome.findings += room.findings
                if outcome.findings:
                    break
                for table in () if leave_half_open and quarter == 3 else room.tables:
                    table.connections.close_the_half_open()
                resources.expect(server.has_no_clients, "every connection to be closed", outcome)
                resources.check_handles(server.system, at_first, outcome)
                objects.append(server.live_objects())
                memory.append(server.system.memory_info().rss)
            else:
                resources.check_growth(objects, memory, outcome)
        slowest = max(table.connections.slowest for table in room.tables)
        outcome.figures |= {**dict(sorted(room.tally.items())), "longest wait": f"{slowest:.2f} s"}
        resources.check_exit(server, outcome)
    return outcome


class InstrumentedServer(Command):
    """`instrumented_server.py`, from outside. `system` is its process, as psutil sees it."""

    def __init__(self, command):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            env = {"SOAK_PORT": str(listener.getsockname()[1])}
            super().__init__(command=command, env=env, cwd=ROOT)
            self._socket, _ = listener.accept()
        self._socket.settimeout(PATIENCE)
        self._answers = self._socket.makefile("rb")
        # On Windows, the process that was started may be only a launcher.
        self.system = psutil.Process(int(self._answers.readline()))
        self._own_sockets = len(self.system.net_connections("tcp"))

    def live_objects(self):
        self._socket.sendall(b"\n")
        return int(self._answers.readline())

    def has_no_clients(self):
        return len(self.system.net_connections("tcp")) <= self._own_sockets

    def __exit__(self, *_):
        with self._socket, self._answers:
            super().__exit__()
