"""What is checked before any route, and the headers that every answer carries."""

import re
from urllib.parse import urlsplit

from flask import Flask, Response, abort, g, request

from spyhost.lan.ip import is_loopback, parse_ip
from spyhost.web.connections.hub import Hub

_HOST = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9._-]+))(?::\d{1,5})?", re.ASCII)
_CONTENT_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "font-src 'self'; connect-src 'self' {sockets}; base-uri 'none'; form-action 'none'; "
    "frame-src 'self'; frame-ancestors '{framer}'"
)


def is_host(hub: Hub, authorization: str) -> bool:
    return hub.party.is_key(authorization.removeprefix("Bearer "))


def install(app: Flask, hub: Hub) -> None:
    """Sets `g.address`, the client's, and `g.came_by`, the laptop's that another device used."""
    public_url = hub.network.public_url
    public_origin = _origin_of(public_url) if public_url else None

    @app.before_request
    def check_request() -> None:
        # Any web page can reach a local server, by its address or by a name rebound to it.
        host = _host()
        name = host and (host["ipv6"] or host["name"])
        if not host or not name or not (parse_ip(name) or hub.network.is_own_name(name)):
            abort(403, "This is not one of the laptop's names. Scan the code on the big screen.")
        origin = request.headers.get("Origin")
        if origin not in (None, public_origin, f"http://{host[0]}"):
            abort(403, "Only spyhost's own pages may talk to it.")

        address = request.remote_addr or ""
        if public_url and is_loopback(address):
            # A proxy on the laptop appends the guest's address. Earlier ones can be forged.
            forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
            address = str(parse_ip(forwarded) or address)
        g.address, g.came_by = address, None
        if not hub.network.is_own_address(address):
            hub.feed.visited = True
            g.came_by = hub.network.note_visit(name)

    @app.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.setdefault("Cache-Control", "no-store")
        response.headers["X-Content-Type-Options"] = "nosniff"
        if response.mimetype in ("text/html", "image/svg+xml"):
            # Older Safari does not take 'self' to cover WebSockets.
            origins = [f"http://{host[0]}" if (host := _host()) else None, public_origin]
            sockets = " ".join(dict.fromkeys("ws" + url[4:] for url in origins if url))
            # In a practice game, the big screen shows a phone page beside itself.
            is_beside = request.endpoint == "phone" and "beside" in request.args
            policy = _CONTENT_POLICY.format(sockets=sockets, framer="self" if is_beside else "none")
            response.headers["Content-Security-Policy"] = policy
            response.headers["Referrer-Policy"] = "same-origin"
        return response


def _host() -> re.Match[str] | None:
    return _HOST.fullmatch(request.headers.get("Host", "").lower())


def _origin_of(url: str) -> str:
    """As a browser would send it."""
    parts = urlsplit(url)
    name = (parts.hostname or "").encode("idna").decode()
    host = f"[{name}]" if ":" in name else name
    is_default = parts.port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{host}" + ("" if is_default else f":{parts.port}")
