"""Devices that speak the public interface."""

import json
import threading
from contextlib import suppress
from itertools import count

import websocket
from msgspec.json import decode

from tests.support.changes import patched
from tests.support.waiting import PATIENCE


class Speaker:
    """What any device does, given its `ask` and `sync`."""

    def do(self, kind, /, **fields):
        """Send a message that must be accepted."""
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", (kind, answer)
        return answer

    def refusal(self, kind, /, **fields):
        """The code with which a message is refused, or None."""
        return self.ask(kind, **fields).get("code")

    def move(self, kind, /, **fields):
        """`do`, with the step of the latest view."""
        return self.do(kind, step=self.sync()["step"], **fields)


class Recorder(Speaker):
    """Keeps everything it was sent in `messages`, and the latest view in `view`."""

    def __init__(self, changes):
        self.messages, self.view, self.token, self.closed = [], None, None, False
        self.texts = []  # `messages` as they came over the wire
        self._usual_fields = {"changes": True} if changes else {}  # only an introduction reads it
        self._refs = count(1)

    def ask(self, kind, /, **fields):
        """Send a message, and return its `ok` or `error`."""
        ref, start = next(self._refs), len(self.messages)
        self.send_text(json.dumps({"type": kind, "ref": ref, **self._usual_fields, **fields}))
        return self.wait(
            lambda: next((each for each in self.messages[start:] if each.get("ref") == ref), None)
        )

    def last(self, kind):
        return next((each for each in reversed(self.messages) if each["type"] == kind), None)

    @property
    def seat(self):
        return self.view["you"]["seats"][0]

    @property
    def id(self):
        return self.seat["id"]

    def _record(self, text):
        message = decode(text)
        self.texts.append(text)
        self.messages.append(message)
        if message["type"] == "view":
            self.view = message
        elif message["type"] == "change":
            assert message["view"]["version"] == self.view["version"] + 1
            self.view = patched(self.view, message["view"])
        self.token = message.get("token", self.token)


class Client(Recorder):
    """It has a real WebSocket, which a thread reads."""

    def __init__(self, server, *, changes=False, **options):
        super().__init__(changes)
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.port}/ws",
            suppress_origin=True,
            skip_utf8_validation=True,  # slow, and `recv` decodes strictly anyway
            timeout=PATIENCE,
            **options,
        )
        self.socket.settimeout(None)
        self.send_text = self.socket.send
        self._news = threading.Condition()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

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

    def close(self):
        with suppress(OSError, AttributeError):
            self.socket.abort()
        self._reader.join(PATIENCE)
        self.socket.shutdown()

    def _read(self):
        with suppress(OSError, websocket.WebSocketException):
            while text := self.socket.recv():
                with self._news:
                    self._record(text)
                    self._news.notify_all()
        with self._news:
            self.closed = True
            self._news.notify_all()
