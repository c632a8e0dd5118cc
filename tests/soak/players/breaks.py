"""Players sit out, and come back."""

from tests.soak.players.actor import Actor


class Breaks(Actor):
    def sit_out_or_come_back(self):
        resting = sorted(self.seating.sitting_out)
        if resting and self._chance(0.5):
            self.come_back(self.rng.choice(resting))
        else:
            self._say(self._anyone(), out=True)

    def come_back(self, player):
        self._say(player, out=False)

    def _say(self, player, *, out):
        seating, what = self.seating, "breaks" if out else "returns"
        if self._chance(0.3):
            self._send(self.table.screen, {"type": "sit_out", "out": out, "player": player})
            self.tally[f"{what} by the host"] += 1
        else:
            self._send(*self._as(player, {"type": "sit_out", "out": out}))
            self.tally[f"{what} on a shared phone"] += len(seating.holder[player].seats) > 1
        seating.sit_out(player, out=out)
        self.tally[what] += 1
        self.tally[f"{what} in a match"] += self.table.scoreboard.is_mid_match
        self.table.settle()
