"""Which of the laptop's addresses goes into the QR code, unless the host has picked one.

The ranking is a guess from the adapters' names, so an address that guests have used comes first.
"""

from collections.abc import Sequence

from spyhost.lan.adapter_kinds import Kind
from spyhost.lan.addresses import Address


class AddressSelector:
    def __init__(self) -> None:
        self.current: Address | None = None
        self.visited: set[str] = set()  # by another device
        self.played_on: set[str] = set()  # by a phone with a seat
        self._unused_gateways: set[str] = set()

    def choose(self, ranked: Sequence[Address]) -> None:
        if self.current in ranked and self.current and self.current.ip in self.played_on:
            return
        usable = [each for each in ranked if each.kind.reaches_guests]
        shared = {each.ip for each in usable if each.kind is Kind.SHARED}
        # A shared connection that no guest used beside the Wi-Fi probably leads to a TV, so it is
        # not chosen when the Wi-Fi drops either.
        self._unused_gateways = (
            shared if len(usable) > len(shared) else self._unused_gateways & shared
        )
        likely = [each for each in usable if each.ip not in self._unused_gateways - self.visited]
        self.current = min(likely, key=self._preference, default=None)

    def _preference(self, address: Address) -> tuple[bool, bool]:
        """The lowest is preferred."""
        # A visit says nothing against a hotspot that was switched on after it.
        is_likely = address.ip in self.visited or address.kind is Kind.HOTSPOT
        return address.ip not in self.played_on, not is_likely
