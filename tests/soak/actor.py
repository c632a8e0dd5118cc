"""What everyone who acts at a table has: dice, and ways to send a move."""

import threading

from tests.soak.finding import require

DOUBLE_TAP_CHANCE = 0.1


class Venue:
    """What all tables share."""

    def __init__(self):
        self.pairs_in_play = {}
        # All guests have one address, which the server shuts out after 30 wrong tokens a minute.
        self.dead_tokens_to_try = threading.Semaphore(25)


class Actor:
    def __init__(self, table, rng, venue):
        self.table, self.rng, self.tally = table, rng, table.tally
        self._venue = venue

    @property
    def game(self):
        return self.table.game

    @property
    def _mid_game(self):
        return bool(self.game and not self.game.winner)

    def _next(self, phone=None):
        self._tap(phone or self.table.screen, "next")
        self.game.next()
        self.table.settle()

    def _move(self, kind, **fields):
        return {"type": kind, "step": self.table.step, **fields}

    def _send(self, phone, message, expect="ok"):
        [code] = self.table.exchange([(phone, message)])
        require(code == expect, f"{message} gave {code}, not {expect}")

    def _tap(self, phone, kind, **fields):
        """A move that ends the step, so that a second tap is stale."""
        taps = 2 if self._chance(DOUBLE_TAP_CHANCE) else 1
        codes = self.table.exchange([(phone, self._move(kind, **fields))] * taps)
        require(codes == ["ok", "stale"][:taps], f"{taps} taps on {kind} gave {codes}")
        self.tally["double taps"] += taps - 1

    def _all_at_once(self, moves):
        """Each must count. A second tap repeats the first, or is stale if the step has ended."""
        batch = [(self.table.phone(player), message) for player, message in moves]
        repeats = [each for each in batch if self._chance(DOUBLE_TAP_CHANCE)]
        codes = self.table.exchange(batch + repeats)
        firsts, seconds = set(codes[: len(batch)]), set(codes[len(batch) :])
        require(firsts == {"ok"} and seconds <= {"ok", "stale"}, f"{moves} gave {codes}")
        self.tally["double taps"] += len(repeats)

    def _some(self, players):
        return self.rng.sample(players, self.rng.choice([1, len(players), -(-len(players) // 2)]))

    def _chance(self, probability):
        return self.rng.random() < probability
