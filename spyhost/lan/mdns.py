"""Keeps `spyhost.local` pointing at the laptop, or `spyhost-2.local` if another has that name.

zeroconf neither checks nor defends a host name, so that is done here:

1. Ask whether anyone has the name. If so, try the next one.
2. Announce it, and go on asking now and then.
3. Two laptops that started together, or whose networks were joined later, now hear each
   other. The one with the lower address gives it up, as in RFC 6762, and goes back to step 1.

It all runs on one thread of its own, and a failure only means that there is no name.
"""

import logging
import time
from collections.abc import Callable
from contextlib import closing
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from spyhost.lan.addresses import Address
from spyhost.lan.worker import Worker

if TYPE_CHECKING:
    from spyhost.lan.responder import Responder

NAMES = ("spyhost.local", *(f"spyhost-{number}.local" for number in range(2, 33)))

PROBES = 3
PAUSE_SECONDS = 0.25
RECHECK_SECONDS = 5.0
RETRY_SECONDS = 30.0
GOODBYE_SECONDS = 0.9

log = logging.getLogger(__name__)


class _Superseded(Exception):
    """The address being advertised is no longer the one wanted."""


class Advertiser:
    """`on_change` is called, on the advertiser's thread, when a name is won or lost."""

    def __init__(self, port: int, on_change: Callable[[], None]) -> None:
        self._port = port
        self._on_change = on_change
        self._worker = Worker("mdns", self._maintain)
        self._live: tuple[Address, str] | None = None
        # Outlasts a change of address, because phones that came by this name still use it.
        self.last_name: str | None = None

    def follow(self, address: Address | None) -> None:
        """Advertises this address from now on, or nothing. Returns at once."""
        if address and ":" in address.ip:
            address = None  # Phones are only ever sent to IPv4 addresses.
        self._worker.want(address)

    def name_of(self, address: Address | None) -> str | None:
        """The name that leads to `address` right now."""
        live = self._live
        return live[1] if live and live[0] == address else None

    def close(self) -> None:
        self._worker.close(GOODBYE_SECONDS)

    def _maintain(self, address: Address) -> None:
        try:
            self._advertise(address)
        except _Superseded:
            return
        except Exception as error:
            log.debug("mDNS failed on %s: %s", address.ip, repr(error))
        self._worker.wait_for_change(address, RETRY_SECONDS)

    def _pause(self, address: Address) -> None:
        """Every wait goes through here, so that a new address or closing cuts it short."""
        if self._worker.wait_for_change(address, PAUSE_SECONDS):
            raise _Superseded

    def _advertise(self, address: Address) -> None:
        # Imported here because zeroconf is slow to load.
        from spyhost.lan.responder import Responder

        with closing(Responder(address.ip, self._port)) as responder:
            for name in sorted(NAMES, key=lambda name: name != self.last_name):
                if self._is_free(name, address, responder):
                    self._hold(name, address, responder)
                if name == self.last_name:
                    self.last_name = None

    def _is_free(self, name: str, address: Address, responder: "Responder") -> bool:
        for _ in range(PROBES):
            responder.probe(name)
            self._pause(address)
            if responder.owners(name) - {IPv4Address(address.ip)}:
                return False
        return True

    def _hold(self, name: str, address: Address, responder: "Responder") -> None:
        """Answers for the name until a laptop with a better claim is heard."""
        ours = IPv4Address(address.ip)
        responder.announce(name)
        recheck_at = time.monotonic() + RECHECK_SECONDS
        try:
            while max(owners := responder.owners(name), default=ours) <= ours:
                # Hearing our own announcement shows that multicast works on this adapter.
                if ours in owners and not self._live:
                    self.last_name = name
                    self._set_live((address, name))
                if time.monotonic() >= recheck_at:
                    responder.probe(name)
                    recheck_at = time.monotonic() + RECHECK_SECONDS
                self._pause(address)
        finally:
            self._set_live(None)
        responder.withdraw()

    def _set_live(self, live: tuple[Address, str] | None) -> None:
        self._live = live
        self._on_change()
