"""The devices that ask for a seat back at one table, oldest first."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass

from spyhost.game.refusal import Refused
from spyhost.game.setup import USUAL_SEATS
from spyhost.party.people import Device, Seat

MAX_CLAIMS = USUAL_SEATS
LAPSE_SECONDS = 15.0


@dataclass(eq=False, slots=True)
class Claim:
    number: int  # lets the host tell two askers apart
    seat: Seat
    device: Device
    seen_at: float  # when its page was last open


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

    def giving_way_to(self, address: str) -> list[Claim]:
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

    def lapsed(self, now: float) -> list[Claim]:
        for claim in self:
            if claim.device.viewers:
                claim.seen_at = now
        return [claim for claim in self if now - claim.seen_at > LAPSE_SECONDS]

    def file(self, seat: Seat, device: Device, now: float) -> None:
        """A device asks for one seat at a time."""
        in_use = {claim.number for claim in self}
        number = secrets.choice([number for number in range(100, 1000) if number not in in_use])
        self.withdraw(device)
        self._by_device[device] = Claim(number, seat, device, now)

    def withdraw(self, device: Device) -> None:
        self._by_device.pop(device, None)
