"""`spyhost doctor`: versions, adapters, the port and the firewall, from this computer alone."""

import platform
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import metadata
from ipaddress import IPv4Address

from spyhost import __version__
from spyhost.cli.english import in_english
from spyhost.cli.language import starting_language
from spyhost.lan.adapter_kinds import Kind, lacks_ipv4
from spyhost.lan.adapters import read_adapters
from spyhost.lan.address_selector import AddressSelector
from spyhost.lan.addresses import rank, why_unusable
from spyhost.lan.listener import DEFAULT_PORT, why_not_free
from spyhost.web.connections.screen_feed import SYSTEM

_KINDS = {
    Kind.HOTSPOT: "this laptop's own hotspot",
    Kind.WIFI: "Wi-Fi",
    Kind.WIRED: "a cable, or a Mac's Wi-Fi",
    Kind.UNKNOWN: "probably a real adapter",
    Kind.BRIDGE: "a bridge, which may hold a real adapter",
    Kind.SHARED: "a hotspot, casting or a shared connection: preferred once a guest comes by it",
    Kind.VPN: "a VPN: used only if you pick it",
    Kind.MOBILE_DATA: "mobile data: used only if you pick it",
    Kind.VIRTUAL: "virtual: used only if you pick it",
    Kind.LINK_LOCAL: "no network gave it this address: used only if you pick it",
}
_IF_TAKEN = "That is as it should be while spyhost runs. Otherwise it takes the next free port."


def report(port: int | None) -> Iterator[str]:
    port = port or DEFAULT_PORT
    obstacle = why_not_free(IPv4Address("0.0.0.0"), port)
    sections = {
        "Versions": _versions(),
        "Adapters, the likeliest way to the phones first": _adapters(),
        "Port": [obstacle, _IF_TAKEN] if obstacle else [f"Port {port} is free."],
        "Firewall": [in_english(f"check.firewall.{SYSTEM}")],
    }
    for title, lines in sections.items():
        yield title
        yield from (f"  {line}" for line in lines)


def _versions() -> Iterator[str]:
    yield f"spyhost {__version__}" + (", with Python inside" if hasattr(sys, "frozen") else "")
    yield f"Python {platform.python_version()}, {sys.maxsize.bit_length() + 1}-bit"
    yield f"{platform.platform()}, language {starting_language(None)}"
    yield ", ".join(_libraries()) or "The libraries' versions are not recorded."


def _libraries() -> Iterator[str]:
    with suppress(metadata.PackageNotFoundError):
        needs = [need for need in metadata.requires("spyhost") or () if "extra ==" not in need]
        for name in dict.fromkeys(re.split("[<>=]", need)[0] for need in needs):
            with suppress(metadata.PackageNotFoundError):  # not every system has each
                yield f"{name} {metadata.version(name)}"


def _adapters() -> Iterator[str]:
    try:
        adapters = read_adapters()
    except (OSError, ValueError) as error:
        yield f"The system would not list them: {error}"
        return
    ranked, selector = rank(adapters), AddressSelector()
    selector.choose(ranked)
    for place, address in enumerate(ranked, start=1):
        mark = " <- in the QR code" if address == selector.current else ""
        yield f"{place}. {address.ip}, {address.adapter} ({_KINDS[address.kind]}){mark}"
    for adapter in adapters:
        if why := why_unusable(adapter):
            yield f"Left out: {adapter.ip}, {adapter.name} ({why})"
    if not selector.current:
        yield in_english("ipv6_only" if any(map(lacks_ipv4, adapters)) else "no_network")
