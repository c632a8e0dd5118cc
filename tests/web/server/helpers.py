from contextlib import suppress

from tests.support.raw_clients import dial, read_answer, request_head

MEGABYTE = 2**20


def sessions(server):
    return server.web.hub._sessions


def channels(server):
    """The HTTP connections that waitress holds."""
    return server.web._server._waitress.channels


def get(path):
    return request_head(f"GET {path} HTTP/1.1", {})


def rest_of(sock):
    """All that comes before the server closes the connection."""
    received = b""
    with suppress(ConnectionError):
        while data := sock.recv(MEGABYTE):
            received += data
    return received


def keep_alive(server):
    sock = dial(server)
    sock.sendall(request_head("POST /poll HTTP/1.1", {"Content-Length": 2}) + b"{}")
    assert read_answer(sock).status == 200
    return sock
