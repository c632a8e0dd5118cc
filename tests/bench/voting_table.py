"""A table that keeps voting in a process of its own, and times each vote to its last screen.

The caller is then free to misbehave without holding up the timing. Others may change the table
too, so a vote has reached a screen when that screen has the version in which the voter first saw
the new ballot. The last two phones never vote, which keeps the vote open.
"""

import multiprocessing
import re
import selectors
import time
from contextlib import contextmanager
from itertools import cycle
from random import Random

from tests.bench.servers import ballots, seat_table
from tests.support.waiting import PATIENCE

VOTES_PER_SECOND = 50
LONGEST_RUN = 900  # seconds
_VERSION = re.compile(rb'"version":\s*(\d+)')
_OWN_BALLOT = re.compile(rb'"vote":\s*"(\w+)"')


class VotingTable:
    """The server's first table. With `spare_phone`, `token` resumes a twelfth seat left empty."""

    def __init__(self, server, *, spare_phone=False):
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = (server.port, server.key, server.code, spare_phone, far_end)
        self._process = context.Process(target=_keep_voting, args=arguments, daemon=True)
        self._process.start()
        far_end.close()
        self.token = self._answer()

    @contextmanager
    def timing(self):
        """Yields a list, which afterwards holds the delays of the votes cast meanwhile."""
        delays = []
        self._collect()
        yield delays
        delays += self._collect()

    def _collect(self):
        self._pipe.send("report")
        return self._answer()

    def _answer(self):
        if not self._pipe.poll(2 * PATIENCE):
            raise TimeoutError("the seated table has stalled")
        return self._pipe.recv()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()
        self._pipe.close()


def _keep_voting(port, key, code, spare_phone, pipe):
    links = seat_table(port, key, code)
    voters = [(link, ballots(link)) for link in links[1:-2]]
    votes = cycle([(link, two[n]) for n in (0, 1) for link, two in voters])
    token = None
    if spare_phone:
        with links.pop() as spare:
            token = spare.token
    pipe.send(token)

    screens, rng, delays = _Screens(links), Random(0), []
    for _ in range(LONGEST_RUN * VOTES_PER_SECOND):
        delays.append(screens.time_vote(*next(votes)))
        if pipe.poll():
            pipe.recv()
            pipe.send(delays)
            delays = []
        next_at = time.perf_counter() + rng.uniform(0.5, 1.5) / VOTES_PER_SECOND
        while (wait := next_at - time.perf_counter()) > 0:
            screens.read(wait)


class _Screens:
    def __init__(self, links):
        self._versions = dict.fromkeys(links, 0)
        self._selector = selectors.DefaultSelector()
        for link in links:
            self._selector.register(link, selectors.EVENT_READ)

    def time_vote(self, voter, vote):
        data, target, version = voter.encode(vote), vote["target"].encode(), None
        began = time.perf_counter()
        voter.write(data)
        while version is None or min(self._versions.values()) < version:
            assert time.perf_counter() - began < PATIENCE, "a vote never reached every screen"
            for link, seen, view in self.read(1):
                if link is voter and version is None and target in _OWN_BALLOT.findall(view):
                    version = seen
        return time.perf_counter() - began

    def read(self, seconds):
        views = []
        for key, _ in self._selector.select(seconds):
            link = key.fileobj
            for payload in link.read():
                if found := _VERSION.search(payload):
                    self._versions[link] = int(found[1])
                    views.append((link, int(found[1]), payload))
            assert not link.closed, "the server cut off a seated player"
        return views
