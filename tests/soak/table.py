"""One table's sockets, kept in step with the model.

`exchange` writes a batch of messages at the same instant and collects the answers. The caller then
makes the accepted moves in the model, and `settle` waits until every connected phone has the newest
version, searches all that arrived for secrets, and compares each phone's view with the model. So a
vote that was acknowledged and then lost shows at once, as a wrong voter, ballot or total.
"""

import selectors
import time
from collections import Counter, deque

from tests.soak import checks, leaks
from tests.soak.finding import Finding, require
from tests.soak.match import Scoreboard
from tests.soak.phone import Phone
from tests.support.waiting import PATIENCE

HALF_OPEN_KEPT = 4


class Table:
    def __init__(self, port, credentials, deadline, tamper):
        self.port, self.credentials = port, credentials
        self._deadline, self._tamper = deadline, tamper
        self.screen, self.phones = Phone("screen"), []
        self.game = self._game_before = None
        self.scoreboard, self._scoreboard_before = Scoreboard(), Scoreboard()
        self.step = self.code = None
        self.tally, self.slowest = Counter(), 0.0
        self.half_open = deque()
        self._selector = selectors.DefaultSelector()

    @property
    def connected(self):
        return [key.data for key in self._selector.get_map().values()]

    def phone(self, player):
        return next(phone for phone in self.phones if phone.id == player)

    # Connections

    def connect(self, phone, introduction):
        """Returns the answer's code."""
        phone.connect(self.port)
        self._selector.register(phone.link, selectors.EVENT_READ, phone)
        [code] = self.exchange([(phone, introduction)])
        if phone.token:
            self.credentials.add(phone.token)
        return code

    def wake(self, phone):
        if not phone.link:
            code = self.connect(phone, {"type": "resume", "token": phone.token})
            require(code == "ok", f"resuming gave {code}")
            self.tally["resumes"] += 1

    def drop(self, phone, *, reset=False):
        self._selector.unregister(phone.link)
        phone.let_go().close(reset=reset)

    def go_half_open(self, phone):
        """The socket stays open, and is never read or written again."""
        self._selector.unregister(phone.link)
        self.half_open.append(phone.let_go())
        if len(self.half_open) > HALF_OPEN_KEPT:
            self.half_open.popleft().close(reset=True)

    def hang_up(self):
        """Close everything but the half-open sockets."""
        for phone in self.connected:
            self.drop(phone)
        self._selector.close()

    # Messages

    def exchange(self, batch):
        """Send (phone, message) pairs together, and return each one's `ok` or error code."""
        require(time.monotonic() < self._deadline, "out of time")
        senders = Counter(phone for phone, _ in batch)
        for phone in senders:
            self.wake(phone)
        send_at = time.monotonic() + max(p.seconds_to_wait(n) for p, n in senders.items())
        while (wait := send_at - time.monotonic()) > 0:
            self._read(wait)
        prepared = [(phone, *phone.prepare(message)) for phone, message in batch]
        for phone, _, data in prepared:
            phone.link.write(data)
        self._wait(lambda: all(ref in phone.answers for phone, ref, _ in prepared), "an answer")
        codes = [code for phone, ref, _ in prepared for code in phone.answers.pop(ref)]
        require(len(codes) == len(batch), "a message was answered twice")
        return codes

    def catch_up(self):
        phones = self.connected
        newest = max(phone.view["version"] for phone in phones)
        self._wait(lambda: all(phone.view["version"] >= newest for phone in phones), "a view")

    def settle(self, *departed):
        self.catch_up()
        game, before, view = self.game, self._game_before, self.screen.view
        if game and game.phase == "clues" and game.order is None:
            game.learn_round(view["order"], view.get("mime"))
        seated = {phone.id for phone in self.phones}
        if game and game.winner and not before.winner:
            self.scoreboard.record(game, seated)
        phones = {self.screen, *self.phones, *departed}
        for phone in phones:
            self._search(phone)
        for phone in phones:
            if phone.link:
                checks.compare(phone.view, game, self.scoreboard, seated, phone)
        if self.step is not None:
            moved_on = _progress(game) != _progress(before)
            require(view["step"] > self.step if moved_on else view["step"] == self.step, "bad step")
        self.step, self.code = view["step"], view["table"]
        self._game_before = game and game.snapshot()
        self._scoreboard_before = self.scoreboard.snapshot()

    def _search(self, phone):
        require(not phone.answers, f"answers to nothing: {phone.answers}")
        for text, message in phone.unchecked:
            # Only a view of the new step may show what the move made public.
            is_old = message["type"] == "view" and message["step"] == self.step
            game = self._game_before if is_old else self.game
            scoreboard = self._scoreboard_before if is_old else self.scoreboard
            try:
                leaks.search(text, message, game, scoreboard, phone, self.credentials)
            except Finding as finding:
                raise Finding(f"{finding} to {phone.name}: {text}") from None
        self.tally["messages searched"] += len(phone.unchecked)
        phone.unchecked.clear()

    def _wait(self, condition, what):
        began = time.monotonic()
        while not condition():
            require(time.monotonic() - began < PATIENCE, f"stalled waiting for {what}")
            self._read(1)
        self.slowest = max(self.slowest, time.monotonic() - began)

    def _read(self, seconds):
        for key, _ in self._selector.select(seconds):
            link, phone = key.fileobj, key.data
            for payload in link.read():
                phone.take(self._tamper(payload.decode(), self))
            require(not link.closed, f"the server cut off {phone.name}")


def _progress(game):
    return game and (game.deal, game.moves_on)
