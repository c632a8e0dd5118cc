"""Clients that show what a library would hide: single frames, odd headers, one poll at a time."""

import json
import socket
import struct
from contextlib import ExitStack
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage, HTTPResponse
from itertools import count

from tests.support.clients import Speaker
from tests.support.waiting import PATIENCE

CONTINUATION, TEXT, BINARY, CLOSE, PING, PONG = 0, 1, 2, 8, 9, 10
SECONDS_FOR_AN_ANSWER = 10 * PATIENCE  # reading the largest list is real work
HANDSHAKE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Version": "13",
}


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def refusal(self):
        return self.status, self.json["code"]


def fetch(server, path="/", body=None, headers=None):
    """GET, or with a body POST. Anything but bytes is sent as JSON."""
    if body is not None and not isinstance(body, bytes):
        body = json.dumps(body).encode()
    connection = HTTPConnection("127.0.0.1", server.port, timeout=SECONDS_FOR_AN_ANSWER)
    try:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    finally:
        connection.close()


def as_host(server):
    return {"Authorization": f"Bearer {server.key}"}


def via_proxy(guest):
    """What a proxy on the laptop adds for guest number `guest`. It is only ever header text."""
    return {"X-Forwarded-For": f"192.0.2.{guest}"}


def dial(server, receive_buffer=None):
    with ExitStack() as on_failure:
        sock = on_failure.enter_context(socket.socket())
        sock.settimeout(PATIENCE)
        if receive_buffer:  # only counts if set before the window is agreed
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        sock.connect(("127.0.0.1", server.port))
        on_failure.pop_all()
    return sock


def read_answer(sock, method="GET"):
    with HTTPResponse(sock, method=method) as response:
        response.begin()
        return Answer(response.status, response.headers, response.read())


def request_head(line, headers):
    fields = {"Host": "127.0.0.1", **headers}
    lines = [line, *(f"{name}: {value}" for name, value in fields.items() if value is not None)]
    return "\r\n".join([*lines, "", ""]).encode("latin-1")


def frame(payload, opcode=TEXT, *, final=True):
    """Masked, as a client's must be, with a key that changes nothing."""
    size = len(payload)
    if size < 126:
        length = bytes([0x80 | size])
    elif size < 2**16:
        length = struct.pack("!BH", 0x80 | 126, size)
    else:
        length = struct.pack("!BQ", 0x80 | 127, size)
    return bytes([0x80 * final | opcode]) + length + bytes(4) + payload


class RawSocket(Speaker):
    """A WebSocket that reads only when told to, and answers no ping."""

    def __init__(self, server, headers=None, line="GET /ws HTTP/1.1", receive_buffer=None):
        self.socket = dial(server, receive_buffer)
        self.socket.sendall(request_head(line, {**HANDSHAKE, **(headers or {})}))
        self.stream = self.socket.makefile("rb")
        self.status = int(self.stream.readline().split()[1])
        self.head = b"".join(iter(self.stream.readline, b"\r\n")).decode().lower()

    def send(self, kind, **fields):
        self.socket.sendall(frame(json.dumps({"type": kind, **fields}).encode()))

    def read_frame(self):
        first, size = self.stream.read(2)
        if size >= 126:
            size = int.from_bytes(self.stream.read(2 if size == 126 else 8))
        return first & 0x0F, self.stream.read(size)

    def answer(self):
        """The next `ok` or `error`."""
        while True:
            opcode, payload = self.read_frame()
            assert opcode != CLOSE, payload
            if opcode == TEXT and (message := json.loads(payload))["type"] in ("ok", "error"):
                return message

    def ask(self, kind, /, **fields):
        self.send(kind, ref=0, **fields)
        return self.answer()

    def close_code(self):
        while (received := self.read_frame())[0] != CLOSE:
            pass
        return int.from_bytes(received[1][:2])

    def close(self):
        self.stream.close()
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class Poller(Speaker):
    """A phone with no WebSocket. It can stand in for a `Client` in a `Room`."""

    def __init__(self, server, headers=None):
        self.connection, self.view, self.token, self.messages = None, None, None, []
        self._server, self._headers, self._refs = server, headers, count(1)

    def post(self, *texts):
        body = {"connection": self.connection, "messages": texts}
        return fetch(self._server, "/poll", body, self._headers)

    def poll(self, *texts):
        """The messages that were waiting, and those that `texts` caused."""
        answer = self.post(*texts).json
        self.connection = answer["connection"]
        for message in answer["messages"]:
            self.view = message if message["type"] == "view" else self.view
            self.token = message.get("token", self.token)
        self.messages += answer["messages"]
        return answer["messages"]

    def ask(self, kind, /, **fields):
        ref = next(self._refs)
        messages = self.poll(json.dumps({"type": kind, "ref": ref, **fields}))
        (answer,) = (message for message in messages if message.get("ref") == ref)
        return answer

    def sync(self):
        self.poll()
        return self.view
