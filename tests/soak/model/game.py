"""The course of one game, written again from the rule reserve. It imports nothing from spyhost.

It is told each speaking order and each mime, and checks that they are ones that the rules allow.
"""

from collections import Counter
from typing import NamedTuple

from tests.soak.finding import require
from tests.soak.model import verdicts
from tests.soak.model.talk import Talk


class Poll(NamedTuple):
    round: int
    runoff: bool
    ballots: dict
    hunches: dict
    left_in: tuple


class Game:
    """Moves replace fields and never change them in place, so a shallow copy is a snapshot."""

    def __init__(self, deal):
        self.deal = deal
        self.phase, self.round, self.moves_on = "words", 0, 0
        self.still_in, self.ready = tuple(deal.words), frozenset()
        self.order, self.turn, self.tied, self.mime = None, 0, (), None
        self._kept_order, self.timed_out = None, ()
        self.board, self.unshown, self.drafts = (), {}, {}
        self.ballots, self.hunches, self.polls = {}, {}, ()
        self.last_hunches, self.talk = {}, Talk()
        self.gone = frozenset()  # from the table
        self.leavers = ()  # gone during a verdict, and in until it ends
        self.choice, self.guessers = None, ()  # what the verdict still owes
        self.result = self.winner = None
        self._vote_is_over = self._wants_new_words = self._has_had_a_vote = False
        self._opener = None  # of this round, who stays so until somebody goes

    @property
    def clue_givers(self):
        """The speaker, or all who type at once."""
        if self.phase != "clues":
            return ()
        return self.order[self.turn :] if self._all_at_once else self.order[self.turn :][:1]

    @property
    def _all_at_once(self):
        deal = self.deal
        return deal.clue_style == "together" and (self.turn > 0 or not deal.white_never_opens)

    @property
    def speaker(self):
        return self.clue_givers[0] if self.clue_givers and not self._all_at_once else None

    @property
    def actor(self):
        if self.phase == "choice":
            return self.deal.judge if self.choice == "judge" else self.deal.avenger
        return self.guessers[0] if self.phase == "guess" else None

    @property
    def candidates(self):
        return self.tied or tuple(each for each in self.still_in if each not in self.gone)

    @property
    def _in_secret_vote(self):
        return self.phase == "vote" and self.deal.voting == "secret"

    @property
    def voters(self):
        if not self._in_secret_vote:
            return []
        entitled = self.deal.words if "ghosts" in self.deal.twists else self.still_in
        return [each for each in entitled if each not in self.gone]

    @property
    def hunchers(self):
        is_open = self.phase == "vote" or (self.talkers and self.deal.voting == "hands")
        if not is_open or "ghosts" in self.deal.twists:
            return []
        return sorted(set(self.deal.words) - self.gone - set(self.still_in))

    @property
    def talkers(self):
        """Those who may point, and call the vote."""
        return self.still_in if self.phase == "clues" and not self.clue_givers else ()

    @property
    def speakers(self):
        return () if self.deal.clue_style == "spoken" else self.talkers

    @property
    def calls_needed(self):
        return len(self.talkers) // 2 + 1

    @property
    def awaited(self):
        if self.phase == "words":
            return set(self.still_in) - self.ready
        if self.phase == "vote":
            return set(self.voters) - set(self.ballots)
        return {self.actor} if self.actor else set(self.clue_givers) - set(self.unshown)

    @property
    def naming_moves(self):
        """For each player who may name someone now, the message with which."""
        if self.phase == "choice":
            return {self.actor: "choose"}
        return dict.fromkeys(self.hunchers, "hunch") | dict.fromkeys(self.voters, "vote")

    @property
    def new_words_asked(self):
        """What the host is told."""
        return self._wants_new_words and self.phase == "clues" and not self._has_had_a_vote

    def targets_of(self, player):
        """For one who may name someone."""
        return [each for each in self.candidates if each != player]

    def learn_round(self, order, mime):
        require(sorted(order) == sorted(self.still_in), f"{order} is not those still in")
        if self.deal.white_never_opens and "white" in map(self.deal.roles.get, order):
            require(self.deal.roles[order[0]] != "white", "Mister White speaks first")
            if self._opener and self._opener[1] == self.still_in:
                require(order[0] == self._opener[0], "one more is shown not to be Mister White")
        require(self._kept_order in (None, tuple(order)), "more clues came in a new order")
        self._opener = order[0], self.still_in
        require(mime in (self.still_in if "mime" in self.deal.twists else [None]), f"{mime} mimes")
        self.order, self.mime = tuple(order), mime

    # Moves

    def see_word(self, player):
        self.ready |= {player}
        if not self.awaited:
            self._new_round()

    def ask_for_new_words(self):
        self._wants_new_words = True

    def keep_words(self):
        self._wants_new_words = False

    def draft(self, player, text):
        self.drafts = {**self.drafts, player: text}

    def drop_draft(self, player):
        self.drafts = {author: each for author, each in self.drafts.items() if author != player}

    def time_up(self):
        self.unshown = {**self.unshown, **self.drafts}
        self.timed_out += tuple(each for each in self.clue_givers if each not in self.unshown)
        self.next()

    def clue(self, player, text):
        self.drop_draft(player)
        self.unshown = {**self.unshown, player: text}
        if not self.awaited:
            self.next()

    def strike(self, clue):
        self.board = tuple(each for each in self.board if each != clue)

    def more_clues(self):
        if self.tied:
            self._run_off()
        else:
            self._new_round(kept_order=self.order)

    def vote(self, voter, target):
        self.ballots = {**self.ballots, voter: target}
        if not self.awaited:
            self._count()

    def hunch(self, player, target):
        self.hunches = {**self.hunches, player: target}
        self.last_hunches = {**self.last_hunches, player: target}

    def hands(self, targets):
        self._decide(*verdicts.out_or_tied(targets))

    def choose(self, target):
        kind, chooser = "judged" if self.choice == "judge" else "avenged", self.actor
        self.choice, self.tied = None, ()
        self._reveal(kind, chooser=chooser, **self._put_out([target]))

    def guess(self, text):
        guesser, self.guessers = self.guessers[0], self.guessers[1:]
        self._reveal("guessed", guesser=guesser, guess=text)
        if verdicts.same_word(text, self.deal.civilian_word):
            self.accept_guess()

    def accept_guess(self):
        self._end(verdicts.SIDE_OF[self.deal.roles[self.result["guesser"]]])

    def remove(self, player):
        if self.phase == "over" or player not in self.deal.words:
            return
        self.gone |= {player}
        if player in self.still_in:
            self.leavers += (player,)
        in_verdict = self.phase in ("reveal", "guess") or self.choice == "avenger"
        if self.leavers and not in_verdict:
            self._show_leavers()
        elif self.phase == "guess" and player == self.actor:
            self.guess("")
        else:
            self._forget(player)

    def next(self):
        match self.phase:
            case "words":
                self._new_round()
            case "clues" if givers := self.clue_givers:
                for player in filter(self.unshown.get, givers):
                    clue = {"round": self.round, "player": player, "text": self.unshown[player]}
                    self.board += (clue,)
                self.turn += len(givers)
                self._enter("clues")
            case "clues":
                hunches = self.hunches
                self._enter("vote")
                self.hunches = hunches
            case "vote":
                self._count()
            case "guess":
                self.guess("")
            case "choice":
                self.choice = None
                self._go_on()
            case "reveal":
                self._go_on()

    # Consequences

    def _enter(self, phase):
        self.phase, self.result = phase, None
        self.ballots, self.hunches, self.unshown, self.drafts = {}, {}, {}, {}
        self.talk = Talk()
        self.moves_on += 1

    def _new_round(self, kept_order=None):
        self.round += 1
        self._kept_order, self.timed_out = kept_order, ()
        self.order, self.turn, self.tied = None, 0, ()
        self._enter("clues")

    def _run_off(self):
        self.order, self.turn, self.timed_out = self.tied, 0, ()
        self._enter("clues")

    def _go_on(self):
        """The order of events after a vote."""
        if self.choice == "avenger" and self.candidates:
            return self._enter("choice")
        if self.choice == "avenger":
            self.choice = None
        if self.guessers:
            return self._enter("guess")
        if winner := self._winner():
            return self._end(winner)
        if self.leavers:
            return self._show_leavers()
        if self.choice == "judge":
            return self._enter("choice")
        if not self.round and set(self.still_in) - self.ready:
            return self._enter("words")
        return self._run_off() if self.tied else self._new_round()

    def _count(self):
        may_put_two_out = not self.tied and not self.deal.imposter
        totals = Counter(self.ballots.values())
        self._decide(*verdicts.count(totals, self.still_in, may_put_two_out=may_put_two_out))

    def _decide(self, outs, tied):
        was_run_off, judge = bool(self.tied), self.deal.judge
        self.tied = tuple(each for each in self.order if each in tied and not was_run_off)
        self._vote_is_over = not self.tied
        if self.tied and judge and judge not in (*tied, *self.gone):
            self.choice = "judge"
        fallen, votes = self._put_out(outs), dict(Counter(self.ballots.values()))
        hunches = self.hunches if self._in_secret_vote else {}
        self.polls += (Poll(self.round, was_run_off, self.ballots, hunches, self.still_in),)
        kind = "tie" if self.tied else "second_tie" if tied else "voted_out" if outs else "no_votes"
        self._reveal(kind, votes=votes, tied=sorted(self.tied), **fallen)

    def _put_out(self, named):
        """Sets off the twists, and returns the result's fields."""
        deal, roles = self.deal, self.deal.roles
        lovers = map(deal.lover_of.get, named)
        heartbroken = [e for e in lovers if e in self.still_in and e not in (*named, *self.gone)]
        outs = [*named, *heartbroken]
        spies = [each for each in self.still_in if roles[each] == "spy"]
        self.still_in = tuple(each for each in self.still_in if each not in outs)
        if deal.avenger in outs:
            self.choice = "avenger"
        self.guessers = (*(each for each in outs if roles[each] == "white"), *self.guessers)
        if "last_word" in deal.twists and set(spies) <= set(outs):
            self.guessers += tuple(spies[:1])
        return {"outs": outs, "heartbroken": heartbroken}

    def _forget(self, player):
        """Someone who has left is owed nothing, and their ballot is void."""
        self.guessers = tuple(each for each in self.guessers if each != player)
        chooser = self.deal.judge if self.choice == "judge" else self.deal.avenger
        if player == chooser or (self.choice == "judge" and self.leavers):  # the tie is void
            self.choice = None
        self.ballots = {voter: each for voter, each in self.ballots.items() if voter != player}
        nobody_can_choose = self.phase == "choice" and not (self.choice and self.candidates)
        if nobody_can_choose or (self._in_secret_vote and not self.awaited):
            self.next()

    def _show_leavers(self):
        outs = list(self.leavers)
        self.still_in = tuple(each for each in self.still_in if each not in outs)
        self.tied, self.leavers, self.choice = (), (), None
        self._reveal("removed", outs=outs, heartbroken=[], tied=[])

    def _reveal(self, kind, **result):
        self._enter("reveal")
        self.result = {"kind": kind, **result}
        self._has_had_a_vote |= kind != "removed"

    def _end(self, winner):
        self._enter("over")
        self.winner, self.leavers, self.guessers = winner, (), ()

    def _winner(self):
        roles_in = [self.deal.roles[player] for player in self.still_in]
        if self.deal.imposter:
            return verdicts.winner_of_imposter(roles_in, vote_is_over=self._vote_is_over)
        return verdicts.winner(roles_in)
