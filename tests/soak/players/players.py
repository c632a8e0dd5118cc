"""Everyone at one table. They play whole games at random, and do all that real guests do."""

from tests.soak.mix import size_class
from tests.soak.model.seating import may_look
from tests.soak.players.actor import Actor
from tests.soak.players.arrivals import Arrivals
from tests.soak.players.breaks import Breaks
from tests.soak.players.claims import Claims
from tests.soak.players.clues import Clues
from tests.soak.players.deals import Deals
from tests.soak.players.talking import Talking
from tests.soak.players.timeouts import Timeouts
from tests.soak.players.votes import Votes

KEY_REMOVAL_CHANCE = {"vote": 0.008, "reveal": 0.02, "choice": 0.25, "guess": 0.06}
WRONG_GUESS = "Qzxv"


class Players(Actor):
    def __init__(self, table):
        super().__init__(table)
        self._talking = Talking(table)
        self._breaks, self._votes, self._clues = Breaks(table), Votes(table), Clues(table)
        self._arrivals = Arrivals(self._breaks, table)
        self._claims = Claims(self._arrivals, table)
        self._timeouts = Timeouts(self._clues, table)
        self._deals = Deals(self._arrivals, self._timeouts, table)

    def play_a_game(self):
        self._deals.deal()
        while self.game.phase != "over":
            self._act()
        if self.seating.claimant:
            self._claims.answer()
        deal = self.game.deal
        preset = "Imposter " if deal.imposter else ""
        size = f"games of {size_class(len(deal.words))}"
        self.tally.update(["games", size, f"{preset}won by {self.game.winner}"])
        self.tally["podiums"] += self.table.scoreboard.has_podium
        if self._chance(0.3):
            self._deals.return_to_the_lobby()
        if self._chance(10 * self._room.mix.breaks):
            self._breaks.sit_out_or_come_back()

    def clear_the_table(self):
        """Leaves the table open, and as bare as a new one."""
        if self.game:
            self._deals.return_to_the_lobby()
        self._arrivals.seat_exactly(0)
        self._deals.reset_scores()

    def _act(self):
        phase, mix = self.game.phase, self._room.mix
        if self.seating.claimant:  # play goes on while it waits, and nobody comes or goes
            return self._claims.answer() if self._chance(0.4) else self._play(phase)
        if self._chance(mix.disruption):
            return self._disrupt()
        if self._chance(mix.breaks):
            return self._breaks.sit_out_or_come_back()
        # A seat has most to lose in a vote.
        if self._chance(mix.claim * (4 if self.game.ballots else 1)):
            return self._claims.ask()
        if self._chance(KEY_REMOVAL_CHANCE.get(phase, 0)):
            return self._arrivals.remove_a_key_player()
        return self._play(phase)

    def _play(self, phase):
        if self._timeouts.can_run_out and self._chance(0.25):
            self._timeouts.run_out()
        elif len(self.seating.phones) < len(self.seating.holder) and self._chance(0.03):
            self._look(self._anyone())
        else:
            getattr(self, f"_in_{phase}")()

    def _look(self, player):
        seating = self.seating
        if seating.would_repeat("look", player):
            return
        is_allowed = may_look(seating.holder[player], player, self.game)
        self._send(*self._as(player, {"type": "look"}), "ok" if is_allowed else "not_now")
        if is_allowed:
            seating.notice("look", player)
            self.tally["looks"] += 1
        self.table.settle()

    def _in_words(self):
        if self._chance(0.2):
            return self._deals.deal_again() if self._deals.can_deal_again else self._next()
        waiting = [player for player in self.game.still_in if player not in self.game.ready]
        kinds = {
            player: "ask_for_new_words" if self._chance(0.01) else "ready"
            for player in self._some(waiting)
        }
        self._all_at_once([(player, self._move(kind)) for player, kind in kinds.items()])
        for player, kind in kinds.items():
            self.game.see_word(player)
            if kind != "ready":
                self.game.ask_for_new_words()
                self.tally["new words asked for"] += 1
        return self.table.settle()

    def _in_clues(self):
        game, speaker = self.game, self.game.speaker
        if game.new_words_asked and self._chance(0.3):
            self._send(self.table.screen, {"type": "keep_words"})
            game.keep_words()
            self.table.settle()
        elif game.board and self._chance(0.02):
            clue = self.rng.choice(game.board)
            self._send(self.table.screen, {"type": "strike_clue", **clue})
            game.strike(clue)
            self.table.settle()
        elif game.talkers and self._chance(self._room.mix.talk):
            self._talking.act()
        elif game.hunchers and self._chance(0.3):
            self._votes.give_hunches()
        elif not game.clue_givers and self._chance(0.05):
            self._tap(self.table.screen, self._move("more_clues"))
            game.more_clues()
            self.table.settle()
        elif game.clue_givers and game.deal.clue_style != "spoken" and self._chance(0.9):
            self._clues.act()
        else:
            self._next(self.seating.holder[speaker] if speaker and self._chance(0.7) else None)

    def _in_vote(self):
        self._votes.act()

    def _in_reveal(self):
        game, result = self.game, self.game.result
        if result.get("guess") and self._chance(0.1):
            self._tap(self.table.screen, self._move("accept_guess"))
            game.accept_guess()
            self.tally["guesses accepted"] += 1
            return self.table.settle()
        heartbroken = len(result.get("heartbroken", ()))
        self.tally[f"reveals {result['kind']}"] += 1
        self.tally["heartbroken"] += heartbroken
        self.tally["two out at once"] += len(result.get("outs", ())) - heartbroken > 1
        return self._next()

    def _in_choice(self):
        game = self.game
        if self._chance(0.1):
            self._votes.name_wrongly("choose")
        elif self._chance(0.25):
            self.tally[f"choices skipped, {game.choice}"] += 1
            self._next()
        else:
            target = self.rng.choice(game.candidates)
            self._tap(*self._as(game.actor, self._move("choose", target=target)))
            game.choose(target)
            self.table.settle()

    def _in_guess(self):
        game, deal = self.game, self.game.deal
        kind = self.rng.choice(["right", "wrong", "skipped"])
        self.tally[f"guesses {kind}"] += 1
        self.tally["last words"] += deal.roles[game.actor] == "spy"
        if kind == "skipped":
            return self._next()
        word = deal.civilian_word
        right = [word, word.upper(), word.lower().replace(" ", "-")]
        text = self.rng.choice(right if kind == "right" else [WRONG_GUESS, *(deal.pair - {word})])
        self._tap(*self._as(game.actor, self._move("guess", text=text)))
        game.guess(text)
        return self.table.settle()

    def _disrupt(self):
        phone, luck = self.rng.choice(self.seating.phones), self.rng.random()
        if luck < 0.08:
            self._arrivals.arrive()
        elif luck < 0.16:
            self._arrivals.remove(self._anyone())
        elif luck < 0.18:
            self._deals.deal()
        elif not phone.link:
            self.connections.ensure_connected(phone)
            self.table.settle()
        elif luck < 0.45:
            self.connections.go_half_open(phone)
            self.tally["half-open sockets"] += 1
        else:
            self.connections.drop(phone, reset=self._chance(0.5))
            self.tally["drops"] += 1
