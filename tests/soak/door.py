"""People come and go."""

from itertools import count

from tests.soak.actor import Actor
from tests.soak.finding import require
from tests.soak.phone import Phone


class Door(Actor):
    def __init__(self, *shared):
        super().__init__(*shared)
        self._seats = 12
        self._names = (f"guest{number}" for number in count(1))

    def seat_exactly(self, players):
        table = self.table
        while len(table.phones) > players:
            self.remove(self.rng.choice(table.phones))
        self._seats = max(12, players)
        self._send(table.screen, {"type": "settings", "seats": self._seats})
        while len(table.phones) < players:
            self.arrive()

    def arrive(self):
        table, phone = self.table, Phone(next(self._names))
        code = table.connect(phone, {"type": "join", "table": table.code, "name": phone.name})
        has_room = len(table.phones) < self._seats
        require(code == ("ok" if has_room else "table_full"), f"joining gave {code}")
        if code == "ok":
            table.phones.append(phone)
            self.tally["late arrivals"] += self._mid_game
        else:
            table.drop(phone)
            self.tally["guests turned away"] += 1
        table.settle(phone)

    def remove(self, phone):
        table, game = self.table, self.game
        self._send(table.screen, {"type": "remove", "player": phone.id})
        table.phones.remove(phone)
        if self._mid_game and phone.id in game.deal.words:
            self.tally[f"removals in {game.phase}"] += 1
            self.tally["removals of someone out"] += phone.id not in game.still_in
            self.tally["removals of a chooser"] += game.naming_move_of(phone.id) == "choose"
            game.remove(phone.id)
        table.settle(phone)
        if phone.link:
            table.drop(phone)
        if self._venue.dead_tokens_to_try.acquire(blocking=False):
            code = table.connect(phone, {"type": "resume", "token": phone.token})
            require(code == "bad_token", f"a removed player's token gave {code}")
            table.drop(phone)
            table.settle(phone)

    def remove_someone_who_matters(self):
        """A fair draw would seldom take the one whom the table is waiting for."""
        game, deal = self.game, self.game.deal
        out = [player for player in deal.words if player not in game.still_in]
        holders = [deal.judge, deal.avenger, *deal.lover_of]
        groups = [[game.actor], game.guessers, holders, out, game.tied, [*game.hunches]]
        phones = [[phone for phone in self.table.phones if phone.id in group] for group in groups]
        if phones := [group for group in phones if group]:
            self.remove(self.rng.choice(self.rng.choice(phones)))
