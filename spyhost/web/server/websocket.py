"""A WebSocket as a `Transport`."""

import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from simple_websocket import ConnectionClosed
from wsproto.utilities import LocalProtocolError

from spyhost.web.limits import MAX_MESSAGE_BYTES
from spyhost.web.outbox import is_view
from spyhost.web.server.internals import READ_ON_CALLERS_THREAD, is_open, read_messages
from spyhost.web.server.stream import READ_SIZE, Selector, Stream
from spyhost.web.server.watchful import WatchfulSelector

PING_SECONDS = 10
SOCKET_OPTIONS = {
    "receive_bytes": READ_SIZE,
    "ping_interval": PING_SECONDS,  # also makes it wait in a selector, as `Stream` needs
    "max_message_size": MAX_MESSAGE_BYTES,  # counts characters; `Session` counts the bytes
    "selector_class": WatchfulSelector if sys.platform == "win32" else Selector,
    **READ_ON_CALLERS_THREAD,
}


class WebSocket:
    """It exists before the handshake, and is silent until then."""

    def __init__(self, stream: Stream) -> None:
        self._stream = stream
        self._server: Any = None

    def serve(self, server: Any, on_message: Callable[[str | bytes], None]) -> None:
        """Read until the connection ends."""
        self._server = server
        try:
            read_messages(server, on_message)
        finally:
            self._server = None

    def send(self, message: bytes) -> None:
        # Framed here: wsproto takes longer, and its error for a closing peer quotes the message.
        if is_open(self._server):
            self._stream.sendall(_text_frame(message), view=is_view(message))

    def hang_up(self, code: int) -> None:
        if server := self._server:
            with suppress(LocalProtocolError, ConnectionClosed):
                server.close(code)
        self._stream.end()


def _text_frame(payload: bytes) -> bytes:
    """One whole, unmasked text frame (RFC 6455, section 5.2)."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload
