"""The guests who wait for a seat at a full table, first come first."""

from collections.abc import Iterator
from dataclasses import dataclass

from spyhost.party.people import Device

MAX_QUEUED = 200
LAPSE_SECONDS = 30 * 60  # a class puts its phones away while the teacher explains


@dataclass(eq=False, slots=True)
class Queued:
    name: str
    device: Device
    seen_at: float  # when its page was last open


class Queue:
    def __init__(self) -> None:
        self._by_device: dict[Device, Queued] = {}

    def __iter__(self) -> Iterator[Queued]:
        return iter(list(self._by_device.values()))

    def __len__(self) -> int:
        return len(self._by_device)

    @property
    def is_full(self) -> bool:
        return len(self) >= MAX_QUEUED

    def of(self, device: Device | None) -> Queued | None:
        return self._by_device.get(device) if device else None

    def lapsed(self, now: float) -> list[Queued]:
        for guest in self:
            if guest.device.viewers:
                guest.seen_at = now
        return [guest for guest in self if now - guest.seen_at > LAPSE_SECONDS]

    def add(self, name: str, device: Device, now: float) -> None:
        self._by_device[device] = Queued(name, device, now)

    def withdraw(self, device: Device) -> None:
        self._by_device.pop(device, None)
