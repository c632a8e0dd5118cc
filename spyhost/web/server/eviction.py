"""Which HTTP connections are closed to leave room for others."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from spyhost.web.hub import is_loopback
from spyhost.web.limits import MAX_CONNECTIONS_PER_ADDRESS


class Connection(Protocol):
    @property
    def address(self) -> str: ...
    @property
    def is_being_served(self) -> bool: ...
    @property
    def quiet_since(self) -> float: ...


C = TypeVar("C", bound=Connection)


def giving_way(newcomer: C, connections: Sequence[C], limit: int) -> C | None:
    """At its limit waitress stops accepting, so a connection gives way before that."""
    rivals = [each for each in connections if each.address == newcomer.address]
    if len(rivals) <= MAX_CONNECTIONS_PER_ADDRESS or is_loopback(newcomer.address):
        rivals = list(connections) if len(connections) > 0.9 * limit else []
    idle = [each for each in rivals if not each.is_being_served]
    return min(idle, key=lambda each: each.quiet_since, default=None)
