"""Serving an upgrade request, once its socket has left waitress."""

import socket
import threading
from contextlib import suppress
from typing import Any

from flask import Flask
from werkzeug.wrappers import Response

from spyhost.game.refusal import Refused
from spyhost.web.bodies import refusal_response
from spyhost.web.server.internals import SOCKET_KEY
from spyhost.web.server.stream import Stream
from spyhost.web.server.writer import Writer


def serve_on_own_thread(
    app: Flask, writer: Writer, sock: socket.socket, environ: dict[str, Any]
) -> None:
    # Compression has broken Safari, and lets a few kilobytes inflate to megabytes.
    environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
    try:
        environ[SOCKET_KEY] = Stream(sock, on_backlog=writer.add)
    except OSError:  # already reset
        sock.close()
        return
    try:
        threading.Thread(target=_serve, args=(app, environ), name="ws", daemon=True).start()
    except (RuntimeError, MemoryError):  # out of threads
        with sock, suppress(OSError):
            sock.send(_as_last_answer(refusal_response(Refused("too_many_connections"))))


def _serve(app: Flask, environ: dict[str, Any]) -> None:
    stream: Stream = environ[SOCKET_KEY]
    try:
        response = Response.from_app(app, environ, buffered=True)
        # After the handshake, anything but a frame is an error to a browser.
        if not stream.written:
            stream.sendall(_as_last_answer(response))
    finally:
        stream.finish()


def _as_last_answer(response: Response) -> bytes:
    response.headers["Connection"] = "close"
    head = f"HTTP/1.1 {response.status}\r\n{response.headers}"
    return head.encode("latin-1") + response.get_data()
