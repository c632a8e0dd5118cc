"""Finds another spyhost on this laptop. It asks only the ports that this one could not have."""

from collections.abc import Iterable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from spyhost.lan.ip import LOOPBACK, http_url, parse_ip

PATIENCE_SECONDS = 0.5
MOST_PORTS = 4  # each may take that long to refuse
_TITLE = b"<title>spyhost</title>"


def running_at(bind: str, ports: Iterable[int]) -> str | None:
    """The address of its big screen."""
    ip = parse_ip(bind)
    host = str(LOOPBACK if ip is None or ip.is_unspecified else ip)
    found = (port for port in list(ports)[:MOST_PORTS] if _is_spyhost(host, port))
    return next((f"{http_url(host, port)}/host" for port in found), None)


def _is_spyhost(host: str, port: int) -> bool:
    connection = HTTPConnection(host, port, timeout=PATIENCE_SECONDS)
    with closing(connection), suppress(OSError, HTTPException):
        connection.request("GET", "/host")
        return _TITLE in connection.getresponse().read(4096)
    return False
