"""The real command, which also says on request how many objects it has alive.

It calls back on the loopback port in SOAK_PORT, gives its process id, and then answers each line
with a count. That leaves out what the stores that have a ceiling hold, so it has to stay level.
"""

import gc
import os
import re
import socket
import sys
import threading
from functools import lru_cache

from spyhost import cli

_Cache = type(lru_cache(print))
SHARED_INTEGERS = 256  # Python has one of each up to this, which costs nothing


def live_objects():
    _forget_the_results()
    in_stores = _in_bounded_stores()
    _empty_bounded_caches()
    gc.collect()
    return sys.getallocatedblocks() - in_stores


def _forget_the_results():
    """The club and the evening keep every game and everyone who left, up to high ceilings."""
    from spyhost.party.club.club import Club
    from spyhost.party.party import Party
    from spyhost.party.people.roster import MAX_AWAY

    gc.unfreeze()  # The party is among the objects of start-up, which are frozen.
    party = next(each for each in gc.get_objects() if type(each) is Party)
    with party.locked():
        club = party.club
        empty = Club(party.roster, club._seats, club.now, club._is_a_pupil)
        empty.revision, empty.filed_revision = club.revision + 1, club.filed_revision + 1
        club.remarks.clear()
        empty.remarks = club.remarks  # The tables hold on to this one.
        vars(club).update(vars(empty))
        party.ledger.clear()
        assert len(party.roster._away) <= MAX_AWAY
        party.roster._away.clear()
        party.tonight.revision()  # drops its copy


def _empty_bounded_caches():
    for name, module in list(sys.modules.items()):
        for each in vars(module).values() if name.startswith("spyhost.") else ():
            if type(each) is _Cache and each.cache_info().maxsize:
                each.cache_clear()
    re.purge()
    getattr(sys, "_clear_internal_caches", sys._clear_type_cache)()


def _in_bounded_stores():
    """The ended tokens and the played pairs, each up to its ceiling."""
    from spyhost.party.people.tokens import FAREWELLS_KEPT
    from spyhost.party.table.table import Table

    table = next(each for each in gc.get_objects() if type(each) is Table)
    words, farewells = table.play.words, len(table.tokens._farewells)
    themes = words.themes.of_language(table.settings.language).values()
    bank = {id(entry.key) for theme in themes for entry in theme}
    # A played pair has a number, and a key that may be a copy in each of the picker's two stores.
    played_at, this_pass = words.picker._played_at, words.picker._this_pass
    turns = (turn for turn in played_at.values() if turn > SHARED_INTEGERS)
    played = set(map(id, (*played_at, *this_pass, *turns))) - bank
    return min(farewells, FAREWELLS_KEPT) + min(len(played), 3 * len(bank))


def _answer(sock):
    sock.sendall(b"%d\n" % os.getpid())
    while sock.recv(1):
        sock.sendall(b"%d\n" % live_objects())


def main():
    sock = socket.create_connection(("127.0.0.1", int(os.environ["SOAK_PORT"])))
    threading.Thread(target=_answer, args=(sock,), daemon=True).start()
    cli.main()


if __name__ == "__main__":
    main()
