"""Seats that move to another phone: a new one, or a friend's."""

from tests.soak.client.phone import Phone
from tests.soak.finding import require
from tests.soak.players.actor import Actor


class Claims(Actor):
    def __init__(self, arrivals, table):
        super().__init__(table)
        self._arrivals = arrivals

    def ask(self):
        table, seating = self.table, self.seating
        voters = [each for each in self.game.ballots if each in seating.holder]
        player = self.rng.choice(voters) if voters else self._anyone()
        name = seating.names[player]
        friends = [phone for phone in seating.phones if player not in phone.seats]
        if friends and self._chance(0.3):
            phone = self.rng.choice(friends)
            self._send(phone, {"type": "claim_seat", "name": name})
            self.tally["claims by a friend"] += 1
        else:
            phone = Phone(f"claimant of {name}")
            code = self.connections.connect(
                phone, {"type": "claim", "table": table.code, "name": name}
            )
            require(code == "ok", f"claiming gave {code}")
            self._send(phone, self._move("ready", seat=player), expect="not_allowed")
            self.tally["claims by a new phone"] += 1
        seating.claimant, seating.claimed = phone, player
        table.settle()

    def answer(self):
        seating = self.seating
        phone, player = seating.claimant, seating.claimed
        self.connections.ensure_connected(phone)
        answer = {"type": "answer_claim", "number": phone.you["claim"]["number"]}
        seating.claimant = seating.claimed = None
        if self._chance(0.7):
            self._approve(answer, phone, player)
        else:
            self._send(self.table.screen, {**answer, "approve": False})
            self._arrivals.expect_farewell(phone, "denied")
            self.tally["claims denied"] += 1

    def _approve(self, answer, phone, player):
        seating, old = self.seating, self.seating.holder[player]
        is_whole = self._chance(0.3)
        players = old.seats if is_whole else (player,)
        self._send(self.table.screen, {**answer, "approve": True, "phone": is_whole})
        for each in players:
            seating.hand_over(each, phone)
            self.game.drop_draft(each)
        self._arrivals.expect_farewell(old, "replaced")
        self.tally["claims approved"] += 1
        if any(each in self.game.ballots for each in players):
            self.tally["ballots that changed phone"] += 1
