"""A connection over plain HTTP. Each post is answered at once, so no selector watches it."""

import time
from contextlib import suppress
from http.client import HTTPConnection

from msgspec import Raw, Struct
from msgspec.json import decode, encode

from tests.soak.finding import require
from tests.support.waiting import PATIENCE

GONE = 410


class _Answer(Struct):
    messages: list[Raw]
    connection: str | None = None


class PollLink:
    def __init__(self, port):
        self.closed, self.posted_at = False, time.monotonic()
        self._http = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
        self._id, self._number = None, 0

    def post(self, messages=()):
        """Returns the payloads that were waiting, and those that these messages caused."""
        self._number += 1
        self.posted_at = time.monotonic()
        status, body = self._request([encode(message).decode() for message in messages])
        require(status == 200, f"/poll answered {status}")
        answer = decode(body, type=_Answer)
        self._id, self.closed = answer.connection, answer.connection is None
        return [bytes(message) for message in answer.messages]

    def close(self, *, reset=False):
        """By repeating a number, as a browser does that has lost an answer."""
        if not self.closed:
            with suppress(OSError):  # the server has closed an idle socket
                status, _ = self._request([])
                require(reset or status == GONE, f"a repeated post gave {status}")
        self.closed = True
        self._http.close()

    def _request(self, texts):
        body = encode({"connection": self._id, "number": self._number, "messages": texts})
        self._http.request("POST", "/poll", body, {"Content-Type": "application/json"})
        response = self._http.getresponse()
        return response.status, response.read()
