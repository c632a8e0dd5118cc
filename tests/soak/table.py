"""One table, kept in step with the model.

`exchange` writes a batch of messages at the same instant and collects the answers. The caller then
makes the accepted moves in the model, and `settle` waits until every connected phone has the newest
version, searches all that arrived for secrets, and compares each phone's view with the model. So a
vote that was acknowledged and then lost shows at once, as a wrong voter, ballot or total.
"""

from collections import Counter
from copy import copy

from tests.soak.checks import own_view, public_view
from tests.soak.checks.leaks import Search
from tests.soak.client.connections import Connections
from tests.soak.client.phone import Phone
from tests.soak.finding import Finding, require
from tests.soak.model.scores import Scoreboard
from tests.soak.model.seating import Seating
from tests.soak.model.timers import Timers

_SECRET_FIELD = {"vote": "target", "hunch": "target", "clue": "text"}


class Table:
    def __init__(self, room, code, rng):
        self.room, self.code, self.rng = room, code, rng
        self.tally, self.screen = Counter(), Phone("screen")
        self.connections = Connections(room, rng, self.tally)
        self.seating, self.scoreboard, self.timers = Seating(), Scoreboard(), Timers()
        self.game = self.step = None
        self._sent = set()  # each (player, kind, secret) of this game
        self._before = Search(None, Scoreboard(), self._sent, self.room.credentials)

    def exchange(self, batch):
        for phone, message in batch:
            if field := _SECRET_FIELD.get(message["type"]):
                player = message.get("seat") or phone.seats[0]
                self._sent.add((player, message["type"], message[field]))
        return self.connections.exchange(batch)

    def settle(self, *departed):
        self.connections.catch_up()
        game, before, view = self.game, self._before.game, self.screen.view
        if game and game.phase == "clues" and game.order is None:
            game.learn_round(view["order"], view.get("mime"))
        if game and game.winner and not before.winner:
            self.scoreboard.record(game, set(self.seating.holder))
        if moved_on := _progress(game) != _progress(before):
            self.timers.start_step(game)

        now = Search(copy(game), copy(self.scoreboard), self._sent, self.room.credentials)
        for phone in {self.screen, *self.seating.phones, *self.connections.connected, *departed}:
            self._search(phone, now)
        self._compare()
        if self.step is not None:
            require(view["step"] > self.step if moved_on else view["step"] == self.step, "bad step")

        if not game or game.phase == "words":
            self._sent.clear()
        self.step, self._before = view["step"], now
        self.connections.parser.finish()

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
        for phone in self.connections.connected:
            viewers.setdefault(phone.received.public, []).append(phone)
        for public, phones in viewers.items():
            public_view.compare(public.data, self, phones)
        own_view.compare(self, self.connections.connected)


def _progress(game):
    return game and (game.deal, game.moves_on)
