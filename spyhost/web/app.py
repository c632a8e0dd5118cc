"""The web side as one thing that is started, ticked and stopped."""

import socket
import sys
import time
from functools import partial

from flask import Flask

from spyhost.game.refusal import Refused
from spyhost.lan.network import Network
from spyhost.party.party import Party
from spyhost.web import guards, host_routes, pages, sockets
from spyhost.web.bodies import refusal_response
from spyhost.web.hub import Hub
from spyhost.web.limits import MAX_CONNECTIONS
from spyhost.web.polling import Polling
from spyhost.web.server.running import Server

SPARE_DESCRIPTORS = 48
# Windows has no poll(), and its select() takes 512 sockets at most.
MAX_HTTP_SOCKETS = 450 if sys.platform == "win32" else 1000
SECONDS_FOR_LAST_POLLS = 1.0


class WebApp:
    def __init__(
        self,
        party: Party,
        network: Network,
        listener: socket.socket,
        *,
        language: str,
        public_url: str | None,
        descriptors: int,
    ) -> None:
        usable = descriptors - SPARE_DESCRIPTORS
        max_connections = min(MAX_CONNECTIONS, usable * 2 // 3)
        self.hub = hub = Hub(party, network, max_connections)

        app = Flask("spyhost", static_folder=None)
        app.register_error_handler(Refused, refusal_response)
        guards.install(app, hub, public_url)
        sockets.install(app, hub)
        host_routes.install(app, hub)
        pages.install(app, network, language)
        self._polling = Polling(app, hub)

        max_http = min(MAX_HTTP_SOCKETS, usable - max_connections)
        self._server = Server(app, listener, max_http, partial(guards.is_host, hub))

    def start(self) -> None:
        self._server.start()

    def tick(self) -> None:
        self.hub.tick()
        self._polling.tick()

    def stop(self) -> None:
        """Tell every page that the host has stopped, and close the port."""
        self.hub.stop()
        deadline = time.monotonic() + SECONDS_FOR_LAST_POLLS
        while self._polling.has_callers and time.monotonic() < deadline:
            time.sleep(0.02)
        self._server.close()
