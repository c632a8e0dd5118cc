"""The base class of all that act at a table: random choices, and ways to send a move."""

from tests.soak.finding import Finding

DOUBLE_TAP_CHANCE = 0.1


class Actor:
    def __init__(self, table):
        self.table, self.rng, self.tally = table, table.rng, table.tally
        self.seating, self.connections = table.seating, table.connections
        self._room = table.room

    @property
    def game(self):
        return self.table.game

    @property
    def _mid_game(self):
        return bool(self.game and not self.game.winner)

    def _next(self, phone=None):
        self._tap(phone or self.table.screen, self._move("next"))
        self.game.next()
        self.table.settle()

    def _move(self, kind, **fields):
        return {"type": kind, "step": self.table.step, **fields}

    def _as(self, player, message):
        """That player's phone, and the message as it has to send it."""
        phone = self.seating.holder[player]
        if len(phone.seats) == 1:
            return phone, message
        self.tally["moves on a shared phone"] += 1
        return phone, {**message, "seat": player}

    def _send(self, phone, message, expect="ok"):
        [code] = self.table.exchange([(phone, message)])
        if code != expect:
            raise Finding(f"{message} gave {code}, not {expect}")

    def _tap(self, phone, message):
        """A move that ends the step, so that a second tap is stale."""
        taps = 2 if self._chance(DOUBLE_TAP_CHANCE) else 1
        codes = self.table.exchange([(phone, message)] * taps)
        if codes != ["ok", "stale"][:taps]:
            raise Finding(f"{taps} taps on {message} gave {codes}")
        self.tally["double taps"] += taps - 1

    def _all_at_once(self, moves):
        """Each must count. A second tap repeats the first, or is stale if the step has ended."""
        batch = [self._as(player, message) for player, message in moves]
        repeats = [each for each in batch if self._chance(DOUBLE_TAP_CHANCE)]
        codes = self.table.exchange(batch + repeats)
        firsts, seconds = set(codes[: len(batch)]), set(codes[len(batch) :])
        if firsts != {"ok"} or not seconds <= {"ok", "stale"}:
            raise Finding(f"{moves} gave {codes}")
        self.tally["double taps"] += len(repeats)

    def _some(self, players):
        everyone = len(players)
        return self.rng.sample(players, self.rng.choice([1, -(-everyone // 2), *[everyone] * 3]))

    def _anyone(self):
        return self.rng.choice(list(self.seating.holder))

    def _chance(self, probability):
        return self.rng.random() < probability
