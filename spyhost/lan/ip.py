"""IP addresses as text: reading them, and writing them into URLs."""

from ipaddress import IPv4Address, IPv6Address, ip_address

IP = IPv4Address | IPv6Address

LOOPBACK = IPv4Address("127.0.0.1")


def parse_ip(text: str) -> IP | None:
    """The address that `text` spells, or None. Knows `localhost`, and never asks DNS."""
    if text.lower() == "localhost":
        return LOOPBACK
    try:
        ip = ip_address(text.removeprefix("[").removesuffix("]"))
    except ValueError:
        return None
    # A socket that serves both families reports its IPv4 peers as ::ffff:a.b.c.d.
    if isinstance(ip, IPv6Address) and ip.ipv4_mapped:
        return ip.ipv4_mapped
    return ip


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(address: str) -> bool:
    ip = parse_ip(address)
    return ip is not None and ip.is_loopback
