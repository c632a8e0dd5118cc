"""How long a person's vote takes beside tables of computer players.

A party has 40 tables, so the voters' table has 39 beside it. Each has 8 computer players and a big
screen, which deals again and leaves each reveal at once, so that they are never idle.
"""

import json
import selectors
import time
from contextlib import ExitStack

from tests.bench.raw_client import Link, add_tables
from tests.bench.report import milliseconds, p99, spread, verdict
from tests.bench.servers import installed_command
from tests.bench.voting_table import VotingTable
from tests.support.servers import Command

TABLES, PLAYERS = 39, 8
SECONDS, P99_SECONDS = 30, 0.025
# Clues that are typed together crowd the most decisions into a moment.
SETTINGS = {"preset": "undercover", "clue_style": "together", "bot_level": "sharp"}


def measure(_options):
    with Command(command=installed_command()) as server, ExitStack() as stack:
        table = stack.enter_context(VotingTable(server))
        screens = [stack.enter_context(Link(server.port)) for _ in range(TABLES)]
        codes = add_tables(server, TABLES)
        with table.timing() as delays:  # which takes in the loading of their data
            for screen, code in zip(screens, codes, strict=True):
                screen.do("host", key=server.key, table=code)
                screen.do("settings", **SETTINGS)
                for _ in range(PLAYERS):
                    screen.do("add_stand_in")
            views = _keep_playing(screens)
    figure = f"{len(delays)} votes: {spread(delays)}, worst {milliseconds(max(delays))}"
    target = verdict("p99 under 25 ms", p99(delays) < P99_SECONDS)
    yield f"Vote beside {TABLES} tables of {PLAYERS} computer players", figure, target
    yield "Views at their tables", f"{views / SECONDS:.0f} a second", ""


def _keep_playing(screens):
    """Returns how many views they were sent."""
    views, until, pressed = 0, time.perf_counter() + SECONDS, {}
    with selectors.DefaultSelector() as selector:
        for screen in screens:
            selector.register(screen, selectors.EVENT_READ)
            screen.write(screen.encode({"type": "deal", "step": screen.view["step"]}))
        while time.perf_counter() < until:
            for key, _ in selector.select(0.1):
                screen = key.fileobj
                for view in (it for it in map(json.loads, screen.read()) if it["type"] == "view"):
                    views += 1
                    press = {"deal": "deal", "reveal": "next"}.get(view["awaits"])
                    if press and pressed.get(screen) != view["step"]:
                        pressed[screen] = view["step"]
                        screen.write(screen.encode({"type": press, "step": view["step"]}))
    return views
