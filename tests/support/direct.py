"""The real sessions and routes, called directly: the same JSON, with no socket and no thread.

Everything has been sent by the time that a call returns, and time passes only in `skip`.
"""

import json
import time
from functools import cache, cached_property
from random import Random

from flask import Flask

from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.lan.network import Network
from spyhost.party.party import Party
from spyhost.web import guards
from spyhost.web.connections.hub import Hub
from spyhost.web.routes import host
from spyhost.web.routes.bodies import refusal_response
from spyhost.words.themes import Themes
from tests.support.clients import Recorder
from tests.support.room import Room
from tests.support.servers import NO_SEASON

_network = cache(lambda: Network("127.0.0.1", 8000, None, mdns=False))


class DirectServer:
    def __init__(self, seed=0, *, today=NO_SEASON, hours_later=0, flags=(), **settings):
        """`flags` names the settings that count as given on the command line."""
        self.now = 0.0
        self.party = Party(
            Settings(**settings),
            Themes(),
            Random(seed),
            lambda: self.now,
            lambda: today,
            frozenset(flags),
            lambda: time.time() + hours_later * 3600 + self.now,
        )
        self.key, self.code = self.party.key, self.party.first_table().code
        self.hub, self.url = Hub(self.party, _network()), _network().local_url

    @property
    def table(self):
        return self.party.table(self.code)

    def add_table(self):
        return self.party.add_table().code

    def skip(self, seconds):
        """Put the clock forward in one jump, as a laptop's sleep does."""
        self.now += seconds
        self.hub.tick()

    def fetch(self, path, body, headers):
        if body is None:
            return self._http.get(path, headers=headers)
        data = body if isinstance(body, bytes) else json.dumps(body)
        return self._http.post(path, data=data, headers=headers)

    @cached_property
    def _http(self):
        app = Flask(__name__)
        app.register_error_handler(Refused, refusal_response)
        guards.install(app, self.hub)
        host.install(app, self.hub)
        return app.test_client()


class DirectClient(Recorder):
    """It is its own session's transport."""

    is_behind = False

    def __init__(self, server, *, changes=False, address="127.0.0.1"):
        super().__init__(changes)
        self._hub, self.session = server.hub, server.hub.connect(address, self)
        self.send_text = self.session.receive

    def sync(self):
        return self.view

    def wait(self, condition):
        value = condition()
        assert value
        return value

    def close(self):
        self._hub.disconnect(self.session)

    def send(self, message):
        self._record(message.decode())

    def hang_up(self, code):
        self.closed = True


class DirectRoom(Room):
    client_class = DirectClient

    def __init__(self, server=None, *, changes=False):
        super().__init__(server or DirectServer(), changes=changes)
