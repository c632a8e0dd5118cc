"""The `/ws` route."""

import re
from functools import partial
from typing import Any

from flask import Flask, abort, g, request
from flask_sock import Sock

from spyhost.web.connections.hub import Hub
from spyhost.web.server.websocket import SOCKET_OPTIONS, WEBSOCKET_KEY, WebSocket

_NONCE = re.compile(r"[A-Za-z0-9+/]{22}==")
_HANDSHAKE_HEADERS = ("HOST", "UPGRADE", "SEC_WEBSOCKET_KEY", "SEC_WEBSOCKET_VERSION")


def install(app: Flask, hub: Hub) -> None:
    app.config["SOCK_SERVER_OPTIONS"] = SOCKET_OPTIONS

    @app.before_request
    def admit() -> None:
        """flask-sock does the handshake before it calls the route, so refusals come first."""
        if request.endpoint and request.endpoint.endswith(".websocket"):
            _check_handshake()
            socket: WebSocket = request.environ[WEBSOCKET_KEY]
            g.session = hub.connect(g.address, socket, g.came_by)
            socket.on_closed = partial(hub.disconnect, g.session)

    def websocket(server: Any) -> None:
        request.environ[WEBSOCKET_KEY].begin(server, g.session.receive)

    sock = Sock()
    sock.route("/ws")(websocket)
    sock.init_app(app)


def _check_handshake() -> None:
    environ = request.environ
    if (
        WEBSOCKET_KEY not in environ
        or request.method != "GET"
        or request.headers.get("Sec-WebSocket-Version") != "13"
        or not _NONCE.fullmatch(request.headers.get("Sec-WebSocket-Key", ""))
    ):
        abort(400, "This is not a WebSocket handshake of version 13.")
    # simple-websocket parses the headers again, more strictly than waitress did.
    for key in [key for key in environ if key.startswith("HTTP_")]:
        if key.removeprefix("HTTP_") not in _HANDSHAKE_HEADERS:
            del environ[key]
    environ["HTTP_CONNECTION"] = "Upgrade"
