"""Saving and restoring the largest evening: 40 tables of 20, each of which has played 10 games.

The times are this thread's processor time, with no socket. One real game is counted at every table.
"""

import time
from statistics import median

from spyhost.party.memory import exchange, reading
from spyhost.party.memory.writing import Writer
from spyhost.party.party import MAX_TABLES
from spyhost.party.people.tokens import digest
from spyhost.party.seats import admission, joining
from tests.bench.report import kilobytes, milliseconds
from tests.party.helpers import win
from tests.support.direct import DirectRoom, DirectServer
from tests.support.room import TWENTY_NAMES

GAMES = 10


def full_party():
    room = DirectRoom().seat(20, spies=1, match=20)
    win(room, "civilians")
    party, play = room.server.party, room.server.table.play
    for number in range(1, MAX_TABLES):
        table = party.add_table(play.settings)
        for name in (f"{name} {number} B" for name in TWENTY_NAMES):
            joining.join(party, table, name, admission.Newcomer(digest(name), ""), wait=False)
        table.deal()
    for table in [*party.tables.values()] * GAMES:
        table.play.stats.record("civilians", 300)
        table.scoring.credit(play.game, table.code, is_on_a_big_screen=False)
        party.club.record_game(table.code, play.game, table.seating.listed)
    return party


def timed(work, before=lambda: None, runs=15):
    times = []
    for _ in range(runs):
        before()
        start = time.thread_time()
        work()
        times.append(time.thread_time() - start)
    return milliseconds(median(times))


def measure(_options):
    party, writer = full_party(), Writer()
    at_one_table, tick = party.first_table().audience.note_change, party.tonight.revision
    yield "Under the lock: a tick after a change at one table", timed(tick, at_one_table), ""
    yield "Under the lock: a tick after a change at all 40", timed(tick, party.note_change), ""
    copying = timed(lambda: exchange.to_keep(party, "evening"), at_one_table)
    yield "Under the lock: copying the evening for the browser", copying, ""
    contents = exchange.to_keep(party, "evening")
    yield "Outside it: encoding that copy", timed(lambda: writer.write(contents)), ""
    yield "The size of that copy", kilobytes(len(text := writer.write(contents))), ""
    (read, _), servers = reading.read(text), [DirectServer() for _ in range(3)]
    restoring = timed(
        lambda: exchange.bring_back(servers.pop().party, read, is_a_file=False), runs=3
    )
    yield "Under the lock: restoring it, once", restoring, ""
