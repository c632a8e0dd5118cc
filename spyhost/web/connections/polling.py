"""The `/poll` route: the same messages over plain HTTP, for phones whose WebSocket fails.

Each request is answered at once, so no phone ever holds one of waitress's workers.
"""

import secrets
import threading
from dataclasses import dataclass

import msgspec
from flask import Flask, Response, abort, g

from spyhost.web.connections.hub import Hub
from spyhost.web.connections.outbox import Outbox, is_view
from spyhost.web.connections.session import Session
from spyhost.web.routes.bodies import json_body, json_response
from spyhost.wire.bodies import PollAnswer, PollRequest

TIMEOUT_SECONDS = 10


class Mailbox:
    """A `Transport` that keeps messages until the phone comes for them."""

    def __init__(self) -> None:
        self.closed = False
        self._outbox = Outbox()
        self._lock = threading.Lock()

    @property
    def is_behind(self) -> bool:
        return self._outbox.is_long

    def send(self, message: bytes) -> None:
        with self._lock:
            if self.closed:
                return
            if is_view(message):
                self._outbox.drop_last_views()
            if self._outbox.is_full:
                self.closed = True
            else:
                self._outbox.put(message)

    def hang_up(self, code: int) -> None:
        self.closed = True

    def take_all(self) -> list[bytes]:
        with self._lock:
            return [self._outbox.take() for _ in range(len(self._outbox))]


@dataclass(slots=True)
class _Client:
    session: Session
    mailbox: Mailbox
    seen_at: float
    number: int | None = None


class Polling:
    def __init__(self, app: Flask, hub: Hub) -> None:
        self._hub = hub
        self._clients: dict[str, _Client] = {}
        app.add_url_rule("/poll", view_func=self.poll, methods=["POST"])

    @property
    def has_clients(self) -> bool:
        return bool(self._clients)

    def poll(self) -> Response:
        poll = json_body(PollRequest)
        if not poll.connection and not poll.messages:
            return json_response(PollAnswer(()))  # a page asking whether we are there
        connection = poll.connection or self._open()
        client = self._clients.get(connection) or abort(410)
        if poll.number is not None and poll.number == client.number:
            # A browser posts again by itself when a connection breaks. The first answer is lost.
            self._drop(connection)
            abort(410)
        client.number = poll.number
        client.seen_at = self._hub.party.clock()
        for text in poll.messages:
            if not client.mailbox.closed:
                client.session.receive(text)
        closed = client.mailbox.closed
        messages = tuple(map(msgspec.Raw, client.mailbox.take_all()))
        if closed:
            self._drop(connection)
        return json_response(PollAnswer(messages, None if closed else connection))

    def tick(self) -> None:
        now = self._hub.party.clock()
        for connection, client in list(self._clients.items()):
            if now - client.seen_at > TIMEOUT_SECONDS:
                self._drop(connection)

    def _open(self) -> str:
        mailbox, connection = Mailbox(), secrets.token_urlsafe(16)
        session = self._hub.connect(g.address, mailbox, g.came_by)
        self._clients[connection] = _Client(session, mailbox, self._hub.party.clock())
        return connection

    def _drop(self, connection: str) -> None:
        if client := self._clients.pop(connection, None):
            self._hub.disconnect(client.session)
