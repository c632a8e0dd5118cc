"""The mDNS packets of one address: all that is asked of zeroconf.

zeroconf has no public way to probe for a host name. So this uses names that it leaves out of
`__all__` (`DNSAddress`, `DNSOutgoing`, `DNSQuestion`) and its record cache. If a release changes
them, the `.local` name is lost and the party goes on: see `mdns`.
"""

import logging
from ipaddress import IPv4Address
from typing import Any

from zeroconf import (  # type: ignore[attr-defined]
    DNSAddress,
    DNSOutgoing,
    DNSQuestion,
    IPVersion,
    ServiceInfo,
    Zeroconf,
    current_time_millis,
)

SERVICE_TYPE = "_http._tcp.local."
QUERY = 0
TYPE_A = 1
CLASS_IN = 1
TTL_SECONDS = 120

# zeroconf logs a traceback when it sends on an address that has just gone, which is routine.
logging.getLogger("zeroconf").propagate = False


class Responder:
    """Its methods block for up to half a second. A new address needs a new one."""

    def __init__(self, ip: str, port: int) -> None:
        self._ip = IPv4Address(ip)
        self._port = port
        self._zeroconf = Zeroconf(interfaces=[ip], ip_version=IPVersion.V4Only)

    def probe(self, name: str) -> None:
        """Asks everyone who has this name to say so. `owners` collects the answers."""
        query = DNSOutgoing(QUERY)
        # Not zeroconf's resolver: it asks for a unicast answer first, which can go to another
        # program that shares port 5353.
        query.add_question(DNSQuestion(f"{name}.", TYPE_A, CLASS_IN))
        # With our claim attached it is a probe, which owners answer without their usual delay.
        claims: list[Any] = query.authorities
        claims.append(DNSAddress(f"{name}.", TYPE_A, CLASS_IN, TTL_SECONDS, self._ip.packed))
        self._zeroconf.send(query)

    def owners(self, name: str) -> set[IPv4Address]:
        """The addresses lately announced for this name, our own included."""
        now = current_time_millis()
        return {
            IPv4Address(record.address)
            for record in self._zeroconf.cache.get_all_by_details(f"{name}.", TYPE_A, CLASS_IN)
            if isinstance(record, DNSAddress) and not record.is_expired(now)
        }

    def announce(self, name: str) -> None:
        # No other server has this address and port, so the service's own name needs no probing.
        instance = f"spyhost at {str(self._ip).replace('.', '-')} port {self._port}"
        service = ServiceInfo(
            SERVICE_TYPE,
            f"{instance}.{SERVICE_TYPE}",
            port=self._port,
            properties={"path": "/"},
            server=f"{name}.",
            addresses=[self._ip.packed],
        )
        self._zeroconf.register_service(service, cooperating_responders=True)

    def withdraw(self) -> None:
        self._zeroconf.unregister_all_services()

    def close(self) -> None:
        """Says goodbye for whatever is still announced."""
        self._zeroconf.close()
