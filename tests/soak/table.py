"""One table, kept in step with the model.

`exchange` writes a batch of messages at the same instant and collects the answers. The caller then
makes the accepted moves in the model, and `settle` waits until every connected phone has the newest
version, searches all that arrived for secrets, and compares each phone's view with the model. So a
vote that was acknowledged and then lost shows at once, as a wrong voter, ballot or total.
"""

from collections import Counter

from tests.soak import checks, own_checks
from tests.soak.clock import Clock
from tests.soak.company import Company
from tests.soak.finding import Finding, require
from tests.soak.leaks import Search
from tests.soak.match import Scoreboard
from tests.soak.phone import Phone
from tests.soak.switchboard import Switchboard

_SECRET_FIELD = {"vote": "target", "hunch": "target", "clue": "text"}


class Table:
    def __init__(self, venue, rng):
        self.tally, self.screen = Counter(), Phone("screen")
        self.lines = Switchboard(venue, rng, self.tally)
        self.company, self.scoreboard, self.clock = Company(), Scoreboard(), Clock()
        self.game = self.step = self.code = None
        self._credentials = venue.credentials
        self._sent = set()  # each (player, kind, secret) of this game
        self._before = Search(None, Scoreboard(), self._sent, self._credentials)

    def exchange(self, batch):
        for phone, message in batch:
            if field := _SECRET_FIELD.get(message["type"]):
                player = message.get("seat") or phone.seats[0]
                self._sent.add((player, message["type"], message[field]))
        return self.lines.exchange(batch)

    def settle(self, *departed):
        self.lines.catch_up()
        game, before, view = self.game, self._before.game, self.screen.view
        if game and game.phase == "clues" and game.order is None:
            game.learn_round(view["order"], view.get("mime"))
        if game and game.winner and not before.winner:
            self.scoreboard.record(game, set(self.company.holder))
        if moved_on := _progress(game) != _progress(before):
            self.clock.start_step(game)

        now = Search(
            game and game.snapshot(), self.scoreboard.snapshot(), self._sent, self._credentials
        )
        for phone in {self.screen, *self.company.phones, *self.lines.connected, *departed}:
            self._search(phone, now)
        self._compare()
        if self.step is not None:
            require(view["step"] > self.step if moved_on else view["step"] == self.step, "bad step")

        if not game or game.phase == "words":
            self._sent.clear()
        self.step, self.code, self._before = view["step"], view["table"], now
        self.lines.reader.finish()

    def _search(self, phone, now):
        if phone.answers:
            raise Finding(f"answers to nothing: {phone.answers}")
        changes = 0
        for message in phone.unchecked:
            try:
                if isinstance(message, str):
                    now.other(message)
                else:
                    # Only a view of the new step may show what the move made public.
                    is_old = message.public.data["step"] == self.step
                    (self._before if is_old else now).view(message, phone)
                    changes += message.public_change is not None
            except Finding as finding:
                raise Finding(f"to {phone.name}, {finding}") from None
        self.tally["messages searched"] += len(phone.unchecked)
        self.tally["changes searched"] += changes
        phone.unchecked.clear()
        phone.seats_when_settled = phone.seats

    def _compare(self):
        viewers = {}
        for phone in self.lines.connected:
            viewers.setdefault(phone.seen.public, []).append(phone)
        for public, phones in viewers.items():
            checks.compare(public.data, self, phones)
        own_checks.compare(self, self.lines.connected)


def _progress(game):
    return game and (game.deal, game.moves_on)
