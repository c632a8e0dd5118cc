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
        while len(self.company.holder) > players:
            self.remove(self._anyone())
        if self._seats != max(12, players):
            self._seats = max(12, players)
            self._send(self.table.screen, {"type": "settings", "seats": self._seats})
        while len(self.company.holder) < players:
            self.arrive()

    def arrive(self):
        table, company, name = self.table, self.company, next(self._names)
        if company.phones and self._chance(self._venue.mix.sharing):
            phone = self.rng.choice(company.phones)
            [code] = table.exchange([(phone, {"type": "add_seat", "name": name})])
        else:
            phone = Phone(name)
            code = self.lines.connect(phone, {"type": "join", "table": table.code, "name": name})
        has_room = len(company.holder) < self._seats
        require(code == ("ok" if has_room else "table_full"), f"joining gave {code}")
        if has_room:
            [player] = [each["id"] for each in phone.view["players"] if each["name"] == name]
            self.tally["seats added to a phone"] += bool(phone.seats)
            self.tally["late arrivals"] += self._mid_game
            company.seat(player, name, phone)
        else:
            self.tally["guests turned away"] += 1
            if not phone.seats:
                self.lines.drop(phone)
        table.settle(phone)

    def remove(self, player):
        game, phone = self.game, self.company.holder[player]
        self._send(self.table.screen, {"type": "remove", "player": player})
        is_dealt_in = bool(game and player in game.deal.words)
        self.company.unseat(player, stays_listed=is_dealt_in)
        if self._mid_game and is_dealt_in:
            self.tally[f"removals in {game.phase}"] += 1
            self.tally["removals of someone out"] += player not in game.still_in
            self.tally["removals of a chooser"] += game.naming_moves.get(player) == "choose"
            game.remove(player)
        self.see_off(phone, "removed")

    def see_off(self, phone, reason):
        """Settles. A phone that is left with no seat is told why, and its token stops working."""
        self.table.settle(phone)
        if phone.seats:
            return
        if phone.link:
            require(phone.farewell == reason, f"wrong farewell: {phone.farewell}, not {reason}")
            self.lines.drop(phone)
        if reason != "removed" or self._chance(0.1):
            code = self.lines.connect(phone, {"type": "resume", "token": phone.token})
            require(code == "bad_token", f"the token of a phone that was {reason} gave {code}")
            self.lines.drop(phone)
            self.table.settle(phone)
            self.tally["dead tokens tried"] += 1

    def remove_someone_who_matters(self):
        """A fair draw would seldom take the one whom the table is waiting for."""
        game, deal = self.game, self.game.deal
        out = [player for player in deal.words if player not in game.still_in]
        holders = [deal.judge, deal.avenger, *deal.lover_of]
        groups = [[game.actor], game.guessers, holders, out, game.tied, [*game.hunches]]
        seated = [[player for player in group if player in self.company.holder] for group in groups]
        if seated := [group for group in seated if group]:
            self.remove(self.rng.choice(self.rng.choice(seated)))
