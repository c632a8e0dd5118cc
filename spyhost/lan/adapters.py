"""What the system says about its network adapters. Asks only the system, never the network."""

import socket
import struct
import sys

import ifaddr
from msgspec import Struct

IFF_UP = 0x1
IFF_POINTOPOINT = 0x10
IFF_RUNNING = 0x40
WORKING = IFF_UP | IFF_RUNNING

SIOCGIFFLAGS = 0x8913 if sys.platform == "linux" else 0xC0206911
IFREQ = struct.Struct("16sH22x")


class Adapter(Struct, frozen=True):
    """One address of one adapter. An adapter with several addresses is listed once for each."""

    name: str
    ip: str
    device: str = ""  # The driver's own name, on Windows, where users can rename an adapter.
    connected: bool = True
    point_to_point: bool = False


def read_adapters() -> list[Adapter]:
    """Every address of this computer, in the system's order. Raises OSError."""
    found = []
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            ip = entry.ip if isinstance(entry.ip, str) else entry.ip[0]
            flags = _link_flags(adapter.name, ip)
            found.append(
                Adapter(
                    name=entry.nice_name,
                    ip=ip,
                    device=adapter.nice_name if adapter.nice_name != entry.nice_name else "",
                    connected=flags & WORKING == WORKING,
                    point_to_point=bool(flags & IFF_POINTOPOINT),
                )
            )
    return found


if sys.platform == "win32":

    def _link_flags(name: str, ip: str) -> int:
        # Windows goes on listing the address of an unplugged adapter, but will not bind to it.
        try:
            with socket.socket(socket.AF_INET6 if ":" in ip else socket.AF_INET) as trial:
                trial.bind((ip, 0))
        except OSError:
            return 0
        return WORKING

else:
    import fcntl

    def _link_flags(name: str, ip: str) -> int:
        try:
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
                reply = fcntl.ioctl(handle, SIOCGIFFLAGS, IFREQ.pack(name.encode(), 0))
        except OSError:
            return WORKING  # If the system will not say, assume that it works.
        return int(IFREQ.unpack(reply)[1])
