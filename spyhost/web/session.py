"""One connection, over a WebSocket or plain HTTP alike: text in, one answer out."""

import logging
from typing import Protocol

from spyhost.game.refusal import Refused
from spyhost.party.party import Party
from spyhost.party.people import Viewer
from spyhost.web import handlers
from spyhost.web import messages as m
from spyhost.web.limits import MAX_MESSAGE_BYTES, SECONDS_TO_INTRODUCE, Allowance, WrongTries
from spyhost.web.news import News

GOING_AWAY, POLICY_VIOLATION, TOO_BIG = 1001, 1008, 1009  # WebSocket close codes
WRONG_GUESSES = frozenset({"no_table", "bad_key", "bad_token"})

log = logging.getLogger(__name__)


class Transport(Protocol):
    """Neither method blocks or raises, and any thread may call them."""

    def send(self, message: bytes) -> None: ...
    def hang_up(self, code: int) -> None: ...


class Session:
    def __init__(
        self, party: Party, news: News, wrong_tries: WrongTries, address: str, transport: Transport
    ) -> None:
        self.address = address
        self.transport = transport
        self.viewer = Viewer(transport.send)
        self.flooding = False
        self._party = party
        self._news = news
        self._wrong_tries = wrong_tries
        self._allowance = Allowance(party.clock)
        self._opened_at = party.clock()
        self._closed = False

    def receive(self, text: str | bytes) -> None:
        if len(text.encode() if isinstance(text, str) else text) > MAX_MESSAGE_BYTES:
            self.hang_up(TOO_BIG)
            return
        try:
            self.flooding = not self._allowance.take()
            if self.flooding:
                raise Refused("too_fast")
            message = m.decode(text)
            with self._party.turn():
                if self._closed:
                    return
                details = self._handle(message)
        except Refused as refusal:
            self._refuse(text, refusal.code, refusal.details)
        except Exception:
            log.exception("A message could not be handled")
            self._refuse(text, "server_error", {})
        else:
            if message.ref is not None:
                self.viewer.tell("ok", ref=message.ref, **(details or {}))

    def tick(self) -> None:
        overdue = self._party.clock() - self._opened_at > SECONDS_TO_INTRODUCE
        if overdue and not self.viewer.table:
            self.hang_up(POLICY_VIOLATION)

    def hang_up(self, code: int) -> None:
        self.transport.hang_up(code)
        self.close()

    def close(self) -> None:
        with self._party.turn():
            self._closed = True
            self._news.unfollow(self.viewer)
            self._party.detach(self.viewer)

    def _handle(self, message: m.Message) -> dict[str, object] | None:
        viewer = self.viewer
        match message:
            case m.Ping():
                pass
            case m.Introduction() | m.Peek():
                return self._knock(message)
            case m.Follow() if viewer.table:
                self._news.follow(viewer)
            case m.UseAddress() if viewer.is_big_screen:
                self._news.use_address(message.address)
            case m.Wifi() if viewer.is_big_screen:
                self._news.set_wifi(message.name, message.password)
            case _:
                handlers.act(self._party, viewer, message)
        return None

    def _knock(self, message: m.Introduction | m.Peek) -> dict[str, object] | None:
        """Codes can be guessed, so an address that keeps missing may try none for a while.

        Tokens and the key cannot, so a right one always works.
        """
        exhausted = self._wrong_tries.exhausted(self.address)
        if exhausted and not isinstance(message, m.Resume | m.Host | m.OpenTable):
            raise Refused("too_fast")
        try:
            if isinstance(message, m.Peek):
                return handlers.peek(self._party, message)
            handlers.introduce(self._party, self.viewer, message)
        except Refused as refusal:
            # A token that once worked, and so has a reason for its end, was not guessed.
            if refusal.code in WRONG_GUESSES and "reason" not in refusal.details:
                if exhausted:
                    raise Refused("too_fast") from None
                self._wrong_tries.note(self.address)
            raise
        return None

    def _refuse(self, text: str | bytes, code: str, details: dict[str, object]) -> None:
        ref = m.ref_of(text)
        self.viewer.tell("error", code=code, **details, **({} if ref is None else {"ref": ref}))
