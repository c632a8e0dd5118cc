"""A computer player's part in a discussion, one thing at a time.

Its beliefs choose whom it talks about. Whether it speaks, and in what words, follows from its
character and from what the whole table can see, so that its manner does not show its role.
"""

from typing import get_args

from spyhost.party.bots.strategy.beliefs import Beliefs
from spyhost.party.bots.strategy.character import Character, is_named
from spyhost.wire import requests as r
from spyhost.wire.talk import QuotingLine, Wording
from spyhost.wire.view import OwnSeat, PublicView

SPEAKERS = 4  # about so many give a reason, however many there are
MOST_ANSWERS = 2
FINGERS_TO_ANSWER = 2  # of computer players. A person's is always enough.
FOR_THE_LATEST = 2.0  # an older clue must fit so much worse to be quoted again
REASONS = frozenset({"odd_clue", "vague_clue", "no_sense", "same_doubt", "persuaded"})
DOUBTS = REASONS | {"explain", "too_vague", "copied"}


class Argument:
    def __init__(
        self, view: PublicView, seat: OwnSeat, player: Character, beliefs: Beliefs
    ) -> None:
        self._view, self._seat, self._player, self._beliefs = view, seat, player, beliefs
        self._pointing = view.pointing or {}
        self._people = {each.id for each in view.players if not each.stand_in}
        self._own = [remark for remark in view.remarks if remark.player == seat.id]
        self._reasons = [remark for remark in self._own if remark.line in REASONS]

    def next_move(self, suspect: str | None) -> r.Point | r.Say | r.CallVote | None:
        view, seat = self._view, self._seat
        pointed_at = self._pointing.get(seat.id)
        # It explains one finger before it lifts another, and after two reasons it stays put.
        if "say" in seat.can and pointed_at and (reason := self._reason(pointed_at)):
            return reason
        if "say" in seat.can and (answer := self._answer()):
            return answer
        if "point" in seat.can and suspect != pointed_at and len(self._reasons) < 2:
            return r.Point(step=view.step, target=suspect)
        if "say" in seat.can and (line := self._insist(pointed_at) or self._praise(pointed_at)):
            return line
        has_called = any(each.calls_vote for each in view.players if each.id == seat.id)
        return r.CallVote(step=view.step) if "call_vote" in seat.can and not has_called else None

    def _reason(self, suspect: str) -> r.Say | None:
        clues = self._clues_of(suspect)
        if (
            not clues
            or not self._is_talkative()
            or suspect in [each.target for each in self._reasons[-1:]]
        ):
            return None
        clue = min(
            clues, key=lambda each: self._beliefs.fit(each) - FOR_THE_LATEST * (each == clues[0])
        )
        if self._reasons:
            return self._say("persuaded", suspect, clue)
        said = self._beliefs.knowledge.meaning(clue)
        doubters = sum(each.clue == clue and each.line in REASONS for each in self._view.remarks)
        if doubters:  # One agrees aloud, and the rest only point.
            return self._say("same_doubt", suspect, clue) if doubters == 1 else None
        return self._say(
            "no_sense" if said.is_nonsense else "vague_clue" if said.is_vague else "odd_clue",
            suspect,
            clue,
        )

    def _answer(self) -> r.Say | None:
        """It answers once when accused in earnest, and once more if a person presses it."""
        me, remarks, people = self._seat.id, self._view.remarks, self._people
        answered = [
            at
            for at, each in enumerate(remarks)
            if each.player == me and each.line in ("defend", "not_me")
        ]
        since = remarks[answered[-1] + 1 :] if answered else remarks
        doubts = [
            each
            for each in since
            if (each.target == me and each.line in DOUBTS)
            or (not each.line and is_named(self._player.name, each.text))
        ]
        is_pressed = any(each.player in people for each in doubts)
        fingers = {id for id, at in self._pointing.items() if at == me}
        if answered:
            is_accused = is_pressed and len(answered) < MOST_ANSWERS
        else:
            is_accused = is_pressed or bool(fingers & people) or len(fingers) >= FINGERS_TO_ANSWER
        if not is_accused:
            return None
        clues = self._clues_of(me)
        if not clues:
            return r.Say(step=self._view.step, line="not_me")
        quoted = (
            clue
            for each in reversed(doubts)
            for clue in clues
            if clue == each.clue or (not each.line and clue.casefold() in each.text.casefold())
        )
        return self._say("defend", None, next(quoted, clues[0]))

    def _insist(self, suspect: str | None) -> r.Say | None:
        """A person who has spoken up in vain hears so, from one of those who still point."""
        if suspect not in self._people or any(each.line == "unconvinced" for each in self._own):
            return None
        clue, is_owed_a_reply = None, False
        for each in self._view.remarks:
            if each.player == suspect:
                is_owed_a_reply = clue is not None
            elif (each.line, each.target) == ("unconvinced", suspect) or (
                each.line == "defend" and each in self._own
            ):
                is_owed_a_reply = False
            elif each.target == suspect and each.line in REASONS:
                clue = each.clue or None
        return self._say("unconvinced", suspect, clue) if clue and is_owed_a_reply else None

    def _praise(self, suspect: str | None) -> r.Say | None:
        view = self._view
        is_due = self._player.leaning("praises", view.round).random() < self._player.habits.praises
        if (
            not is_due
            or not self._is_talkative()
            or any(each.line == "good_clue" for each in view.remarks)
        ):
            return None
        spared = {self._seat.id, suspect, *(each.target for each in self._reasons)}
        clues = [
            (clue, id)
            for id in self._seat.targets
            if id not in spared
            for clue in self._clues_of(id)[:1]
        ]
        clues = [
            (clue, id)
            for clue, id in clues
            if not self._beliefs.knowledge.meaning(clue).is_nonsense
        ]
        if not clues:
            return None
        clue, id = max(clues, key=lambda each: self._beliefs.fit(each[0]))
        return self._say("good_clue", id, clue)

    def _is_talkative(self) -> bool:
        computers = sum(each.stand_in and each.status == "in" for each in self._view.players)
        return self._player.leaning("speaks", self._view.round).random() * computers < SPEAKERS

    def _clues_of(self, id: str) -> list[str]:
        """The latest two, and the later first. After a tie, the older has been talked over."""
        return [
            clue.text for clue in reversed(self._view.board) if clue.player == id and clue.text
        ][: 1 if self._view.runoff else 2]

    def _say(self, line: QuotingLine, target: str | None, clue: str) -> r.Say:
        wordings: list[Wording] = [
            each for each in get_args(Wording) if each.startswith(self._player.temper)
        ]
        used = {each.wording for each in self._view.remarks if each.line == line}
        # Each discussion has the next one, in an order that differs from game to game.
        self._player.leaning("words", line).shuffle(wordings)
        turn = (2 * self._view.round + self._view.runoff) % len(wordings)
        wording = min(wordings[turn:] + wordings[:turn], key=used.__contains__)
        return r.Say(step=self._view.step, line=line, target=target, clue=clue, wording=wording)
