"""Tells from an adapter's name and address what it leads to."""

import re
from enum import IntEnum, auto
from ipaddress import IPv4Address, IPv4Network, ip_address

from spyhost.lan.adapters import Adapter


class Kind(IntEnum):
    """The likeliest way to the guests' phones comes first."""

    HOTSPOT = auto()  # Whoever switches one on means the guests to use it.
    WIFI = auto()
    WIRED = auto()
    UNKNOWN = auto()
    BRIDGE = auto()  # May hold the real adapter, or only virtual machines.
    # The laptop is the gateway: of a hotspot, or else of a TV that it casts to, a cable that it
    # shares its connection over, or a virtual machine. No name tells which.
    SHARED = auto()
    VPN = auto()  # Keeps its address when the Wi-Fi is off, so it is no sign of a network.
    MOBILE_DATA = auto()
    VIRTUAL = auto()
    LINK_LOCAL = auto()

    @property
    def reaches_guests(self) -> bool:
        return self <= Kind.SHARED


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# The first match counts: Windows calls most virtual adapters "Ethernet" too.
NAMES = {
    Kind.VIRTUAL: _any_of(
        r"^(docker|podman|cni|flannel|cali|cilium|weave|kube|virbr|lx[cd]br|incusbr|mpqemubr)",
        r"^(br-[0-9a-f]{12}|vboxnet|vmnet|vmenet|vnic|waydroid|dummy|awdl|llw|anpi|lo\d*\b)",
        r"^vEthernet \((WSL|Default Switch|Docker|nat\b|Internal)",
        r"VirtualBox|VMware (Network|Virtual Ethernet)|Loopback",
    ),
    Kind.VPN: _any_of(
        r"^(u?tun|tap|wg|ppp|ipsec|zt|feth|ham|gpd|cscotun|nebula|wt\d)",
        r"vpn|tunnel|tailscale|zerotier|wireguard|wintun|hamachi|nordlynx|mullvad|proton",
        r"cloudflare|anyconnect|fortinet|pangp|juniper|zscaler|\bTAP-",
    ),
    Kind.MOBILE_DATA: _any_of(r"^(ww|rmnet|pdp_ip)", r"cellular|mobile broadband"),
    Kind.BRIDGE: _any_of(r"^(br|vmbr|vEthernet)", r"Network Bridge|Multiplexor"),
    Kind.WIFI: _any_of(r"^(wl|ap\d)", r"wi-?fi|wireless|802\.11"),
    # A Mac calls its Wi-Fi en0 too, and lists it first.
    Kind.WIRED: _any_of(r"^(en|eth|em\d|usb|bond)", r"ethernet|\bGbE\b"),
}

VIRTUALBOX_HOST = IPv4Address("192.168.56.1")
WINDOWS_SHARING = IPv4Address("192.168.137.1")
LINUX_SHARING = re.compile(r"10\.42\.\d+\.1")
MAC_SHARING_BRIDGE = re.compile(r"bridge1\d\d")
# Those bridges also carry virtual machines: Apple's own, Multipass, OrbStack and Parallels.
MAC_VIRTUAL_MACHINES = re.compile(r"192\.168\.(6[4-9]|10[56]|139)\.|10\.(211\.55|37\.129)\.")
CONTAINER_NETWORKS = IPv4Network("172.16.0.0/12")
PROXY_TUNNELS = IPv4Network("198.18.0.0/15")
IPV4_OVER_IPV6 = IPv4Network("192.0.0.0/29")


def kind_of(adapter: Adapter) -> Kind:
    """The kind of an adapter that has an IPv4 address."""
    ip = IPv4Address(adapter.ip)
    if ip.is_link_local:
        return Kind.LINK_LOCAL
    if ip in IPV4_OVER_IPV6:
        return Kind.VIRTUAL
    if MAC_SHARING_BRIDGE.fullmatch(adapter.name):
        return Kind.VIRTUAL if MAC_VIRTUAL_MACHINES.match(adapter.ip) else Kind.SHARED
    named = _kind_by_name(adapter)
    if not named.reaches_guests:
        return named
    if adapter.point_to_point or ip in PROXY_TUNNELS:
        return Kind.VPN
    if ip == VIRTUALBOX_HOST or (named is Kind.BRIDGE and _is_container_gateway(ip)):
        return Kind.VIRTUAL
    if LINUX_SHARING.fullmatch(adapter.ip):
        return Kind.HOTSPOT if named is Kind.WIFI else Kind.SHARED
    return Kind.SHARED if ip == WINDOWS_SHARING or "Wi-Fi Direct" in adapter.device else named


def lacks_ipv4(adapter: Adapter) -> bool:
    """Whether this address shows a network that may hand out IPv6 alone."""
    ip = ip_address(adapter.ip)
    is_real = adapter.connected and _kind_by_name(adapter) in (Kind.WIFI, Kind.WIRED)
    return is_real and (ip in IPV4_OVER_IPV6 or (ip.version == 6 and ip.is_global))


def _is_container_gateway(ip: IPv4Address) -> bool:
    """Recognises Docker's and Hyper-V's bridges under any name, translated ones included."""
    return ip in CONTAINER_NETWORKS and ip.packed[-1] == 1


def _kind_by_name(adapter: Adapter) -> Kind:
    text = f"{adapter.name} {adapter.device}"
    return next((kind for kind, names in NAMES.items() if names.search(text)), Kind.UNKNOWN)
