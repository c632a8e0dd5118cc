"""A player has a seat, a device holds any number of seats, and a viewer is one open page.

One phone each, one phone for all and every mix between are then the same thing.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import msgspec

if TYPE_CHECKING:
    from spyhost.party.table import Table


@dataclass(eq=False, slots=True)
class Seat:
    id: str
    name: str
    badge: int
    device: Device | None  # None once removed, while still listed in the game being played
    score: int = 0


@dataclass(eq=False, slots=True)
class Device:
    token: str = field(repr=False)
    table: Table
    nonce: str | None = field(default=None, repr=False)  # makes a repeated join harmless
    seats: list[Seat] = field(default_factory=list)
    viewers: list[Viewer] = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Claim:
    """A device that asks for a seat back. The number lets the host tell two askers apart."""

    number: int
    seat: Seat
    device: Device


@dataclass(eq=False, slots=True)
class Viewer:
    send: Callable[[bytes], None]  # takes JSON; must neither block nor raise
    table: Table | None = None
    device: Device | None = None
    is_big_screen: bool = False

    @property
    def has_controls(self) -> bool:
        promoted = self.table.promoted if self.table else None
        return self.is_big_screen or (promoted is not None and promoted.device is self.device)

    def tell(self, kind: str, **fields: object) -> None:
        self.send(msgspec.json.encode({"type": kind, **fields}))
