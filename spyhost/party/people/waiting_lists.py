"""The phones that wait at one table: in the queue for a free seat, or with a claim to their own."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from typing import Generic, TypeVar

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.people.records import Device, Seat

MAX_CLAIMS = MAX_PLAYERS  # at a new address, everybody asks at once
MAX_QUEUED = 200

_turns = count()


@dataclass(eq=False, slots=True)
class Claim:
    device: Device
    seen_at: float  # when its page was last open
    number: int  # lets the host tell two claims to one seat apart
    seat: Seat


@dataclass(eq=False, slots=True)
class Queued:
    device: Device  # which may have other people seated already
    seen_at: float
    names: list[str]
    turn: int  # lower for one that came earlier, to whichever table


Entry = TypeVar("Entry", Claim, Queued)


class WaitingList(Generic[Entry]):
    """One entry for each device, oldest first."""

    expiry_seconds: float  # how long an entry lasts once its page has closed

    def __init__(self) -> None:
        self._by_device: dict[Device, Entry] = {}

    def __iter__(self) -> Iterator[Entry]:
        return iter(list(self._by_device.values()))

    def __len__(self) -> int:
        return len(self._by_device)

    def of(self, device: Device | None) -> Entry | None:
        return self._by_device.get(device) if device else None

    def expired(self, now: float) -> list[Entry]:
        for entry in self:
            if entry.device.viewers:
                entry.seen_at = now
        return [entry for entry in self if now - entry.seen_at > self.expiry_seconds]

    def append(self, entry: Entry) -> None:
        self.withdraw(entry.device)
        self._by_device[entry.device] = entry

    def withdraw(self, device: Device) -> None:
        self._by_device.pop(device, None)


class Claims(WaitingList[Claim]):
    expiry_seconds = 15

    def numbered(self, number: int) -> Claim:
        for claim in self:
            if claim.number == number:
                return claim
        raise Refused("bad_target")

    def displaced_by(self, address: str) -> list[Claim]:
        """Those that a new claim from this address ends, so that no guest can fill the list.

        They are that address's abandoned ones, or on a full list the oldest of the busiest other.
        """
        by_address: dict[str, list[Claim]] = {}
        for claim in self:
            by_address.setdefault(claim.device.address, []).append(claim)
        own = by_address.get(address, [])
        abandoned = [claim for claim in own if not claim.device.viewers]
        if abandoned or len(self) < MAX_CLAIMS:
            return abandoned
        busiest = max(by_address.values(), key=len)
        if len(busiest) <= len(own) + 1:
            raise Refused("too_fast")
        return busiest[:1]

    def add(self, seat: Seat, device: Device, now: float) -> None:
        in_use = {claim.number for claim in self}
        number = secrets.choice([number for number in range(100, 1000) if number not in in_use])
        self.append(Claim(device, now, number, seat))


class Queue(WaitingList[Queued]):
    expiry_seconds = 30 * 60  # a class puts its phones away while the teacher explains

    @property
    def names(self) -> list[str]:
        return [name for entry in self for name in entry.names]

    def names_on(self, device: Device | None) -> tuple[str, ...]:
        entry = self.of(device)
        return tuple(entry.names) if entry else ()

    def add(self, name: str, device: Device, now: float) -> None:
        if entry := self.of(device):
            entry.names.append(name)
        else:
            self.append(Queued(device, now, [name], next(_turns)))

    def remove(self, name: str, device: Device) -> None:
        entry = self._by_device[device]
        entry.names.remove(name)
        if not entry.names:
            self.withdraw(device)
