"""The two ways to talk to the server, and plain requests. Nothing here knows the game."""

import json
from http.client import HTTPConnection

import websocket

from tests.support.waiting import PATIENCE


def fetch(port, method, path, body=None, headers=None):
    """The status, the media type and, if that is JSON, the body."""
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request(method, path, body and body.encode(), headers or {})
        response = connection.getresponse()
        content = response.read()
    finally:
        connection.close()
    answer = {"status": response.status, "media": response.headers.get_content_type()}
    if answer["media"] == "application/json":
        answer["body"] = json.loads(content)
    return answer


class Socket:
    def __init__(self, port):
        self._socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/ws",
            suppress_origin=True,
            skip_utf8_validation=True,
            timeout=PATIENCE,
        )

    def send(self, text):
        self._socket.send(text)

    def receive(self):
        opcode, data = self._socket.recv_data()
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            return {"type": "closed", "code": int.from_bytes(data[:2])}
        return json.loads(data)

    def close(self):
        self._socket.shutdown()


class Poller:
    def __init__(self, port):
        self._port, self._id, self._inbox = port, None, []

    def send(self, text):
        post = json.dumps({"connection": self._id, "messages": [text]})
        body = fetch(self._port, "POST", "/poll", post)["body"]
        self._id = body["connection"]
        self._inbox += body["messages"]

    def receive(self):
        assert self._inbox, "a post was not answered at once"
        return self._inbox.pop(0)

    def close(self):
        pass
