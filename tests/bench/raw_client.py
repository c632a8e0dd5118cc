"""Just enough WebSocket and Engine.IO on a raw loopback socket.

A client library would cost more than the servers being measured, and a different amount for each.
This one finds the frames, answers pings, and leaves payloads unparsed.
"""

import json
import selectors
import socket
import struct
import time
from collections import deque
from contextlib import suppress
from itertools import count

from tests.support.changes import patched
from tests.support.waiting import PATIENCE

TEXT, CLOSE, PING, PONG = 0x1, 0x8, 0x9, 0xA
MASK = b"\x5a\x3c\x96\x0f"  # not zero, for which some servers skip the unmasking
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class HandshakeRefused(ConnectionError):
    """The argument is the HTTP status, or None when the server closed without one."""


def frame(payload, opcode=TEXT):
    size = len(payload)
    if size < 126:
        head = struct.pack("!BB", 0x80 | opcode, 0x80 | size)
    elif size < 1 << 16:
        head = struct.pack("!BBH", 0x80 | opcode, 0x80 | 126, size)
    else:
        head = struct.pack("!BBQ", 0x80 | opcode, 0x80 | 127, size)
    mask = (MASK * (size // 4 + 1))[:size]
    return head + MASK + (int.from_bytes(payload) ^ int.from_bytes(mask)).to_bytes(size)


def compact(message):
    return json.dumps(message, separators=(",", ":"), ensure_ascii=False).encode()


def is_ready(sock, event, seconds):
    with _Selector() as selector:
        selector.register(sock, event)
        return bool(selector.select(seconds))


class Link:
    """One WebSocket. `read` never blocks and suits a selector; `receive` and `ask` wait."""

    path = "/ws"

    def __init__(self, port, *, headers="", receive_buffer=None):
        self.closed, self.close_code = False, None
        self.view = self.token = None
        self._refs, self._unread, self._buffer = count(1), deque(), b""
        self.socket = socket.socket()
        try:
            if receive_buffer:
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self.socket.settimeout(PATIENCE)
            self.socket.connect(("127.0.0.1", port))
            self._handshake(port, headers)
        except OSError:
            self.socket.close()
            raise
        self.socket.setblocking(False)

    def _handshake(self, port, headers):
        self.socket.sendall(
            f"GET {self.path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
            f"Sec-WebSocket-Version: 13\r\n{headers}\r\n".encode()
        )
        answer = b""
        while b"\r\n\r\n" not in answer:
            if not (data := self.socket.recv(4096)):
                raise HandshakeRefused(None)
            answer += data
        if (status := int(answer.split()[1])) != 101:
            raise HandshakeRefused(status)
        self._unread.extend(self._payloads(answer.partition(b"\r\n\r\n")[2]))

    def fileno(self):
        return self.socket.fileno()

    def encode(self, message):
        return frame(compact(message))

    def decode(self, payload):
        return json.loads(payload)

    def write(self, data):
        while data and not self.closed:
            try:
                data = data[self.socket.send(data) :]
            except BlockingIOError:
                if not is_ready(self.socket, selectors.EVENT_WRITE, PATIENCE):
                    raise TimeoutError("the server stopped reading") from None
            except ConnectionError:
                return  # `read` finds the server's last words, and then the end

    def read(self):
        """The payloads of the text frames that have arrived."""
        try:
            data = self.socket.recv(1 << 16)
        except BlockingIOError:
            return []
        except ConnectionError:
            data = b""
        self.closed |= not data
        return self._payloads(data)

    def _payloads(self, data):
        data, at, payloads = self._buffer + data, 0, []
        while len(data) - at >= 2:
            opcode, size, start = data[at] & 0x0F, data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            payload, at = data[start : start + size], start + size
            if opcode == TEXT:
                payloads.append(payload)
            elif opcode == PING:
                self.write(frame(payload, PONG))
            elif opcode == CLOSE:
                self.closed, self.close_code = True, int.from_bytes(payload[:2])
        self._buffer = data[at:]
        return payloads

    def receive(self, seconds=PATIENCE):
        """The next payload, or None once the connection has ended."""
        deadline = time.monotonic() + seconds
        while not self._unread and not self.closed:
            if not is_ready(self.socket, selectors.EVENT_READ, deadline - time.monotonic()):
                raise TimeoutError(f"the server said nothing for {seconds} s")
            self._unread.extend(self.read())
        return self._unread.popleft() if self._unread else None

    def ask(self, kind, /, **fields):
        """Send a message and return its `ok` or `error`, keeping `view` and `token` current."""
        ref = next(self._refs)
        self.write(self.encode({"type": kind, "ref": ref, **fields}))
        while payload := self.receive():
            message = self.decode(payload)
            if message["type"] == "view":
                self.view = message
            elif message["type"] == "change":
                self.view = patched(self.view, message["view"])
            elif message["type"] == "welcome":
                self.token = message["token"]
            elif message.get("ref") == ref:
                return message
        raise ConnectionError(f"closed before {kind} was answered")

    def do(self, kind, /, **fields):
        answer = self.ask(kind, **fields)
        assert answer["type"] == "ok", (kind, answer)

    def close(self, *, reset=False):
        if reset:
            with suppress(OSError):
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.closed = True
        self.socket.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def add_tables(server, count):
    """The codes of new tables, at which no player will be given the controls."""
    with Link(server.port) as screen:
        screen.do("host", key=server.key)
        codes = [screen.ask("add_table")["table"] for _ in range(count)]
        for code in (server.code, *codes):
            screen.do("show_table", table=code)
            screen.do("promote", player=None)
    return codes


class SocketIoLink(Link):
    """The same messages as Socket.IO events named `m`."""

    path = "/socket.io/?EIO=4&transport=websocket"

    def __init__(self, port):
        super().__init__(port)
        assert self.receive().startswith(b"0")  # Engine.IO is open
        self.write(frame(b"40"))
        assert self.receive().startswith(b"40")  # joined the main namespace

    def encode(self, message):
        return frame(b"42" + compact(["m", message]))

    def decode(self, payload):
        return json.loads(payload[2:])[1]

    def read(self):
        payloads = super().read()
        if b"2" in payloads:  # Engine.IO's own ping
            payloads.remove(b"2")
            self.write(frame(b"3"))
        return payloads
