"""Finds another spyhost on this laptop. It asks only the ports that this one could not have."""

from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from spyhost.lan.ip import LOOPBACK, http_url, parse_ip

SECONDS_TO_CONNECT = 0.5  # Windows takes two to refuse
SECONDS_TO_ANSWER = 3.0
MAX_PORTS = 4
_TITLE = b"<title>spyhost</title>"


def find(bind: str, ports: Sequence[int]) -> str | None:
    """The address of its big screen, if it is on one of these ports."""
    ip = parse_ip(bind)
    host = str(LOOPBACK if ip is None or ip.is_unspecified else ip)
    found = (port for port in ports[:MAX_PORTS] if _is_spyhost(host, port))
    return next((f"{http_url(host, port)}/host" for port in found), None)


def _is_spyhost(host: str, port: int) -> bool:
    connection = HTTPConnection(host, port, timeout=SECONDS_TO_CONNECT)
    with closing(connection), suppress(OSError, HTTPException):
        connection.connect()
        connection.sock.settimeout(SECONDS_TO_ANSWER)
        connection.request("GET", "/host")
        return _TITLE in connection.getresponse().read(4096)
    return False
