"""The devices that ask for a seat back at one table, oldest first."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from spyhost.game.refusal import Refused
from spyhost.game.setup import MAX_PLAYERS
from spyhost.party.people import Device, Seat

MAX_CLAIMS = MAX_PLAYERS


@dataclass(frozen=True, eq=False, slots=True)
class Claim:
    number: int  # lets the host tell two askers apart
    seat: Seat
    device: Device


class Claims:
    def __init__(self) -> None:
        self._by_device: dict[Device, Claim] = {}

    def __iter__(self) -> Iterator[Claim]:
        return iter(list(self._by_device.values()))

    def __len__(self) -> int:
        return len(self._by_device)

    def of(self, device: Device | None) -> Claim | None:
        return self._by_device.get(device) if device else None

    def numbered(self, number: int) -> Claim:
        for claim in self:
            if claim.number == number:
                return claim
        raise Refused("bad_target")

    def file(self, seat: Seat, device: Device) -> None:
        """A device asks for one seat at a time."""
        in_use = {claim.number for claim in self}
        number = secrets.choice([number for number in range(100, 1000) if number not in in_use])
        self.withdraw(device)
        self._by_device[device] = Claim(number, seat, device)

    def withdraw(self, device: Device) -> None:
        self._by_device.pop(device, None)
