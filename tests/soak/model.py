"""The rules of the game, written again from the rule book. It imports nothing from spyhost.

The model never draws lots. It works out the roles from the words that the phones were dealt, and
is told each speaking order, and checks that both are ones that the rules allow.
"""

import unicodedata
from collections import Counter
from copy import copy


class Finding(Exception):
    """The server did something that it should not."""


def require(condition, complaint):
    if not condition:
        raise Finding(complaint)


def set_up(players, preset, spies, white):
    """The number of spies and whether Mister White plays. None follows the preset."""
    if preset == "classic":
        spies_up_to, usual_white = {6: 1, 12: 2, 16: 3, 20: 4}, False
    else:
        spies_up_to, usual_white = {5: 1, 8: 2, 12: 3, 16: 4, 20: 5}, players >= 4
    usual_spies = next(count for most, count in spies_up_to.items() if players <= most)
    return usual_spies if spies is None else spies, usual_white if white is None else white


def is_legal(players, spies, white):
    civilians = players - spies - white
    has_room = (4 if white else 3) <= players <= 20
    return has_room and spies + white >= 1 and civilians > spies


def same_word(guess, word):
    """For Latin letters only, and without a pair's other spellings."""

    def letters(text):
        return [each for each in unicodedata.normalize("NFKD", text.casefold()) if each.isalnum()]

    return letters(guess) == letters(word)


class Game:
    """Moves replace fields and never change them in place, so `snapshot` is cheap."""

    def __init__(self, words, spies, white, voting, clue_style):
        self.words, self.voting, self.clue_style = words, voting, clue_style
        self.setup = {"spies": spies, "white": white}
        # Civilians outnumber spies, so theirs is the commoner word.
        dealt = Counter(word for word in words.values() if word is not None).most_common()
        shares = [len(words) - spies - white] + [spies] * bool(spies)
        require([share for _, share in dealt] == shares, f"dealt {words} for {self.setup}")
        self.pair = frozenset(word for word, _ in dealt)
        self.civilian_word = dealt[0][0]
        role_of = {None: "white", self.civilian_word: "civilian"}
        self.roles = {player: role_of.get(word, "spy") for player, word in words.items()}

        self.phase, self.round, self.moves_on = "words", 0, 0
        self.still_in, self.ready, self.ballots = tuple(words), frozenset(), {}
        self.order, self.turn, self.tied = None, 0, ()
        self.board, self.unshown = (), {}
        self.leavers = ()  # gone during a verdict
        self.result = self.winner = self.guesser = None

    def snapshot(self):
        return copy(self)

    @property
    def clue_givers(self):
        """The speaker, or all who type at once."""
        if self.phase != "clues":
            return ()
        return self.order[self.turn :] if self._all_at_once else self.order[self.turn :][:1]

    @property
    def _all_at_once(self):
        return self.clue_style == "together" and (self.turn > 0 or not self.setup["white"])

    @property
    def speaker(self):
        return self.clue_givers[0] if self.clue_givers and not self._all_at_once else None

    @property
    def candidates(self):
        return self.tied or self.still_in

    @property
    def awaited(self):
        if self.phase == "words":
            return set(self.still_in) - self.ready
        if self.phase == "vote" and self.voting == "secret":
            return set(self.still_in) - set(self.ballots)
        return (
            {self.guesser} if self.phase == "guess" else set(self.clue_givers) - set(self.unshown)
        )

    def targets_of(self, voter):
        has_ballots = self.phase == "vote" and self.voting == "secret"
        return {each for each in self.still_in if has_ballots and self.may_vote(voter, each)}

    def with_role(self, role):
        return [player for player in self.still_in if self.roles[player] == role]

    def may_vote(self, voter, target):
        return voter in self.still_in and target in self.candidates and target != voter

    def learn_order(self, order):
        require(sorted(order) == sorted(self.still_in), f"{order} is not those still in")
        require(self.roles[order[0]] != "white", "Mister White speaks first")
        self.order = tuple(order)

    # Moves

    def see_word(self, player):
        self.ready |= {player}
        if self.ready == set(self.still_in):
            self._new_round()

    def clue(self, player, text):
        self.unshown = {**self.unshown, player: text}
        if not self.awaited:
            self.next()

    def strike(self, clue):
        self.board = tuple(each for each in self.board if each != clue)

    def more_clues(self):
        if self.tied:
            self.turn = 0
            self._enter("clues")
        else:
            self._new_round()

    def vote(self, voter, target):
        self.ballots = {**self.ballots, voter: target}
        if len(self.ballots) == len(self.still_in):
            self._count()

    def hands(self, targets):
        self._decide(targets, {})

    def guess(self, text):
        self.guesser = None
        if same_word(text, self.civilian_word):
            self._end("white")
        else:
            self._reveal(guess=text)

    def remove(self, player):
        if player == self.guesser and self.phase == "guess":
            self.guess("")
        elif player == self.guesser:
            self.guesser = None
        elif player in self.still_in and self.phase != "over":
            self.leavers += (player,)
            if self.phase not in ("reveal", "guess"):
                self._show_leavers()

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
                self._enter("vote")
            case "vote":
                self._count()
            case "guess":
                self.guess("")
            case "reveal" if self.guesser:
                self._enter("guess")
            case "reveal" if self.leavers and not self._winner():
                self._show_leavers()
            case "reveal" if self.tied:
                self.order, self.turn = self.tied, 0
                self._enter("clues")
            case "reveal" if winner := self._winner():
                self._end(winner)
            case "reveal":
                self._new_round()

    # Consequences

    def _enter(self, phase):
        self.phase, self.result, self.ballots, self.unshown = phase, None, {}, {}
        self.moves_on += 1

    def _new_round(self):
        self.round += 1
        self.order, self.turn, self.tied = None, 0, ()
        self._enter("clues")

    def _count(self):
        totals = Counter(self.ballots.values())
        most = max(totals.values(), default=0)
        ranked = sorted(self.still_in, key=lambda player: -totals[player])
        if len(self.still_in) > 12 and not self.tied:
            first, second, third = (totals[player] for player in ranked[:3])
            if second > third and (second == first or second >= 3):
                return self._decide((), dict(totals), outs=ranked[:2])
        leaders = [player for player, votes in totals.items() if votes == most]
        return self._decide(leaders, dict(totals))

    def _decide(self, leaders, votes, outs=()):
        outs = list(leaders if len(leaders) == 1 else outs)
        is_tie, was_run_off = len(leaders) > 1, bool(self.tied)
        goes_to_run_off = is_tie and not was_run_off
        self.tied = tuple(each for each in self.order if goes_to_run_off and each in leaders)
        for out in outs:
            self._put_out(out)
        self.guesser = next((out for out in outs if self.roles[out] == "white"), None)
        second_tie = {"second_tie": True} if is_tie and was_run_off else {}
        self._reveal(
            votes=votes, out=next(iter(outs), None), outs=outs, tied=sorted(self.tied), **second_tie
        )

    def _show_leavers(self):
        for player in self.leavers:
            self._put_out(player)
        self._reveal(out=self.leavers[0], outs=list(self.leavers), tied=[], removed=True)
        self.tied = self.leavers = ()

    def _put_out(self, player):
        self.still_in = tuple(each for each in self.still_in if each != player)

    def _reveal(self, **result):
        self._enter("reveal")
        self.result = result

    def _end(self, winner):
        self._enter("over")
        self.winner, self.leavers = winner, ()

    def _winner(self):
        civilians, spies, white = (len(self.with_role(r)) for r in ("civilian", "spy", "white"))
        if spies == 0 and white == 0:
            return "civilians"
        if spies >= 1 and spies >= civilians:
            return "spies"
        if spies == 0 and white == 1 and civilians <= 1:
            return "white"
        return None
