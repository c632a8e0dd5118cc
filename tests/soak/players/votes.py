"""Ballots, hunches and shows of hands."""

from tests.soak.finding import require
from tests.soak.players.actor import Actor


class Votes(Actor):
    def act(self):
        game = self.game
        waiting = sorted(game.awaited)
        if self._chance(0.04):
            self._next()
        elif game.hunchers and self._chance(0.4):
            self.give_hunches()
        elif game.deal.voting == "hands":
            targets = self.rng.sample(game.candidates, self.rng.choice([0, 1, 1, 1, 1, 2]))
            self._tap(self.table.screen, self._move("hands", targets=targets))
            game.hands(targets)
            self.table.settle()
            self.tally["shows of hands"] += 1
        elif self._chance(0.05):
            self.name_wrongly(self.rng.choice(["vote", "vote", "hunch"]))
        elif self._chance(0.02):
            self._vote_for_another(self.rng.choice(waiting))
        elif game.ballots and self._chance(0.2):
            self._vote([self.rng.choice(list(game.ballots))])
        elif len(waiting) > 1 and self._chance(2 * self._room.mix.disruption):
            self._vote_and_disconnect(self.rng.choice(waiting))
        else:
            self._vote(self._some(waiting))

    def name_wrongly(self, kind):
        game, player = self.game, self._anyone()
        allowed = game.targets_of(player) if game.naming_moves.get(player) == kind else ()
        target = self.rng.choice([each for each in self.seating.holder if each not in allowed])
        [code] = self.table.exchange([self._as(player, self._move(kind, target=target))])
        require(code in ("bad_target", "not_allowed", "not_now"), f"an illegal {kind} gave {code}")
        self.table.settle()
        self.tally[f"illegal {kind} messages"] += 1

    def _vote_for_another(self, voter):
        """A phone speaks only for its own seats, and a shared one has to say for which."""
        phone = self.rng.choice(self.seating.phones)
        vote = self._move("vote", target=self._target_of(voter))
        if voter not in phone.seats:
            self._send(phone, {**vote, "seat": voter}, expect="not_allowed")
        elif len(phone.seats) > 1:
            self._send(phone, vote, expect="bad_message")
        else:
            return
        self.table.settle()
        self.tally["votes for the wrong seat"] += 1

    def _target_of(self, voter):
        """The table leans towards impostors, which keeps games short."""
        others = self.game.targets_of(voter)
        suspects = [player for player in others if self.game.deal.roles[player] != "civilian"]
        return self.rng.choice(suspects if suspects and self._chance(0.4) else others)

    def give_hunches(self):
        hunches = {player: self._target_of(player) for player in self._some(self.game.hunchers)}
        self._all_at_once([(p, self._move("hunch", target=t)) for p, t in hunches.items()])
        for player, target in hunches.items():
            self.game.hunch(player, target)
        self.table.settle()
        self.tally["hunches"] += len(hunches)

    def _vote(self, voters):
        ballots = {voter: self._target_of(voter) for voter in voters}
        self.tally["ghost ballots"] += len(set(voters) - set(self.game.still_in))
        self._all_at_once([(v, self._move("vote", target=t)) for v, t in ballots.items()])
        for voter, chosen in ballots.items():
            was = self.game.ballots.get(voter)
            self.seating.note_change("changed_vote", voter, self.game, was=was, now=chosen)
            self.game.vote(voter, chosen)
        self.table.settle()
        self.tally["votes"] += len(ballots)
        self.tally["votes at the same instant"] += len(ballots) * (len(ballots) > 1)

    def _vote_and_disconnect(self, voter):
        """The connection goes the moment the vote is acknowledged, and the ballot has to wait."""
        phone, target = self.seating.holder[voter], self._target_of(voter)
        self._send(*self._as(voter, self._move("vote", target=target)))
        self.connections.drop(phone, reset=True)
        self.connections.ensure_connected(phone)
        self.game.vote(voter, target)
        self.table.settle()
        self.tally.update(["votes", "drops just after a vote"])
