"""The address at which guests reach the laptop, kept up to date as it changes networks."""

import socket
import threading
from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from msgspec import Struct

from spyhost.lan.adapter_kinds import lacks_ipv4
from spyhost.lan.adapters import read_adapters
from spyhost.lan.address_selector import AddressSelector
from spyhost.lan.addresses import Address, rank
from spyhost.lan.ip import IP, LOOPBACK, http_url, parse_ip
from spyhost.lan.mdns import Advertiser

POLL_SECONDS = 1.0


class AddressChoice(Struct, frozen=True):
    """An address that the host may put in the QR code, by passing `key` to `Network.choose`."""

    key: str
    label: str
    chosen: bool


class Reachability(Struct, frozen=True):
    base_url: str
    reachable: bool
    choices: tuple[AddressChoice, ...]
    name_url: str | None
    ipv6_only: bool = False  # which is why it is not reachable


class Network:
    """Safe to use from any thread."""

    def __init__(self, bind: str, port: int, public_url: str | None, mdns: bool) -> None:
        bound = parse_ip(bind)
        if bound is None:
            raise ValueError(f"{bind!r} is not an IP address")
        self._bound = bound
        self._port = port
        self.public_url = public_url.rstrip("/") if public_url else None
        self._fixed_names = _fixed_names(self.public_url)
        self.local_url = http_url(str(LOOPBACK if bound.is_unspecified else bound), port)

        self._lock = threading.Lock()
        self._addresses: list[Address] = []  # Only those that the server listens on.
        self._own_ips: frozenset[IP | None] = frozenset()
        self._picked: str | None = None
        self._selector = AddressSelector()
        self._has_ipv6 = False

        self._wake = threading.Event()
        self._closed = False
        self._advertiser = Advertiser(port, on_change=self._wake.set)
        self._wants_mdns = mdns and not bound.is_loopback
        self._refresh()

    def start(self) -> None:
        """From now on one background thread keeps `snapshot` and the `.local` name up to date."""
        threading.Thread(target=self._watch, name="network", daemon=True).start()

    def close(self) -> None:
        self._closed = True
        self._wake.set()
        self._advertiser.close()

    def choose(self, ip: str) -> bool:
        """Puts one of the choices in the QR code, for as long as its address exists."""
        with self._lock:
            if self.public_url and ip.rstrip("/") == self.public_url:
                self._picked = None
            elif any(address.ip == ip for address in self._addresses):
                self._picked = ip
            else:
                return False
        self._wake.set()
        return True

    def note_visit(self, host: str) -> str | None:
        """Another device has asked for this host. Returns the address that it stands for."""
        with self._lock:
            in_use = self._address_in_use()
            ip = in_use.ip if in_use and host == self._advertiser.last_name else host
            if all(address.ip != ip for address in self._addresses):
                return None
            self._selector.visited.add(ip)
            return ip

    def note_players(self, ips: Iterable[str]) -> None:
        """The laptop's addresses that seated phones use, whether or not they are online."""
        with self._lock:
            self._selector.played_on = set(ips)

    def snapshot(self) -> Reachability:
        with self._lock:
            addresses, address = self._addresses, self._address_in_use()
            public_url = None if self._picked else self.public_url
        choices = [
            AddressChoice(each.ip, each.adapter, chosen=each == address and not public_url)
            for each in addresses
        ]
        if self.public_url:
            label = urlsplit(self.public_url).netloc
            choices.insert(0, AddressChoice(self.public_url, label, chosen=bool(public_url)))
        direct_url = http_url(address.ip, self._port) if address else None
        name = self._advertiser.name_of(address)
        return Reachability(
            base_url=public_url or direct_url or self.local_url,
            reachable=bool(public_url or direct_url),
            choices=tuple(choices),
            name_url=http_url(name, self._port) if name else None,
            ipv6_only=self._has_ipv6 and not (public_url or direct_url),
        )

    def is_own_name(self, hostname: str) -> bool:
        name = hostname.lower().removesuffix(".")
        return name in self._fixed_names or name == self._advertiser.last_name

    def is_own_address(self, ip: str) -> bool:
        parsed = parse_ip(ip.partition("%")[0])
        return parsed is not None and (parsed.is_loopback or parsed in self._own_ips)

    def _address_in_use(self) -> Address | None:
        picked = (address for address in self._addresses if address.ip == self._picked)
        return next(picked, self._selector.current)

    def _refresh(self) -> None:
        try:
            adapters = read_adapters()
        except (OSError, ValueError):
            return  # Listing can fail while an adapter comes or goes. The next one will tell.
        if self._bound.is_unspecified:
            addresses = rank(adapters)
        else:
            # Binding to one address is the host's choice, so its kind does not matter.
            addresses = [
                Address(each.ip, each.name)
                for each in adapters
                if each.connected and parse_ip(each.ip) == self._bound
                if not self._bound.is_loopback
            ][:1]
        with self._lock:
            self._addresses = addresses
            self._selector.choose(addresses)
            self._has_ipv6 = self._bound.is_unspecified and any(map(lacks_ipv4, adapters))
            self._own_ips = frozenset(parse_ip(each.ip) for each in adapters)
            if all(address.ip != self._picked for address in addresses):
                self._picked = None

    def _watch(self) -> None:
        while not self._closed:
            if self._wants_mdns:
                with self._lock:
                    address = self._address_in_use()
                self._advertiser.follow(address)
            self._wake.wait(POLL_SECONDS)
            self._wake.clear()
            self._refresh()


def _fixed_names(public_url: str | None) -> frozenset[str]:
    machine = socket.gethostname().lower()
    short = machine.partition(".")[0]
    names = {"localhost", machine, short, f"{short}.local"}
    if public_url and (public := urlsplit(public_url).hostname):
        names.add(public.removesuffix("."))
    # Browsers send a name with accents in its ASCII form.
    for name in tuple(names):
        with suppress(UnicodeError):
            names.add(name.encode("idna").decode())
    return frozenset(names - {"", ".local"})
