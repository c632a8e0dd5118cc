"""The host between games: draws the company and the settings, and deals."""

from tests.soak.actor import Actor
from tests.soak.clock import UNTIMED
from tests.soak.deal import TWISTS, Deal, is_legal, set_up
from tests.soak.finding import require
from tests.soak.mix import SMALL
from tests.soak.model import Game


class Dealer(Actor):
    def __init__(self, door, timekeeper, *shared):
        super().__init__(*shared)
        self._door, self._timekeeper = door, timekeeper

    def deal(self):
        table, company, players = self.table, self.company, self._draw_size()
        self._door.seat_exactly(players)
        settings = self._set_up(players)

        self._give_back_the_pair()
        self._tap(table.screen, self._move("deal"))
        company.forget_the_game()
        for phone in company.phones:
            self.lines.wake(phone)
        self.lines.catch_up()
        seats = {seat["id"]: seat for phone in company.phones for seat in phone.you["seats"]}
        require(seats.keys() == company.holder.keys(), f"wrong seats dealt: {seats}")
        deal = Deal(settings, [seats[player] for player in company.holder], table.screen.view)
        table.game = Game(deal)
        table.scoreboard.deal()
        if deal.setup["spies"]:
            holder = self._venue.pairs_in_play.setdefault(deal.pair, self)
            require(holder is self, "two tables hold the same pair")
        table.settle()
        self._timekeeper.hold_the_timers()

        self.tally.update([f"preset {settings['preset']}", f"clues {deal.clue_style}"])
        self.tally.update(f"twist {twist}" for twist in deal.twists)
        self.tally["twist surprise"] += settings["twists"] == ["surprise"] and bool(deal.twists)
        self.tally["deals in a match"] += deal.in_match
        self.tally["plain deals"] += not (deal.twists or deal.imposter or deal.in_match)
        self.tally["deals with a shared phone"] += len(company.phones) < players

    def return_to_the_lobby(self):
        table = self.table
        self._give_back_the_pair()
        self._tap(table.screen, self._move("next"))
        self.company.forget_the_game()
        table.game = None
        table.settle()
        if self._chance(0.05):
            self.reset_scores()

    def reset_scores(self):
        self._send(self.table.screen, {"type": "reset_scores"})
        self.table.scoreboard.reset()
        self.table.settle()
        self.tally["scores reset"] += 1

    def _draw_size(self):
        mix, seated = self._venue.mix, len(self.company.holder)
        if self._mid_game:
            return max(3, seated)
        [drawn] = self.rng.choices(*zip(*mix.sizes, strict=True))
        stays = seated >= 3 and max(seated, drawn) <= SMALL and not self._chance(mix.new_company)
        return seated if stays else drawn

    def _set_up(self, players):
        table, variants = self.table, self._draw_variants()
        timers = self._timekeeper.draw() if self._chance(self._venue.mix.timed) else UNTIMED
        while True:
            settings = {
                "preset": self.rng.choice(["classic", "undercover"]),
                "spies": self.rng.randint(0, 4) if self._chance(0.2) else None,
                "white": self._chance(0.7) if self._chance(0.3) else None,
                "voting": "hands" if self._chance(0.15) else "secret",
                "clue_style": self.rng.choice(["spoken", "spoken", "typed", "together"]),
                **variants,
                **timers,
            }
            self._send(table.screen, {"type": "settings", **settings})
            table.scoreboard.next_games, table.clock.settings = settings["match"], timers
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
        elif self._chance(self._venue.mix.plain):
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
