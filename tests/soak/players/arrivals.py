"""Players arrive, and are removed."""

from itertools import count

from tests.soak.client.phone import Phone
from tests.soak.finding import require
from tests.soak.players.actor import Actor


class Arrivals(Actor):
    def __init__(self, breaks, table):
        super().__init__(table)
        self._breaks = breaks
        self._names = (f"guest{number}" for number in count(1))

    def seat_exactly(self, players):
        """So many will play, besides any who sit out. With 0, nobody stays."""
        seating = self.seating
        if seating.seats < players:
            self._resize(players)
        while len(seating.playing if players else seating.holder) > players:
            self.remove(self._anyone())
        if seating.seats > max(12, players):
            self._resize(max(12, players))
        while len(seating.playing) < players:
            if seating.sitting_out and (self._chance(0.3) or not seating.has_room):
                self._breaks.come_back(self.rng.choice(sorted(seating.sitting_out)))
            else:
                self.arrive()

    def _resize(self, seats):
        self._send(self.table.screen, {"type": "settings", "seats": seats})
        self.seating.resize(seats)

    def arrive(self):
        table, seating, name = self.table, self.seating, next(self._names)
        if seating.phones and self._chance(self._room.mix.sharing):
            phone = self.rng.choice(seating.phones)
            [code] = table.exchange([(phone, {"type": "add_seat", "name": name})])
        else:
            phone = Phone(name)
            code = self.connections.connect(
                phone, {"type": "join", "table": table.code, "name": name}
            )
        has_room = seating.has_room
        require(code == ("ok" if has_room else "table_full"), f"joining gave {code}")
        if has_room:
            [player] = [each["id"] for each in phone.view["players"] if each["name"] == name]
            self.tally["late arrivals"] += self._mid_game
            seating.seat(player, name, phone)
        else:
            if not phone.seats:
                self.connections.drop(phone)
        table.settle(phone)

    def remove(self, player):
        game, phone = self.game, self.seating.holder[player]
        self._send(self.table.screen, {"type": "remove", "player": player})
        is_dealt_in = bool(game and player in game.deal.words)
        self.seating.unseat(player)
        if self._mid_game and is_dealt_in:
            self.tally[f"removals in {game.phase}"] += 1
            self.tally["removals of someone out"] += player not in game.still_in
            game.remove(player)
        self.expect_farewell(phone, "removed")

    def expect_farewell(self, phone, reason):
        """Settles. A phone that is left with no seat is told why, and its token stops working."""
        self.table.settle(phone)
        if phone.seats:
            return
        if phone.link:
            require(phone.farewell == reason, f"wrong farewell: {phone.farewell}, not {reason}")
            self.connections.drop(phone)
        if reason != "removed" or self._chance(0.1):
            code = self.connections.connect(phone, {"type": "resume", "token": phone.token})
            require(code == "bad_token", f"the token of a phone that was {reason} gave {code}")
            self.connections.drop(phone)
            self.table.settle(phone)
            self.tally["dead tokens tried"] += 1

    def remove_a_key_player(self):
        """A fair draw would seldom take the one whom the table is waiting for."""
        game, deal = self.game, self.game.deal
        out = [player for player in deal.words if player not in game.still_in]
        holders = [deal.judge, deal.avenger, *deal.lover_of]
        groups = [[game.actor], game.guessers, holders, out, game.tied, [*game.hunches]]
        seated = [[player for player in group if player in self.seating.holder] for group in groups]
        if seated := [group for group in seated if group]:
            self.remove(self.rng.choice(self.rng.choice(seated)))
