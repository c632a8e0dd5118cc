"""One connection, over a WebSocket or plain HTTP alike: text in, one answer out."""

import logging
from collections.abc import Callable

from msgspec import UNSET
from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.lan.ip import is_loopback
from spyhost.party.party import Party
from spyhost.party.people.records import Transport, Viewer
from spyhost.party.rate_limit import RateLimit
from spyhost.party.tables.codes import code_as_typed
from spyhost.web.connections.preload import prepare
from spyhost.web.connections.routing import Router
from spyhost.web.connections.screen_feed import ScreenFeed
from spyhost.web.limits import (
    MAX_MESSAGE_BYTES,
    MESSAGE_BURST,
    MESSAGES_PER_SECOND,
    SECONDS_TO_INTRODUCE,
    WrongTries,
)
from spyhost.wire import requests as r
from spyhost.wire.answers import Ok, Refusal, RefusedInDetail, refusal_of

GOING_AWAY, POLICY_VIOLATION, TOO_BIG = 1001, 1008, 1009  # WebSocket close codes
WRONG_TRIES = frozenset({"no_table", "bad_key", "bad_token"})
# The messages that try a table's code, a token or the key.
AccessAttempt = r.Introduction | r.Peek | r.SwitchTable

log = logging.getLogger(__name__)


class Session:
    def __init__(
        self,
        party: Party,
        feed: ScreenFeed,
        wrong_tries: WrongTries,
        address: str,
        transport: Transport,
        on_introduced: Callable[["Session"], None],
    ) -> None:
        self.address = address
        self.transport = transport
        self.viewer = Viewer(transport, "" if is_loopback(address) else address)
        self.page: str | None = None
        self._party = party
        self._on_introduced = on_introduced
        self._feed = feed
        self._router = Router(party, feed, self.viewer)
        self._wrong_tries = wrong_tries
        self._rate_limit = RateLimit(
            party.clock, per_second=MESSAGES_PER_SECOND, burst=MESSAGE_BURST
        )
        self._opened_at = party.clock()
        self._closed = False

    def receive(self, text: str | bytes) -> None:
        if len(text.encode() if isinstance(text, str) else text) > MAX_MESSAGE_BYTES:
            self.hang_up(TOO_BIG)
            return
        try:
            if not self._rate_limit.allows_one_more():
                raise Refused("too_fast")
            message = r.decode(text)
            prepare(self._party, self.viewer, message)
            with self._party.locked():
                if self._closed:
                    return
                answer = self._handle(message)
        except Refused as refused:
            self._refuse(text, refusal_of(refused))
        except Exception:
            log.exception("A message could not be handled")
            self._refuse(text, Refusal("server_error"))
        else:
            if message.ref is not None:
                self.viewer.tell(replace(answer, ref=message.ref))

    def tick(self) -> None:
        overdue = self._party.clock() - self._opened_at > SECONDS_TO_INTRODUCE
        if overdue and not self.viewer.table_code:
            self.hang_up(POLICY_VIOLATION)

    def hang_up(self, code: int) -> None:
        self.transport.hang_up(code)
        self.close()

    def close(self) -> None:
        with self._party.locked():
            self._closed = True
            self._feed.discard(self.viewer)
            self._party.detach(self.viewer)

    def _handle(self, message: r.Request) -> Ok:
        if not isinstance(message, AccessAttempt):
            return self._router.route(message)
        answer = self._counting_wrong_tries(message)
        if isinstance(message, r.Introduction):
            self.page = message.page
            self._on_introduced(self)
        return answer

    def _counting_wrong_tries(self, message: AccessAttempt) -> Ok:
        """Codes can be guessed, so an address that keeps missing may try none for a while.

        Tokens and the key cannot, so a right one always works.
        """
        is_restoring = self._party.is_restoring
        if not is_restoring:
            self._wrong_tries.forgive_waiting(self.address)
        exhausted = self._wrong_tries.exhausted(self.address)
        if exhausted and not isinstance(message, r.Resume | r.Host):
            raise Refused("too_fast")
        try:
            return self._router.route(message)
        except Refused as refused:
            # A token that once worked, and so has a reason for its end, was not guessed.
            if refused.code in WRONG_TRIES and refusal_of(refused).reason is UNSET:
                if exhausted:
                    raise Refused("too_fast") from None
                if is_restoring and refused.code != "bad_key":
                    self._wrong_tries.note(self.address, _waited_for(message))
                    raise RefusedInDetail(Refusal(refused.code, reason="restoring")) from None
                self._wrong_tries.note(self.address)
            raise

    def _refuse(self, text: str | bytes, refusal: Refusal) -> None:
        ref = r.ref_of(text)
        self.viewer.tell(refusal if ref is None else replace(refusal, ref=ref))


def _waited_for(message: AccessAttempt) -> str:
    """A table's code, or any token: a class behind one address has dozens."""
    return "a token" if isinstance(message, r.Resume) else code_as_typed(message.table or "")[:8]
