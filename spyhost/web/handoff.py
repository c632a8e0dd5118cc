"""waitress and flask-sock on one port. Every non-public name of either is used here only.

waitress never gives an application its socket, and a WebSocket that held one of its workers would
leave none for pages. So an upgrade request is taken off waitress's loop, and the Flask app serves
it on a thread of its own. That thread also runs simple-websocket's read loop, which therefore
reads no faster than messages are handled.
"""

import copy
import selectors
import socket
import struct
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from flask import Flask
from simple_websocket import ConnectionClosed
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError
from waitress.server import TcpWSGIServer, create_server
from waitress.task import WSGITask
from werkzeug.wrappers import Response
from wsproto.utilities import LocalProtocolError

from spyhost.web.hub import is_loopback
from spyhost.web.limits import MAX_CONNECTIONS_PER_ADDRESS, MAX_MESSAGE_BYTES
from spyhost.words.reader import MAX_LIST_BYTES

SOCKET_KEY = "werkzeug.socket"  # where simple-websocket looks
SEND_BUFFER = 64 * 1024
READ_SIZE = 16 * 1024
PAUSE_AFTER_A_FULL_READ = 0.02  # only a flood fills a read, and others need the interpreter too
PING_SECONDS = 10
LINGER_SECONDS = 0.5
MAX_LINGERING = 16  # these sockets and threads count against no other limit
MAX_BODY_BYTES = 64 * 1024
KEPT_OF_HOSTS_BODY = MAX_LIST_BYTES + 1  # one byte over reaches the reader, which says why
WORKERS = 6

_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
_lingering = threading.BoundedSemaphore(MAX_LINGERING)


class Wire:
    """The socket as simple-websocket sees it. Writing never blocks, and writes never interleave.

    A phone that has stopped reading is cut off. It reconnects, and gets a whole view.
    """

    def __init__(self, sock: socket.socket) -> None:
        sock.setblocking(False)
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)
        self.written = False
        self._socket = sock
        self._lock = threading.RLock()

    def fileno(self) -> int:
        return self._socket.fileno()

    def recv(self, size: int) -> bytes:
        data = self._socket.recv(size)
        if len(data) == size:
            time.sleep(PAUSE_AFTER_A_FULL_READ)
        return data

    def sendall(self, data: bytes) -> None:
        with self._lock:
            self.written = True
            try:
                whole = self._socket.send(data) == len(data)
            except OSError:
                whole = False
            if not whole:
                self.cut()

    def cut(self) -> None:
        """End the connection from any thread. This also wakes the thread that reads it."""
        with self._lock, suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        """Nothing yet: the thread that owns the socket calls `finish`."""

    def finish(self) -> None:
        if _lingering.acquire(blocking=False):
            self._linger()
            _lingering.release()
        with self._lock:
            self._socket.close()

    def _linger(self) -> None:
        """Closing with unread data resets the connection, and the peer loses our last words."""
        deadline = time.monotonic() + LINGER_SECONDS
        with suppress(OSError), _Selector() as selector:
            self._socket.shutdown(socket.SHUT_WR)
            selector.register(self._socket, selectors.EVENT_READ)
            while (left := deadline - time.monotonic()) > 0 and selector.select(left):
                if not self.recv(READ_SIZE):
                    break


class WebSocket:
    """One connection as a `Transport`. It exists before the handshake, and is silent until then."""

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._server: Any = None

    def serve(self, server: Any, on_message: Callable[[str | bytes], None]) -> None:
        """Read until the connection ends."""

        def hand_on() -> None:
            while server.input_buffer:
                on_message(server.input_buffer.pop(0))

        self._server = server
        server.event.set = hand_on
        try:
            server.thread.run()
        finally:
            # Each of these is a reference cycle, which would keep the connection's memory.
            self._server = server.event = server.thread = None

    def send(self, message: bytes) -> None:
        # Framed here: wsproto takes longer, and its error for a closing peer quotes the message.
        if (server := self._server) and server.connected:
            self._wire.sendall(_text_frame(message))

    def hang_up(self, code: int) -> None:
        if server := self._server:
            with suppress(LocalProtocolError, ConnectionClosed):
                server.close(code)
        self._wire.cut()


def _text_frame(payload: bytes) -> bytes:
    """One whole, unmasked text frame (RFC 6455, section 5.2)."""
    size = len(payload)
    if size < 126:
        return struct.pack("!BB", 0x81, size) + payload
    if size < 2**16:
        return struct.pack("!BBH", 0x81, 126, size) + payload
    return struct.pack("!BBQ", 0x81, 127, size) + payload


class _CallersThread:
    """Stands in for `threading.Thread`, and leaves it to `WebSocket.serve` to run the target."""

    name = ""

    def __init__(self, target: Callable[[], None]) -> None:
        self.run = target

    def start(self) -> None:
        pass


class _Doorbell:
    """Stands in for `threading.Event`. `WebSocket.serve` replaces `set`."""

    def set(self) -> None:
        pass


SOCKET_OPTIONS = {
    "receive_bytes": READ_SIZE,
    "ping_interval": PING_SECONDS,  # also makes it wait in a selector, as `Wire` needs
    "max_message_size": MAX_MESSAGE_BYTES,  # counts characters; `Session` counts the bytes
    "thread_class": _CallersThread,
    "event_class": _Doorbell,
    "selector_class": _Selector,
}


class Server:
    """waitress on a thread of its own."""

    def __init__(
        self, app: Flask, listener: socket.socket, max_idle: int, is_host: Callable[[str], bool]
    ) -> None:
        self._app = app
        waitress: Any = create_server(
            app,
            sockets=[listener],
            ident="spyhost",
            threads=WORKERS,
            connection_limit=max_idle,
            channel_timeout=15,
            cleanup_interval=5,
            max_request_header_size=16 * 1024,
            max_request_body_size=MAX_BODY_BYTES + 1,  # the first size that is refused
            # Neither a request nor a response is ever spooled to disk.
            inbuf_overflow=2 * MAX_LIST_BYTES,
            outbuf_overflow=16 * MAX_LIST_BYTES,
            clear_untrusted_proxy_headers=False,  # `guards.client_address` decides
            log_socket_errors=False,
        )
        waitress.channel_class = _channel_class(is_host)
        self._add_task, waitress.add_task = waitress.add_task, self._route
        self._waitress = waitress
        self._closing = False
        self._loop = threading.Thread(target=self._run, name="http", daemon=True)

    def start(self) -> None:
        self._loop.start()

    def close(self) -> None:
        waitress = self._waitress
        waitress.task_dispatcher.shutdown(timeout=0.2)
        self._closing = True
        waitress.pull_trigger()
        self._loop.join()
        waitress.asyncore.close_all(waitress._map)

    def _run(self) -> None:
        waitress = self._waitress
        while not self._closing:
            # poll() where there is one, because select() fails past descriptor 1023.
            waitress.asyncore.loop(timeout=1, use_poll=True, map=waitress._map, count=1)

    def _route(self, channel: Any) -> None:
        request = channel.requests[0]
        upgrade = not request.error and request.headers.get("UPGRADE", "").lower() == "websocket"
        # A pipelined request arrives on a worker, which may not touch the loop's sockets.
        if not upgrade or threading.current_thread() is not self._loop:
            self._add_task(channel)
            return
        environ = dict(WSGITask(channel, request).get_environment())
        # Compression has broken Safari, and lets a few kilobytes inflate to megabytes.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        channel.del_channel()
        channel.connected = False
        sock = socket.socket(fileno=channel.socket.detach())
        try:
            environ[SOCKET_KEY] = Wire(sock)
            threading.Thread(target=self._serve, args=(environ,), name="ws", daemon=True).start()
        except (OSError, RuntimeError):  # already reset, or out of threads
            sock.close()

    def _serve(self, environ: dict[str, Any]) -> None:
        wire: Wire = environ[SOCKET_KEY]
        try:
            response = Response.from_app(self._app, environ, buffered=True)
            # After the handshake, anything but a frame is an error to a browser.
            if not wire.written:
                response.headers["Connection"] = "close"
                head = f"HTTP/1.1 {response.status}\r\n{response.headers}"
                wire.sendall(head.encode("latin-1") + response.get_data())
        finally:
            wire.finish()


class _Clipped(OverflowableBuffer):
    """Drops the end of a body. A browser shows no answer that comes while it is still sending."""

    def append(self, s: bytes) -> None:
        super().append(s[: KEPT_OF_HOSTS_BODY - self.__len__()])


def _channel_class(is_host: Callable[[str], bool]) -> type[HTTPChannel]:
    class Parser(HTTPRequestParser):
        query: str

        def parse_header(self, header_plus: bytes) -> None:
            try:
                # waitress lets these through: a malformed URL, a length of thousands of digits,
                # and, after "//", a query that Werkzeug cannot decode.
                super().parse_header(header_plus)
                self.query.encode("ascii")
            except ValueError:
                raise ParsingError("Malformed request") from None
            # Only the host may send a large body, which is known before any of it is read.
            if self.body_rcv is not None and is_host(self.headers.get("AUTHORIZATION", "")):
                self.adj = copy.copy(self.adj)
                self.adj.max_request_body_size = sys.maxsize
                self.body_rcv.buf = _Clipped(self.adj.inbuf_overflow)

    class Channel(HTTPChannel):
        parser_class = Parser

        def __init__(self, server: TcpWSGIServer, *args: Any, **kwargs: Any) -> None:
            super().__init__(server, *args, **kwargs)
            _make_room(server, self)

    return Channel


def _make_room(server: Any, newcomer: Any) -> None:
    """At its limit waitress stops accepting, so idle keep-alives give way before that."""
    channels, address = list(server.active_channels.values()), newcomer.addr[0]
    rivals = [channel for channel in channels if channel.addr[0] == address]
    if len(rivals) <= MAX_CONNECTIONS_PER_ADDRESS or is_loopback(address):
        rivals = channels if len(channels) > 0.9 * server.adj.connection_limit else []
    idle = [channel for channel in rivals if not channel.requests and not channel.will_close]
    if idle:
        min(idle, key=lambda channel: channel.last_activity).will_close = True
