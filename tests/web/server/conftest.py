import threading

import pytest
from flask import Flask

from spyhost.lan.listener import listen
from spyhost.web.server import running


class Bare:
    """The server under an app whose answers are as large and as late as a test wants."""

    def __init__(self, limit=100):
        self.go_on = threading.Event()
        app = Flask("bare")
        app.add_url_rule("/<int:size>", "zeros", lambda size: bytes(size))
        app.add_url_rule("/late", "late", lambda: str(self.go_on.wait()))
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self._server = running.Server(app, listener, limit, lambda _: False)
        self._server.start()

    @property
    def channels(self):
        return self._server._waitress.channels

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.go_on.set()
        self._server.close()


@pytest.fixture
def bare(closing, no_errors_logged):
    return closing(Bare())
