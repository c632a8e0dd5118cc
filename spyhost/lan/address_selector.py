"""Which of the laptop's addresses goes into the QR code, unless the host has picked one.

The ranking is a guess from names. What guests have done is proof, and outweighs it.
"""

from collections.abc import Sequence

from spyhost.lan.adapter_kinds import Kind
from spyhost.lan.addresses import Address


class AddressSelector:
    def __init__(self) -> None:
        self.current: Address | None = None
        self.visited: set[str] = set()  # by another device
        self.played_on: set[str] = set()  # by a phone with a seat
        self._passed_over: set[str] = set()

    def choose(self, ranked: Sequence[Address]) -> None:
        if self.current in ranked and self.current and self.current.ip in self.played_on:
            return
        usable = [each for each in ranked if each.kind.reaches_the_room]
        shared = {each.ip for each in usable if each.kind is Kind.SHARED}
        # One that had no guest while the Wi-Fi was there leads to a TV, or the like, and still
        # does when the Wi-Fi drops.
        self._passed_over = shared if len(usable) > len(shared) else self._passed_over & shared
        likely = [each for each in usable if each.ip not in self._passed_over - self.visited]
        self.current = min(likely, key=self._lack_of_proof, default=None)

    def _lack_of_proof(self, address: Address) -> tuple[bool, bool]:
        # A visit says nothing against a hotspot that was switched on after it.
        is_likely = address.ip in self.visited or address.kind is Kind.HOTSPOT
        return address.ip not in self.played_on, not is_likely
