"""Devices that speak the public interface over a real WebSocket."""

import json
import threading
from contextlib import suppress
from itertools import count

import websocket

from tests.support.changes import patched
from tests.support.waiting import PATIENCE


class Speaker:
    """What any device does, given its `ask` and `sync`."""

    def do(self, kind, **fields):
        """Send a message that must be accepted."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", (kind, answer)
        return answer

    def refusal(self, kind, **fields):
        """The code with which a message is refused, or None."""
        return self.ask(kind, **fields).get("code")

    def move(self, kind, **fields):
        """`do`, with the step of the latest view."""
        return self.do(kind, step=self.sync()["step"], **fields)


class Client(Speaker):
    """Keeps everything it was sent in `messages`, and the latest view in `view`."""

    def __init__(self, server, *, changes=False, **options):
        # Only an introduction takes notice of it.
        self._usual_fields = {"changes": True} if changes else {}
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.port}/ws",
            suppress_origin=True,
            skip_utf8_validation=True,  # slow, and `recv` decodes strictly anyway
            timeout=PATIENCE,
            **options,
        )
        self.socket.settimeout(None)
        self.messages, self.view, self.token, self.closed = [], None, None, False
        self.texts = []  # `messages` as they came over the wire
        self._refs = count(1)
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def ask(self, kind, **fields):
        """Send a message, and return its `ok` or `error`."""
        ref, start = next(self._refs), len(self.messages)
        self.socket.send(json.dumps({"type": kind, "ref": ref, **self._usual_fields, **fields}))
        return self.wait(
            lambda: next((each for each in self.messages[start:] if each.get("ref") == ref), None)
        )

    def sync(self):
        """The view once everything sent so far has arrived."""
        self.ask("ping")
        return self.view

    def wait(self, condition):
        with self._news:
            self._news.wait_for(lambda: condition() or self.closed, PATIENCE)
            value = condition()
        assert value, "the connection closed" if self.closed else "gave up waiting"
        return value

    def last(self, kind):
        return next((each for each in reversed(self.messages) if each["type"] == kind), None)

    @property
    def seat(self):
        return self.view["you"]["seats"][0]

    @property
    def id(self):
        return self.seat["id"]

    def close(self):
        with suppress(OSError, AttributeError):
            self.socket.abort()
        self._reader.join(PATIENCE)
        self.socket.shutdown()

    def _read(self):
        with suppress(OSError, websocket.WebSocketException):
            while text := self.socket.recv():
                message = json.loads(text)
                with self._news:
                    self.texts.append(text)
                    self.messages.append(message)
                    if message["type"] == "view":
                        self.view = message
                    elif message["type"] == "change":
                        self.view = patched(self.view, message["view"])
                    self.token = message.get("token", self.token)
                    self._news.notify_all()
        with self._news:
            self.closed = True
            self._news.notify_all()
