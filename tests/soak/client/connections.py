"""One table's connections: opening and losing them, sending on them, and waiting for them."""

import selectors
from collections import deque
from time import monotonic

from msgspec.json import encode

from tests.bench.raw_client import Link, frame
from tests.soak.client.parsing import Parser
from tests.soak.client.polling import PollLink
from tests.soak.finding import Finding, require
from tests.support.waiting import PATIENCE

HALF_OPEN_KEPT = 4
POLL_SECONDS = 0.25


class Connections:
    def __init__(self, room, rng, tally):
        self.connected, self.half_open = [], deque()
        self.parser, self.slowest = Parser(), 0.0
        self._room, self._rng, self._tally = room, rng, tally
        self._pollers = []
        self._selector = selectors.DefaultSelector()

    # Connections

    def connect(self, phone, introduction):
        """Returns the answer's code."""
        room = self._room
        if "key" not in introduction and self._rng.random() < room.mix.polling:
            phone.connect(PollLink(room.port))
            self._pollers.append(phone)
        else:
            phone.connect(Link(room.port))
            self._selector.register(phone.link, selectors.EVENT_READ, phone)
        self.connected.append(phone)
        if self._rng.random() < room.mix.changes:
            introduction = {**introduction, "changes": True}
        [code] = self.exchange([(phone, introduction)])
        if phone.token:
            room.credentials.add(phone.token)
        return code

    def ensure_connected(self, phone):
        if not phone.link:
            code = self.connect(phone, {"type": "resume", "token": phone.token})
            require(code == "ok", f"resuming gave {code}")
            self._tally["resumes"] += 1

    def drop(self, phone, *, reset=False):
        self._detach(phone).close(reset=reset)

    def go_half_open(self, phone):
        """The connection stays open, and is never read or written again."""
        self.half_open.append(self._detach(phone))
        if len(self.half_open) > HALF_OPEN_KEPT:
            self.half_open.popleft().close(reset=True)

    def hang_up(self):
        """Close everything but the half-open connections."""
        for phone in list(self.connected):
            self.drop(phone)

    def close_the_half_open(self):
        while self.half_open:
            self.half_open.popleft().close()

    def close(self):
        for phone in list(self.connected):
            self.drop(phone, reset=True)
        while self.half_open:
            self.half_open.popleft().close(reset=True)
        self._selector.close()

    def _detach(self, phone):
        self.connected.remove(phone)
        if phone in self._pollers:
            self._pollers.remove(phone)
        else:
            self._selector.unregister(phone.link)
        return phone.detach()

    # Messages

    def exchange(self, batch):
        """Send (phone, message) pairs together, and return each one's `ok` or error code."""
        for phone, _ in batch:
            self.ensure_connected(phone)
        now = monotonic()
        require(now < self._room.deadline, "out of time")
        send_at = max([phone.reserve(now) for phone, _ in batch])
        while (wait := send_at - monotonic()) > 0:
            self._read(wait)
        batch = [(phone, phone.with_ref(message)) for phone, message in batch]
        self._write(batch)
        codes = []
        for phone, message in batch:
            self._wait_for_answer(phone, message["ref"])
            codes += phone.answers.pop(message["ref"])
        require(len(codes) == len(batch), "a message was answered twice")
        return codes

    def catch_up(self):
        """Until every connection has the newest version that any has."""
        newest = max([phone.version for phone in self.connected])
        for phone in self._pollers:
            if phone.version < newest:
                self._take(phone, phone.link.post())
        for phone in self.connected:
            if phone.version < newest:
                self.wait(lambda phone=phone: phone.version >= newest, "a view")

    def wait(self, condition, what):
        """Returns the seconds that it took."""
        began, waited = monotonic(), 0.0
        while not condition():
            if waited > PATIENCE:
                raise Finding(f"stalled waiting for {what}")
            self._read(POLL_SECONDS)
            waited = monotonic() - began
        return waited

    def _wait_for_answer(self, phone, ref):
        self.slowest = max(self.slowest, self.wait(lambda: ref in phone.answers, "an answer"))

    def _write(self, batch):
        frames = [(p.link, frame(encode(each))) for p, each in batch if p not in self._pollers]
        for link, data in frames:
            link.write(data)
        for poller in self._pollers:
            if messages := [message for phone, message in batch if phone is poller]:
                self._take(poller, poller.link.post(messages))
                self._tally["messages over plain HTTP"] += len(messages)

    def _read(self, seconds):
        for key, _ in self._selector.select(seconds):
            self._take(key.data, key.fileobj.read())
        for phone in self._pollers:
            if monotonic() - phone.link.posted_at > POLL_SECONDS:
                self._take(phone, phone.link.post())

    def _take(self, phone, payloads):
        tamper = self._room.tamper
        for payload in payloads:
            text = payload.decode()
            phone.take(tamper(text) if tamper else text, self.parser)
        if phone.link.closed:
            raise Finding(f"the server cut off {phone.name}")
