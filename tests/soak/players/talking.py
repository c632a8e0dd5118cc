"""Pointing, remarks and calls for the vote."""

from itertools import count

from tests.soak.finding import require
from tests.soak.model.talk import LINES_ABOUT_SOMEBODY
from tests.soak.players.actor import Actor


class Talking(Actor):
    def __init__(self, table):
        super().__init__(table)
        self._texts = (f"remark {number}" for number in count(1))

    def act(self):
        game, ways = self.game, [self._point, self._call, self._call, self._out_of_turn]
        if game.speakers:
            ways += [self._type, self._say_a_line]
        if any("text" in remark for remark in game.talk.remarks):
            ways.append(self._strike)
        if game.talk.calls:
            ways.append(self._take_a_call_back)
        self.rng.choice(ways)()
        self.table.settle()

    def _point(self):
        game = self.game
        targets = {
            player: self.rng.choice([None, *game.targets_of(player)])
            for player in self._some(game.talkers)
        }
        self._all_at_once([(p, self._move("point", target=t)) for p, t in targets.items()])
        for player, target in targets.items():
            game.talk = game.talk.point(player, target)
        self._count("points", targets)

    def _type(self):
        game, text = self.game, next(self._texts)
        player = self.rng.choice(game.speakers)
        if (word := game.deal.words[player]) and self._chance(0.2):
            self._send(*self._as(player, self._move("say", text=word)), "own_word")
        self._say(player, text=text)

    def _say_a_line(self):
        player, other = self.rng.sample(self.game.speakers, 2)
        if self._chance(0.5):
            self._say(player, line=self.rng.choice(LINES_ABOUT_SOMEBODY), target=other)
        else:
            self._say(player, line=self.rng.choice(["not_me", *LINES_ABOUT_SOMEBODY]))

    def _say(self, player, **fields):
        self._send(*self._as(player, self._move("say", **fields)))
        self.game.talk = self.game.talk.say({"player": player, **fields})
        self._count("remarks", [player])

    def _strike(self):
        remark = self.rng.choice([each for each in self.game.talk.remarks if "text" in each])
        self._send(self.table.screen, {"type": "strike_remark", **remark})
        self.game.talk = self.game.talk.strike(remark)
        self.tally["remarks struck"] += 1

    def _call(self):
        """No more call than it takes, or the late ones would be stale."""
        game = self.game
        silent = [player for player in game.talkers if player not in game.talk.calls]
        missing = max(0, game.calls_needed - len(game.talk.calls))
        if not missing:  # as in an intermission
            return
        callers = self._some(silent)[:missing]
        self._all_at_once([(player, self._move("call_vote")) for player in callers])
        for player in callers:
            game.talk = game.talk.call(player, on=True)
        self._count("calls", callers)
        self._count_the_calls()

    def _take_a_call_back(self):
        player = self.rng.choice(sorted(self.game.talk.calls))
        self._send(*self._as(player, self._move("call_vote", on=False)))
        self.game.talk = self.game.talk.call(player, on=False)

    def _out_of_turn(self):
        """Somebody who is out or watching tries, or anybody types at a table that talks aloud."""
        game, player = self.game, self._anyone()
        kind = self.rng.choice(["point", "say", "call_vote"])
        if player in (game.speakers if kind == "say" else game.talkers):
            return
        fields = {"target": game.candidates[0]} if kind == "point" else {"text": "a hint"}
        [code] = self.table.exchange([self._as(player, self._move(kind, **fields))])
        require(code in ("not_allowed", "not_now"), f"an illegal {kind} gave {code}")
        self.tally["illegal talk"] += 1

    def _count(self, what, players):
        self.tally[what] += len(players)
        on_shared = [each for each in players if len(self.seating.holder[each].seats) > 1]
        self.tally[f"{what} on a shared phone"] += len(on_shared)

    def _count_the_calls(self):
        game = self.game
        if not (game and game.talkers) or self.table.screen.view.get("intermission"):
            return
        if len(game.talk.calls) >= game.calls_needed:
            game.next()
            self.tally["votes opened by calls"] += 1
