"""Opens the one listening socket, or says in a sentence why it cannot."""

import errno
import socket
import sys
from contextlib import suppress

from spyhost.lan.ip import IP, LOOPBACK, parse_ip

DEFAULT_PORT = 8765
PORTS_TO_TRY = 100
BACKLOG = 1024

WANTED_OPEN_FILES = 4096

# macOS, BSD and Windows let 0.0.0.0 and 127.0.0.1 hold the same port, and the host's browser
# would then reach the other program.
LOOPBACK_CAN_BE_SHARED = sys.platform != "linux"
# Windows takes two seconds to refuse a connection, but accepts one at once.
LOOPBACK_ANSWER_SECONDS = 0.1

BIND_OPTIONS: tuple[int | None, ...]
if sys.platform == "win32":
    # There SO_REUSEADDR would let two servers share a port in silence. Exclusive use is refused
    # while the last run's connections linger, and then no option at all is the next best.
    BIND_OPTIONS = (socket.SO_EXCLUSIVEADDRUSE, None)
else:
    BIND_OPTIONS = (socket.SO_REUSEADDR,)

WSAEACCES = 10013
TAKEN = {errno.EADDRINUSE}
FORBIDDEN = {errno.EACCES, errno.EPERM, WSAEACCES}
NOT_LOCAL = {errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT}


class ListenError(Exception):
    """Its text is one plain sentence for the host."""


class PortTaken(ListenError):
    pass


def listen(bind: str, port: int | None) -> socket.socket:
    """Listens on exactly `port` (0 for any), or without one on 8765 or the next free port."""
    ip = parse_ip(bind)
    if ip is None:
        raise ListenError(f"Cannot listen on {bind!r}, which is not an IP address.")
    if port is not None and not 0 <= port <= 65535:
        raise ListenError(f"There is no port {port}: ports go up to 65535.")
    try:
        return _listen_on_first_free_port(ip) if port is None else _listen_on(ip, port)
    except OSError as error:
        failure = PortTaken if error.errno in TAKEN else ListenError
        raise failure(_explain(error, ip, DEFAULT_PORT if port is None else port)) from error


def why_not_free(ip: IP, port: int) -> str | None:
    """Found by binding alone, so that no program is contacted."""
    try:
        _bound(ip, port).close()
    except OSError as error:
        return _explain(error, ip, port)
    return None


def raise_open_file_limit() -> int:
    """Makes room for every phone's socket where the system allows it, and returns the limit."""
    if sys.platform == "win32":
        return WANTED_OPEN_FILES  # Windows has no such limit on sockets
    else:  # noqa: RET505 (type checkers skip only a branch)
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft == resource.RLIM_INFINITY:
            return WANTED_OPEN_FILES
        unlimited = hard == resource.RLIM_INFINITY
        wanted = WANTED_OPEN_FILES if unlimited else min(WANTED_OPEN_FILES, hard)
        # macOS may refuse a value that its hard limit seems to allow.
        while wanted > soft:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                return wanted
            wanted //= 2
        return soft


def _listen_on_first_free_port(ip: IP) -> socket.socket:
    for port in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY):
        try:
            return _listen_on(ip, port)
        except OSError as error:
            # Hyper-V reserves whole ranges of ports, which then count as forbidden.
            if error.errno not in TAKEN | FORBIDDEN:
                raise
    return _listen_on(ip, 0)


def _listen_on(ip: IP, port: int) -> socket.socket:
    if port and LOOPBACK_CAN_BE_SHARED and _is_served_on_loopback(ip, port):
        raise OSError(errno.EADDRINUSE, "Address already in use")
    listener = _bound(ip, port)
    try:
        listener.listen(BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def _bound(ip: IP, port: int) -> socket.socket:
    *preferred, last = BIND_OPTIONS
    for option in preferred:
        with suppress(OSError):
            return _bound_with(option, ip, port)
    return _bound_with(last, ip, port)


def _bound_with(option: int | None, ip: IP, port: int) -> socket.socket:
    listener = socket.socket(_family(ip))
    try:
        if option is not None:
            listener.setsockopt(socket.SOL_SOCKET, option, 1)
        if ip.version == 6 and ip.is_unspecified:
            # The QR code holds an IPv4 address, so "::" has to serve both families.
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((str(ip), port))
    except OSError:
        listener.close()
        raise
    return listener


def _is_served_on_loopback(ip: IP, port: int) -> bool:
    target = LOOPBACK if ip.is_unspecified else ip
    if not target.is_loopback:
        return False
    with socket.socket(_family(target)) as probe:
        probe.settimeout(LOOPBACK_ANSWER_SECONDS)
        return probe.connect_ex((str(target), port)) == 0


def _family(ip: IP) -> socket.AddressFamily:
    return socket.AF_INET6 if ip.version == 6 else socket.AF_INET


def _explain(error: OSError, ip: IP, port: int) -> str:
    if error.errno in TAKEN:
        return f"Port {port} is already in use by another program."
    if error.errno in FORBIDDEN:
        return f"The system does not allow listening on port {port}."
    if error.errno in NOT_LOCAL:
        return f"Cannot listen on {ip}, which is not an address of this computer."
    reason = (error.strerror or str(error)).rstrip(".")
    return f"Cannot listen on {ip}, port {port} ({reason})."
