"""The laptop's IPv4 addresses, the one that guests most likely reach first."""

from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address

from msgspec import Struct

from spyhost.lan.adapter_kinds import Kind, kind_of
from spyhost.lan.adapters import Adapter


class Address(Struct, frozen=True):
    ip: str
    adapter: str
    kind: Kind = Kind.UNKNOWN


def rank(adapters: Iterable[Adapter]) -> list[Address]:
    """Addresses that rank equally keep the system's order, so the QR code does not flip."""
    usable = (each for each in adapters if not why_unusable(each))
    addresses = [Address(each.ip, each.name, kind_of(each)) for each in usable]
    distinct: dict[str, Address] = {}
    for address in sorted(addresses, key=_sort_key):
        distinct.setdefault(address.ip, address)
    return list(distinct.values())


def why_unusable(adapter: Adapter) -> str | None:
    ip = ip_address(adapter.ip)
    if ip.is_loopback:
        return "this laptop only"
    if not adapter.connected or ip.is_unspecified:
        return "not connected"
    return "IPv6" if ip.version == 6 else None


def _sort_key(address: Address) -> tuple[Kind, bool, Kind]:
    # Among real adapters, a private address says more than the sort of adapter does.
    group = Kind.WIFI if Kind.WIFI <= address.kind <= Kind.UNKNOWN else address.kind
    return group, not IPv4Address(address.ip).is_private, address.kind
