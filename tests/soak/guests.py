"""The people at one table: they play whole games by lot, and do everything that real guests do."""

from itertools import count

from tests.soak.actor import Actor
from tests.soak.dealer import Dealer
from tests.soak.door import Door
from tests.soak.voters import Voters

MISHAP_CHANCE = 0.12  # before each move
AWKWARD_REMOVAL_CHANCE = {"vote": 0.015, "reveal": 0.04, "choice": 0.25, "guess": 0.1}
WRONG_GUESS = "Qzxv"


class Guests(Actor):
    def __init__(self, *shared):
        super().__init__(*shared)
        self._door, self._voters = Door(*shared), Voters(*shared)
        self._dealer = Dealer(self._door, *shared)
        self._clues = (f"Zq{number}x" for number in count(1))

    def play_a_game(self):
        self._dealer.deal()
        while (phase := self.game.phase) != "over":
            if self._chance(MISHAP_CHANCE):
                self._mishap()
            elif self._chance(AWKWARD_REMOVAL_CHANCE.get(phase, 0)):
                self._door.remove_someone_who_matters()
            else:
                getattr(self, f"_in_{phase}")()
        preset = "Imposter " if self.game.deal.imposter else ""
        self.tally.update(["games", f"{preset}won by {self.game.winner}"])
        self.tally["podiums"] += self.table.scoreboard.has_podium
        if self._chance(0.5):
            self._dealer.return_to_the_lobby()

    def _in_words(self):
        if self._chance(0.2):
            return self._next()
        waiting = [player for player in self.game.still_in if player not in self.game.ready]
        players = self._some(waiting)
        self._all_at_once([(player, self._move("ready")) for player in players])
        for player in players:
            self.game.see_word(player)
        return self.table.settle()

    def _in_clues(self):
        game, speaker = self.game, self.game.speaker
        if game.board and self._chance(0.02):
            clue = self.rng.choice(game.board)
            self._send(self.table.screen, {"type": "strike_clue", **clue})
            game.strike(clue)
            self.table.settle()
        elif not game.clue_givers and self._chance(0.05):
            self._tap(self.table.screen, "more_clues")
            game.more_clues()
            self.table.settle()
        elif game.clue_givers and game.deal.clue_style != "spoken" and self._chance(0.9):
            changers = list(game.unshown)[:1] if self._chance(0.2) else []
            self._type(changers or self._some(sorted(game.awaited)))
        else:
            self._next(self.table.phone(speaker) if speaker and self._chance(0.7) else None)

    def _type(self, authors):
        if (word := self.game.deal.words[authors[0]]) and self._chance(0.1):
            self._send(self.table.phone(authors[0]), self._move("clue", text=word), "own_word")
        clues = {author: next(self._clues) for author in authors}
        self._all_at_once([(each, self._move("clue", text=text)) for each, text in clues.items()])
        for author, text in clues.items():
            self.game.clue(author, text)
        self.table.settle()
        self.tally["typed clues"] += len(clues)

    def _in_vote(self):
        self._voters.act()

    def _in_reveal(self):
        game, result = self.game, self.game.result
        if result.get("guess") and self._chance(0.1):
            self._tap(self.table.screen, "accept_guess")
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
            self._tap(self.table.phone(game.actor), "choose", target=target)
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
        self._tap(self.table.phone(game.actor), "guess", text=text)
        game.guess(text)
        return self.table.settle()

    def _mishap(self):
        table, phone, luck = self.table, self.rng.choice(self.table.phones), self.rng.random()
        if luck < 0.08:
            self._door.arrive()
        elif luck < 0.16:
            self._door.remove(phone)
        elif luck < 0.17:
            self.tally["new words"] += 1
            self._dealer.deal()
        elif not phone.link:
            table.wake(phone)
            table.settle()
        elif luck < 0.45:
            table.go_half_open(phone)
            self.tally["half-open sockets"] += 1
        else:
            table.drop(phone, reset=self._chance(0.5))
            self.tally["drops"] += 1
