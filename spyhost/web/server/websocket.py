"""A WebSocket as a `Transport`."""

import struct
import time
from collections.abc import Callable
from typing import Any

from spyhost.web.limits import MAX_MESSAGE_BYTES
from spyhost.web.server.internals import WITHOUT_A_THREAD, Frames
from spyhost.web.server.stream import Stream

WEBSOCKET_KEY = "spyhost.websocket"  # in the environ of an upgrade request
PING_SECONDS = 10
POLICY_VIOLATION = 1008
SOCKET_OPTIONS = {
    "max_message_size": MAX_MESSAGE_BYTES,  # counts characters; `Session` counts the bytes
    **WITHOUT_A_THREAD,
}


class WebSocket:
    """It is made before the handshake, and sends nothing until `begin`."""

    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.ping_at = time.monotonic() + PING_SECONDS
        self.on_closed: Callable[[], None] | None = None
        self._frames: Frames | None = None

    @property
    def is_open(self) -> bool:
        frames = self._frames
        return frames is not None and frames.is_open and not self.stream.is_aborted

    @property
    def is_behind(self) -> bool:
        return self.stream.has_a_long_backlog

    def begin(self, server: Any, on_message: Callable[[str | bytes], None]) -> None:
        """`server` is the simple-websocket server that flask-sock made in the handshake."""
        self._frames = Frames(server, on_message)

    def take(self, data: bytes) -> None:
        if data and self._frames:
            self._frames.take(data)

    def ping(self) -> None:
        self.ping_at = time.monotonic() + PING_SECONDS
        if self._frames and not self._frames.ping():
            self.hang_up(POLICY_VIOLATION)

    def send(self, message: bytes) -> None:
        # Framed here: wsproto takes longer, and its error for a closing peer quotes the message.
        frames = self._frames
        if frames and frames.is_open:
            self.stream.sendall(_text_frame(message))

    def hang_up(self, code: int) -> None:
        if frames := self._frames:
            frames.close(code)
        self.stream.end()

    def report_closed(self) -> None:
        # Both are reference cycles, which would keep the connection's memory.
        on_closed, self.on_closed, self._frames = self.on_closed, None, None
        if on_closed:
            on_closed()


def _text_frame(payload: bytes) -> bytes:
    """One whole, unmasked text frame (RFC 6455, section 5.2)."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload
