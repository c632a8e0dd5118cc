"""Which HTTP connections are closed to leave room for others."""

import time
from collections.abc import Sequence

from spyhost.lan.ip import is_loopback
from spyhost.web.limits import MAX_CONNECTIONS_PER_ADDRESS
from spyhost.web.server.internals import Channel

QUIET_SECONDS = 15


def to_evict(newcomer: Channel, connections: Sequence[Channel], limit: int) -> Channel | None:
    """At its limit waitress stops accepting, so one connection is closed before that."""
    candidates = [each for each in connections if each.address == newcomer.address]
    if len(candidates) <= MAX_CONNECTIONS_PER_ADDRESS or is_loopback(newcomer.address):
        candidates = list(connections) if len(connections) > 0.9 * limit else []
    # One that waits for a worker is not exempt, or a flood of requests could keep newcomers out.
    others = [each for each in candidates if each is not newcomer]
    return min(others, key=lambda each: (each.is_uploading, each.quiet_since), default=None)


def overdue(connections: Sequence[Channel]) -> list[Channel]:
    """Those that are idle, never finish a request, or do not read their answer."""
    cutoff = time.time() - QUIET_SECONDS
    return [each for each in connections if not each.is_being_served and each.quiet_since < cutoff]
