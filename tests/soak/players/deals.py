"""The host between games: draws the number of players and the settings, and deals."""

from tests.soak.finding import require
from tests.soak.mix import SMALL
from tests.soak.model.deal import TWISTS, Deal, is_legal, set_up
from tests.soak.model.game import Game
from tests.soak.model.timers import UNTIMED
from tests.soak.players.actor import Actor


class Deals(Actor):
    def __init__(self, arrivals, timeouts, table):
        super().__init__(table)
        self._arrivals, self._timeouts = arrivals, timeouts
        self._settings = None  # of the latest deal

    def deal(self):
        players = self._draw_size()
        self._arrivals.seat_exactly(players)
        self._settings = self._set_up(players)
        self._deal("deal")

    @property
    def can_deal_again(self):
        players = len(set(self.seating.playing) - self.game.awaited)
        imposter = self._settings["preset"] == "imposter"
        is_playable = is_legal(players, *set_up(players, self._settings), imposter=imposter)
        return is_playable and not self.seating.returning

    def deal_again(self):
        """Without those who have not seen their word."""
        self.tally["deals without the unready"] += 1
        self._deal(
            "deal_again", [each for each in self.seating.holder if each in self.game.awaited]
        )

    def _deal(self, kind, without=()):
        table, seating, settings = self.table, self.seating, self._settings
        self._release_the_pair()
        self._tap(table.screen, self._move(kind))
        seating.forget_the_game()
        for player in without:
            seating.sit_out(player, out=True)
            seating.notice("dealt_without", player)
        for phone in seating.phones:
            self.connections.ensure_connected(phone)
        self.connections.catch_up()
        seats = {seat["id"]: seat for phone in seating.phones for seat in phone.you["seats"]}
        require(seats.keys() == seating.holder.keys(), f"wrong seats dealt: {seats}")
        deal = Deal(settings, [seats[player] for player in seating.playing], table.screen.view)
        table.game = Game(deal)
        table.scoreboard.deal()
        if deal.setup["spies"]:
            holder = self._room.pairs_in_play.setdefault(deal.pair, self)
            require(holder is self, "two tables hold the same pair")
        table.settle()
        self._timeouts.pause_after_a_deal()

        self.tally.update([f"preset {settings['preset']}", f"clues {deal.clue_style}"])
        self.tally.update(f"twist {twist}" for twist in deal.twists)
        self.tally["twist surprise"] += settings["twists"] == ["surprise"] and bool(deal.twists)

    def return_to_the_lobby(self):
        table = self.table
        self._release_the_pair()
        self._tap(table.screen, self._move("next"))
        self.seating.forget_the_game()
        table.game = None
        table.settle()
        if self._chance(0.05):
            self.reset_scores()

    def reset_scores(self):
        self._send(self.table.screen, {"type": "reset_scores"})
        self.table.scoreboard.reset()
        self.table.settle()

    def _draw_size(self):
        mix, seated = self._room.mix, len(self.seating.playing)
        if self._mid_game:
            return max(3, seated)
        [drawn] = self.rng.choices(*zip(*mix.sizes, strict=True))
        stays = seated >= 3 and max(seated, drawn) <= SMALL and not self._chance(mix.new_players)
        return seated if stays else drawn

    def _set_up(self, players):
        table, variants = self.table, self._draw_variants()
        timers = self._timeouts.draw() if self._chance(self._room.mix.timed) else UNTIMED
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
            table.scoreboard.next_games, table.timers.settings = settings["match"], timers
            imposter = settings["preset"] == "imposter"
            if is_legal(players, *set_up(players, settings), imposter=imposter):
                table.settle()
                return settings
            self._send(table.screen, self._move("deal"), expect="bad_setup")

    def _draw_variants(self):
        scoreboard, rng = self.table.scoreboard, self.rng
        if scoreboard.is_mid_match:
            games = rng.randint(0, 4) if self._chance(0.15) else scoreboard.games
        elif self._chance(self._room.mix.plain):
            return {"twists": [], "match": 0}
        else:
            games = rng.randint(1, 3) if self._chance(0.4) else 0
        # Twists are hardest together, so most draws have several. Imposter has to ignore them.
        twists = ["surprise"] if self._chance(0.15) else rng.sample(TWISTS, rng.randint(1, 6))
        preset = {"preset": "imposter"} if self._chance(0.2) else {}
        return {"twists": [] if games and self._chance(0.25) else twists, "match": games, **preset}

    def _release_the_pair(self):
        if self.game:
            self._room.pairs_in_play.pop(self.game.deal.pair, None)
