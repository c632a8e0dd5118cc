"""Every use of a non-public name of waitress or simple-websocket. Read it before upgrading them."""

import copy
import socket
import struct
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from flask import Flask
from simple_websocket import ConnectionClosed
from waitress.adjustments import Adjustments
from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser, ParsingError
from waitress.server import create_server
from waitress.task import WSGITask
from waitress.utilities import BadRequest
from wsproto.events import Ping
from wsproto.utilities import LocalProtocolError

from spyhost.web.server import admission

SOCKET_KEY = "werkzeug.socket"  # where simple-websocket looks in the environ
SEND_BUFFER = 64 * 1024  # left alone, the system keeps megabytes for each peer that does not read
ACCEPTS_PER_TURN = 16
_RESET_ON_CLOSE = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class Waitress:
    """A waitress server whose loop is turned by the caller, always on the same thread."""

    def __init__(
        self,
        app: Flask,
        listener: socket.socket,
        *,
        workers: int,
        limit: int,
        is_host: Callable[[str], bool],
        on_upgrade: Callable[[socket.socket, dict[str, Any]], None],
    ) -> None:
        server: Any = create_server(
            app,
            sockets=[listener],
            ident="spyhost",
            threads=workers,
            connection_limit=limit,
            channel_timeout=sys.maxsize,  # `eviction` decides
            max_request_header_size=admission.MAX_HEAD_BYTES,
            max_request_body_size=admission.MAX_BODY_BYTES + 1,  # the first size that is refused
            # Neither a request nor a response is ever spooled to disk.
            inbuf_overflow=sys.maxsize,
            outbuf_overflow=sys.maxsize,
            outbuf_high_watermark=sys.maxsize,  # past it, a worker would wait for the reader
            clear_untrusted_proxy_headers=False,  # `guards` decides
            log_socket_errors=False,
        )
        server.adj.socket_options = [
            *server.adj.socket_options,
            (socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER),
        ]
        server.channel_class = self._new_channel
        self._accept_one, server.handle_accept = server.handle_accept, self._accept_several
        self._give_to_worker, server.add_task = server.add_task, self._route
        self._server = server
        self._is_host = is_host
        self._on_upgrade = on_upgrade
        self._accepted: list[Channel] = []
        self._loop_thread: threading.Thread | None = None

    @property
    def channels(self) -> list["Channel"]:
        return list(self._server.active_channels.values())

    def turn(self, seconds: float) -> list["Channel"]:
        """Serve the sockets that are ready within this time. Returns the new connections."""
        self._loop_thread, self._accepted = threading.current_thread(), []
        # poll() where there is one, because select() fails past descriptor 1023.
        self._server.asyncore.loop(timeout=seconds, use_poll=True, map=self._server._map, count=1)
        return self._accepted

    def wake(self) -> None:
        """End the current turn, from any thread."""
        self._server.pull_trigger()

    def stop_workers(self) -> None:
        self._server.task_dispatcher.shutdown(timeout=0.2)

    def close(self) -> None:
        self._server.asyncore.close_all(self._server._map)

    def _accept_several(self) -> None:
        """A turn visits every connection, so accepting one a turn would make a crowd wait."""
        for accepted in range(ACCEPTS_PER_TURN):
            self._accept_one()
            if len(self._accepted) == accepted:
                break

    def _new_channel(self, *arguments: Any, **options: Any) -> None:
        self._accepted.append(Channel(self._is_host, *arguments, **options))

    def _route(self, channel: Any) -> None:
        request = channel.requests[0]
        upgrade = not request.error and request.headers.get("UPGRADE", "").lower() == "websocket"
        # A pipelined request arrives on a worker, which may not touch the loop's sockets.
        if not upgrade or threading.current_thread() is not self._loop_thread:
            self._give_to_worker(channel)
            return
        environ = dict(WSGITask(channel, request).get_environment())
        channel.del_channel()
        channel.connected = False
        self._on_upgrade(socket.socket(fileno=channel.socket.detach()), environ)


class Channel(HTTPChannel):
    """One HTTP connection."""

    addr: Any
    request: Any  # the one that is arriving
    requests: Any  # those that wait for an answer
    socket: Any

    def __init__(self, is_host: Callable[[str], bool], *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._is_host = is_host

    @property
    def address(self) -> str:
        return str(self.addr[0])

    @property
    def is_being_served(self) -> bool:
        return bool(self.requests)

    @property
    def is_uploading(self) -> bool:
        return any(each.is_upload for each in (self.request, *self.requests) if each)

    @property
    def quiet_since(self) -> float:
        """A request that trickles in does not count as activity, unless it is the host's list."""
        if self.request and not self.request.is_upload:
            return float(self.request.begun_at)
        return self.last_activity

    def drop(self) -> None:
        """Close at once, between turns. waitress would wait for the peer to read its answer."""
        if self.total_outbufs_len:
            with suppress(OSError):
                self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, _RESET_ON_CLOSE)
        self.handle_close()

    def parser_class(self, adj: Adjustments) -> HTTPRequestParser:  # type: ignore[override]
        if len(self.requests) < admission.MAX_PIPELINED:
            return _Request(adj, self._is_host)
        # HTTP has a client ask again for what a closing connection left unanswered.
        self.requests[-1].headers["CONNECTION"] = "close"
        return _IgnoredRequests(adj, self._is_host)


class _Request(HTTPRequestParser):
    command: Any
    path: str
    query: str

    def __init__(self, adj: Adjustments, is_host: Callable[[str], bool]) -> None:
        super().__init__(adj)
        self.begun_at = time.time()
        self.is_upload = False
        self._is_host = is_host

    def received(self, data: bytes) -> int:
        if self.headers_finished or admission.could_be_http(self.header_plus + data):
            return super().received(data)
        self.parse_header(b"GET / HTTP/1.0\r\n")  # an answer needs a request
        self.error = BadRequest("This port speaks plain HTTP. Use http://, not https://.")
        self.completed = True
        return len(data)

    def parse_header(self, header_plus: bytes) -> None:
        try:
            # waitress lets these through: a malformed URL, a length of thousands of digits,
            # and, after "//", a query that Werkzeug cannot decode.
            super().parse_header(header_plus)
            self.query.encode("ascii")
        except ValueError:
            raise ParsingError("Malformed request") from None
        if (
            self.body_rcv is not None
            and self.command == "POST"
            and (kept := admission.MAX_UPLOAD_BYTES.get(self.path))
            and self._is_host(self.headers.get("AUTHORIZATION", ""))
        ):
            self.is_upload = True
            self.adj = copy.copy(self.adj)
            self.adj.max_request_body_size = sys.maxsize
            self.body_rcv.buf = _ClippedBody(self.adj.inbuf_overflow, kept)


class _IgnoredRequests(_Request):
    def received(self, data: bytes) -> int:
        return len(data)


class _ClippedBody(OverflowableBuffer):
    """Drops the end of a body. A browser shows no answer that comes while it is still sending."""

    def __init__(self, overflow: int, kept: int) -> None:
        super().__init__(overflow)
        self._kept = kept

    def append(self, s: bytes) -> None:
        super().append(s[: self._kept - self.__len__()])


class Frames:
    """A simple-websocket server made `WITHOUT_A_THREAD`, which is given its input by the caller."""

    def __init__(self, server: Any, on_message: Callable[[str | bytes], None]) -> None:
        messages = server.input_buffer

        def deliver() -> None:
            while messages:
                on_message(messages.pop(0))

        server.event.set = deliver
        server.environ = server.thread = None
        # flask-sock closes a socket when its route returns.
        self._close, server.close = server.close, lambda: None
        self._server = server
        self.is_open = True

    def take(self, data: bytes) -> None:
        if self.is_open:
            self._server.ws.receive_data(data)
            if not self._server._handle_events():
                self.is_open = False

    def ping(self) -> bool:
        """Returns whether the one before was answered."""
        server = self._server
        was_answered, server.pong_received = bool(server.pong_received), False
        if was_answered:
            with suppress(LocalProtocolError):
                server.sock.sendall(server.ws.send(Ping()))
        return was_answered

    def close(self, code: int) -> None:
        with suppress(LocalProtocolError, ConnectionClosed):
            self._close(code)
        self.is_open = False  # only now, or the thread that reads it might close the socket first


# These replace `threading.Thread` and `threading.Event`. `Frames` supplies the event's `set`.
WITHOUT_A_THREAD = {
    "thread_class": lambda target: SimpleNamespace(name="", start=lambda: None),
    "event_class": lambda: SimpleNamespace(set=lambda: None),
}
