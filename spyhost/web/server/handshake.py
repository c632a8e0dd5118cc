"""Answering an upgrade request, once its socket has left waitress."""

import socket
from collections.abc import Sequence
from typing import Any

from flask import Flask
from werkzeug.wrappers import Response

from spyhost.web.server.internals import SOCKET_KEY
from spyhost.web.server.read_loop import ReadLoop
from spyhost.web.server.stream import Stream
from spyhost.web.server.websocket import WEBSOCKET_KEY, WebSocket
from spyhost.web.server.writer import Writer


def answer_upgrade(
    app: Flask,
    writer: Writer,
    loops: Sequence[ReadLoop],
    sock: socket.socket,
    environ: dict[str, Any],
) -> None:
    """It waits for no network, so waitress's own thread can do it."""
    # Compression has broken Safari, and lets a few kilobytes inflate to megabytes.
    environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
    try:
        stream = environ[SOCKET_KEY] = Stream(sock, on_backlog=writer.add)
    except OSError:  # already reset
        sock.close()
        return
    websocket = environ[WEBSOCKET_KEY] = WebSocket(stream)
    try:
        response = Response.from_app(app, environ, buffered=True)
        # After the handshake, anything but a frame is an error to a browser.
        if not stream.written:
            response.headers["Connection"] = "close"
            head = f"HTTP/1.1 {response.status}\r\n{response.headers}"
            stream.sendall(head.encode("latin-1") + response.get_data())
    finally:
        min(loops, key=len).add(websocket)
