"""The people at one table: they play whole games by lot, and do everything that real guests do."""

from tests.soak.actor import Actor
from tests.soak.claimants import Claimants
from tests.soak.company import may_look
from tests.soak.dealer import Dealer
from tests.soak.door import Door
from tests.soak.mix import size_class
from tests.soak.timekeeper import Timekeeper
from tests.soak.typists import Typists
from tests.soak.voters import Voters

AWKWARD_REMOVAL_CHANCE = {"vote": 0.008, "reveal": 0.02, "choice": 0.25, "guess": 0.06}
WRONG_GUESS = "Qzxv"


class Guests(Actor):
    def __init__(self, *shared):
        super().__init__(*shared)
        self._door, self._voters, self._typists = Door(*shared), Voters(*shared), Typists(*shared)
        self._claimants = Claimants(self._door, *shared)
        self._timekeeper = Timekeeper(self._typists, *shared)
        self._dealer = Dealer(self._door, self._timekeeper, *shared)

    def play_a_game(self):
        self._dealer.deal()
        while self.game.phase != "over":
            self._act()
        if self.company.claimant:
            self._claimants.answer()
        deal = self.game.deal
        preset = "Imposter " if deal.imposter else ""
        size = f"games of {size_class(len(deal.words))}"
        self.tally.update(["games", size, f"{preset}won by {self.game.winner}"])
        self.tally["podiums"] += self.table.scoreboard.has_podium
        if self._chance(0.3):
            self._dealer.return_to_the_lobby()

    def go_home(self):
        """Leaves the table open, and as bare as a new one."""
        if self.game:
            self._dealer.return_to_the_lobby()
        self._door.seat_exactly(0)
        self._dealer.reset_scores()

    def _act(self):
        phase, mix = self.game.phase, self._venue.mix
        if self.company.claimant:  # play goes on while it waits, and nobody comes or goes
            return self._claimants.answer() if self._chance(0.4) else self._play(phase)
        if self._chance(mix.mishap):
            return self._mishap()
        # A seat has most to lose in a vote.
        if self._chance(mix.claim * (4 if self.game.ballots else 1)):
            return self._claimants.ask()
        if self._chance(AWKWARD_REMOVAL_CHANCE.get(phase, 0)):
            return self._door.remove_someone_who_matters()
        return self._play(phase)

    def _play(self, phase):
        if self._timekeeper.can_run_out and self._chance(0.25):
            self._timekeeper.run_out()
        elif len(self.company.phones) < len(self.company.holder) and self._chance(0.03):
            self._look(self._anyone())
        else:
            getattr(self, f"_in_{phase}")()

    def _look(self, player):
        company = self.company
        if company.would_repeat("look", player):
            return
        is_allowed = may_look(company.holder[player], player, self.game)
        self._send(*self._as(player, {"type": "look"}), "ok" if is_allowed else "not_now")
        if is_allowed:
            company.notice("look", player)
            self.tally["looks"] += 1
        self.table.settle()

    def _in_words(self):
        if self._chance(0.2):
            return self._next()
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
        elif not game.clue_givers and self._chance(0.05):
            self._tap(self.table.screen, self._move("more_clues"))
            game.more_clues()
            self.table.settle()
        elif game.clue_givers and game.deal.clue_style != "spoken" and self._chance(0.9):
            self._typists.act()
        else:
            self._next(self.company.holder[speaker] if speaker and self._chance(0.7) else None)

    def _in_vote(self):
        self._voters.act()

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
            self._voters.name_wrongly("choose")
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
        self.tally["two guesses owed"] += len(game.guessers) > 1
        if kind == "skipped":
            return self._next()
        word = deal.civilian_word
        right = [word, word.upper(), word.lower().replace(" ", "-")]
        text = self.rng.choice(right if kind == "right" else [WRONG_GUESS, *(deal.pair - {word})])
        self._tap(*self._as(game.actor, self._move("guess", text=text)))
        game.guess(text)
        return self.table.settle()

    def _mishap(self):
        phone, luck = self.rng.choice(self.company.phones), self.rng.random()
        if luck < 0.08:
            self._door.arrive()
        elif luck < 0.16:
            self._door.remove(self._anyone())
        elif luck < 0.18:
            self.tally["new words"] += 1
            self._dealer.deal()
        elif not phone.link:
            self.lines.wake(phone)
            self.table.settle()
        elif luck < 0.45:
            self.lines.go_half_open(phone)
            self.tally["half-open sockets"] += 1
        else:
            self.lines.drop(phone, reset=self._chance(0.5))
            self.tally["drops"] += 1
