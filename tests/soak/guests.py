"""The people at one table: they play whole games by lot, and do everything that real guests do."""

import threading
from itertools import count

from tests.soak import model
from tests.soak.model import require
from tests.soak.phone import Phone

MISHAP_CHANCE = 0.12  # before each move
DOUBLE_TAP_CHANCE = 0.1
WRONG_GUESS = "Qzxv"


class Venue:
    """What all tables share."""

    def __init__(self):
        self.pairs_in_play = {}
        # All guests have one address, which the server shuts out after 30 wrong tokens a minute.
        self.dead_tokens_to_try = threading.Semaphore(25)


class Guests:
    def __init__(self, table, rng, venue):
        self.table, self.rng, self.tally = table, rng, table.tally
        self._venue = venue
        self._seats = 12
        self._clues = (f"Zq{number}x" for number in count(1))
        self._names = (f"guest{number}" for number in count(1))

    @property
    def game(self):
        return self.table.game

    @property
    def _mid_game(self):
        return bool(self.game and not self.game.winner)

    def play_a_game(self):
        self._deal()
        while self.game.phase != "over":
            if self.rng.random() < MISHAP_CHANCE:
                self._mishap()
            else:
                getattr(self, f"_in_{self.game.phase}")()
        self.tally.update(["games", f"won by {self.game.winner}"])
        if self._chance(0.5):
            self._give_back_the_pair()
            self._tap(self.table.screen, "next")
            self.table.game = None
            self.table.settle()

    # Between games

    def _deal(self):
        table, rng = self.table, self.rng
        company_changes = not self._mid_game and self._chance(0.4)
        most = rng.choice([12, 12, 20])
        players = rng.randint(3, most) if company_changes else max(3, len(table.phones))
        while len(table.phones) > players:
            self._remove(rng.choice(table.phones))
        self._seats = max(12, players)
        self._send(table.screen, {"type": "settings", "seats": self._seats})
        while len(table.phones) < players:
            self._arrive()

        while True:
            settings = {
                "preset": rng.choice(["classic", "undercover"]),
                "spies": rng.randint(0, 4) if self._chance(0.2) else None,
                "white": self._chance(0.7) if self._chance(0.3) else None,
            }
            voting = "hands" if self._chance(0.15) else "secret"
            style = rng.choice(["spoken", "spoken", "typed", "together"])
            ways = {"voting": voting, "clue_style": style}
            self._send(table.screen, {"type": "settings", **ways, **settings})
            spies, white = model.set_up(players, **settings)
            if model.is_legal(players, spies, white):
                break
            self._send(table.screen, self._move("deal"), expect="bad_setup")
            self.tally["illegal set-ups"] += 1
        table.settle()

        self._give_back_the_pair()
        self._tap(table.screen, "deal")
        for phone in table.phones:
            table.wake(phone)
        table.catch_up()
        words = {phone.id: phone.view["you"]["seats"][0]["word"] for phone in table.phones}
        table.game = game = model.Game(words, spies, white, **ways)
        holder = self._venue.pairs_in_play.setdefault(game.pair, self) if spies else self
        require(holder is self, "two tables hold the same pair")
        table.settle()
        self.tally.update([f"preset {settings['preset']}", f"clues {style}"])
        self.tally["tables of more than 12"] += players > 12

    def _give_back_the_pair(self):
        if self.game:
            self._venue.pairs_in_play.pop(self.game.pair, None)

    # The phases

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
        elif game.clue_givers and game.clue_style != "spoken" and self._chance(0.9):
            changers = list(game.unshown)[:1] if self._chance(0.2) else []
            self._type(changers or self._some(sorted(game.awaited)))
        else:
            self._next(self.table.phone(speaker) if speaker and self._chance(0.7) else None)

    def _type(self, authors):
        if (word := self.game.words[authors[0]]) and self._chance(0.1):
            self._send(self.table.phone(authors[0]), self._move("clue", text=word), "own_word")
        clues = {author: next(self._clues) for author in authors}
        self._all_at_once([(each, self._move("clue", text=text)) for each, text in clues.items()])
        for author, text in clues.items():
            self.game.clue(author, text)
        self.table.settle()
        self.tally["typed clues"] += len(clues)

    def _in_vote(self):
        game = self.game
        waiting = [player for player in game.still_in if player not in game.ballots]
        if self._chance(0.04):
            self._next()
            self.tally["votes closed by the host"] += 1
        elif game.voting == "hands":
            targets = self.rng.sample(game.candidates, self.rng.choice([0, 1, 1, 1, 1, 2]))
            self._tap(self.table.screen, "hands", targets=targets)
            game.hands(targets)
            self.table.settle()
            self.tally["shows of hands"] += 1
        elif self._chance(0.05):
            self._vote_wrongly()
        elif game.ballots and self._chance(0.2):
            self._vote([self.rng.choice(list(game.ballots))])
            self.tally["changed ballots"] += 1
        elif len(waiting) > 1 and self._chance(0.1):
            self._vote_and_vanish(self.rng.choice(waiting))
        else:
            self._vote(self._some(waiting))

    def _in_reveal(self):
        self.tally["ties"] += bool(self.game.tied)
        self.tally["two out at once"] += len(self.game.result.get("outs", ())) > 1
        self.tally["second ties"] += "second_tie" in self.game.result
        self._next()

    def _in_guess(self):
        game = self.game
        kind = self.rng.choice(["right", "wrong", "skipped"])
        self.tally[f"guesses {kind}"] += 1
        if kind == "skipped":
            return self._next()
        word = game.civilian_word
        right = [word, word.upper(), word.lower().replace(" ", "-")]
        text = self.rng.choice(right if kind == "right" else [WRONG_GUESS, *(game.pair - {word})])
        self._tap(self.table.phone(game.guesser), "guess", text=text)
        game.guess(text)
        return self.table.settle()

    def _next(self, phone=None):
        self._tap(phone or self.table.screen, "next")
        self.game.next()
        self.table.settle()

    # Votes

    def _target_of(self, voter):
        """The table leans towards impostors, which keeps games short."""
        game = self.game
        others = [player for player in game.candidates if player != voter]
        suspects = [player for player in others if game.roles[player] != "civilian"]
        return self.rng.choice(suspects if suspects and self._chance(0.4) else others)

    def _vote(self, voters, target=None):
        ballots = {voter: target or self._target_of(voter) for voter in voters}
        self._all_at_once([(v, self._move("vote", target=t)) for v, t in ballots.items()])
        for voter, chosen in ballots.items():
            self.game.vote(voter, chosen)
        self.table.settle()
        self.tally["votes"] += len(ballots)
        self.tally["votes at the same instant"] += len(ballots) * (len(ballots) > 1)

    def _vote_and_vanish(self, voter):
        """The connection goes the moment the vote is acknowledged, and the ballot has to wait."""
        phone, target = self.table.phone(voter), self._target_of(voter)
        self._send(phone, self._move("vote", target=target))
        self.table.drop(phone, reset=True)
        self.table.wake(phone)
        self.game.vote(voter, target)
        self.table.settle()
        self.tally.update(["votes", "drops just after a vote"])

    def _vote_wrongly(self):
        phones, game = self.table.phones, self.game
        wrong = [(p, q.id) for p in phones for q in phones if not game.may_vote(p.id, q.id)]
        phone, target = self.rng.choice(wrong)
        [code] = self.table.exchange([(phone, self._move("vote", target=target))])
        require(code in ("bad_target", "not_allowed"), f"an illegal vote gave {code}")
        self.table.settle()
        self.tally["illegal votes"] += 1

    # People come and go

    def _mishap(self):
        table, phone, luck = self.table, self.rng.choice(self.table.phones), self.rng.random()
        if luck < 0.08:
            self._arrive()
        elif luck < 0.16:
            self._remove(phone)
        elif luck < 0.17:
            self.tally["new words"] += 1
            self._deal()
        elif not phone.link:
            table.wake(phone)
            table.settle()
        elif luck < 0.45:
            table.go_half_open(phone)
            self.tally["half-open sockets"] += 1
        else:
            table.drop(phone, reset=self._chance(0.5))
            self.tally["drops"] += 1

    def _arrive(self):
        table, phone = self.table, Phone(next(self._names))
        code = table.connect(phone, {"type": "join", "table": table.code, "name": phone.name})
        has_room = len(table.phones) < self._seats
        require(code == ("ok" if has_room else "table_full"), f"joining gave {code}")
        if code == "ok":
            table.phones.append(phone)
            self.tally["late arrivals"] += self._mid_game
        else:
            table.drop(phone)
            self.tally["guests turned away"] += 1
        table.settle(phone)

    def _remove(self, phone):
        table, game = self.table, self.game
        self._send(table.screen, {"type": "remove", "player": phone.id})
        table.phones.remove(phone)
        if game:
            self.tally["removals from a game"] += not game.winner and phone.id in game.still_in
            game.remove(phone.id)
        table.settle(phone)
        if phone.link:
            table.drop(phone)
        if self._venue.dead_tokens_to_try.acquire(blocking=False):
            code = table.connect(phone, {"type": "resume", "token": phone.token})
            require(code == "bad_token", f"a removed player's token gave {code}")
            table.drop(phone)
            table.settle(phone)

    # Sending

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
