"""The host between games: draws the company and the settings, and deals."""

from tests.soak.actor import Actor
from tests.soak.deal import TWISTS, Deal, is_legal, set_up
from tests.soak.finding import require
from tests.soak.model import Game

PLAIN_CHANCE = 0.62  # outside a match, which leaves about half of all games plain


class Dealer(Actor):
    def __init__(self, door, *shared):
        super().__init__(*shared)
        self._door = door

    def deal(self):
        table, rng = self.table, self.rng
        company_changes = not self._mid_game and self._chance(0.4)
        most = rng.choice([12, 12, 20])
        players = rng.randint(3, most) if company_changes else max(3, len(table.phones))
        self._door.seat_exactly(players)
        settings = self._set_up(players)

        self._give_back_the_pair()
        self._tap(table.screen, "deal")
        for phone in table.phones:
            table.wake(phone)
        table.catch_up()
        seats = [phone.view["you"]["seats"][0] for phone in table.phones]
        deal = Deal(settings, seats, table.screen.view)
        table.game = Game(deal)
        table.scoreboard.deal()
        if deal.setup["spies"]:
            holder = self._venue.pairs_in_play.setdefault(deal.pair, self)
            require(holder is self, "two tables hold the same pair")
        table.settle()

        self.tally.update([f"preset {settings['preset']}", f"clues {deal.clue_style}"])
        self.tally.update(f"twist {twist}" for twist in deal.twists)
        self.tally["twist surprise"] += settings["twists"] == ["surprise"] and bool(deal.twists)
        self.tally["deals in a match"] += deal.in_match
        self.tally["plain deals"] += not (deal.twists or deal.imposter or deal.in_match)
        self.tally["tables of more than 12"] += players > 12

    def return_to_the_lobby(self):
        table = self.table
        self._give_back_the_pair()
        self._tap(table.screen, "next")
        table.game = None
        table.settle()
        if self._chance(0.05):
            self._reset_scores()

    def _reset_scores(self):
        self._send(self.table.screen, {"type": "reset_scores"})
        self.table.scoreboard.reset()
        self.table.settle()
        self.tally["scores reset"] += 1

    def _set_up(self, players):
        table, variants = self.table, self._draw_variants()
        while True:
            settings = {
                "preset": self.rng.choice(["classic", "undercover"]),
                "spies": self.rng.randint(0, 4) if self._chance(0.2) else None,
                "white": self._chance(0.7) if self._chance(0.3) else None,
                "voting": "hands" if self._chance(0.15) else "secret",
                "clue_style": self.rng.choice(["spoken", "spoken", "typed", "together"]),
                **variants,
            }
            self._send(table.screen, {"type": "settings", **settings})
            table.scoreboard.next_games = settings["match"]
            imposter = settings["preset"] == "imposter"
            if is_legal(players, *set_up(players, settings), imposter=imposter):
                table.settle()
                return settings
            self._send(table.screen, self._move("deal"), expect="bad_setup")
            self.tally["illegal set-ups"] += 1

    def _draw_variants(self):
        scoreboard, rng = self.table.scoreboard, self.rng
        if scoreboard.is_mid_match:
            games = rng.randint(0, 4) if self._chance(0.15) else scoreboard.games
            self.tally["changes of a match's length"] += games != scoreboard.games
        elif self._chance(PLAIN_CHANCE):
            return {"twists": [], "match": 0}
        else:
            games = rng.randint(1, 3) if self._chance(0.4) else 0
        # Twists are hardest together, so most draws have several. Imposter has to ignore them.
        twists = ["surprise"] if self._chance(0.15) else rng.sample(TWISTS, rng.randint(1, 6))
        preset = {"preset": "imposter"} if self._chance(0.2) else {}
        return {"twists": [] if games and self._chance(0.25) else twists, "match": games, **preset}

    def _give_back_the_pair(self):
        if self.game:
            self._venue.pairs_in_play.pop(self.game.deal.pair, None)
