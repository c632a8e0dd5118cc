"""The web side as one thing that is started, ticked and stopped."""

import socket
import sys
import time
from functools import partial

from flask import Flask

from spyhost.game.refusal import Refused
from spyhost.lan.network import Network
from spyhost.party.party import Party
from spyhost.web import guards
from spyhost.web.connections import sockets
from spyhost.web.connections.hub import Hub
from spyhost.web.connections.polling import Polling
from spyhost.web.limits import MAX_CONNECTIONS
from spyhost.web.routes import host, pages
from spyhost.web.routes.bodies import refusal_response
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
        language: str,
        descriptors: int,
    ) -> None:
        usable = descriptors - SPARE_DESCRIPTORS
        max_connections = min(MAX_CONNECTIONS, usable * 2 // 3)
        self.hub = hub = Hub(party, network, max_connections)
        self._party = party
        self._last_polls_until = 0.0

        self.app = app = Flask("spyhost", static_folder=None)
        app.register_error_handler(Refused, refusal_response)
        guards.install(app, hub)
        sockets.install(app, hub)
        host.install(app, hub)
        pages.install(app, network, language)
        self._polling = Polling(app, hub)

        max_http = min(MAX_HTTP_SOCKETS, usable - max_connections)
        self._server = Server(app, listener, max_http, partial(guards.is_host, hub))

    def start(self) -> None:
        self._server.start()

    def tick(self) -> None:
        self.hub.tick()
        self._polling.tick()

    @property
    def has_a_page_that_saves(self) -> bool:
        """Whether a big screen is open that will save the memory."""
        with self._party.locked():
            tables = self._party.tables.values()
            viewers = (each for table in tables for each in table.audience.viewers)
            return self._party.saves.was_fetched and any(each.is_big_screen for each in viewers)

    @property
    def is_memory_saved(self) -> bool:
        with self._party.locked():
            return self._party.saves.stored == self._party.revisions()

    def announce_stop(self) -> None:
        """Tell every page, and then throw the games away, which makes their pairs played."""
        self._last_polls_until = time.monotonic() + SECONDS_FOR_LAST_POLLS
        with self._party.locked():
            self.hub.stop()
            for table in self._party.tables.values():
                if table.play.game and not table.play.game.winner:
                    table.interrupt()

    def close(self) -> None:
        """Close the port, once the pages on plain HTTP have had time to hear of the stop."""
        while self._polling.has_clients and time.monotonic() < self._last_polls_until:
            time.sleep(0.02)
        self._server.close()
