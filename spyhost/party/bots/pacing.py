"""When the computer players of one table act. It goes only by what the whole table can see."""

from collections import deque
from collections.abc import Mapping, Sequence
from random import Random

from spyhost.game.actions import Awaits
from spyhost.party.bots.strategy import is_named
from spyhost.party.talk.talk import Talk
from spyhost.wire import requests as r
from spyhost.wire.talk import Remark

Pause = tuple[float, float]  # the least and the most seconds

BEFORE_A_MOVE: Mapping[Awaits, Pause] = {"clue": (2.5, 4.5), "clues": (3, 7), "guess": (4, 7)}
BEFORE_ANY_OTHER_MOVE: Pause = (1.5, 3.5)
SHARE_OF_A_TIMER = 0.5  # the most that a pause takes of it

BEFORE_TALKING: Pause = (2, 3)
AFTER_A_REMARK: Pause = (2.8, 3.8)  # for it to be read
AFTER_A_TAP: Pause = (0.8, 1.4)
BEFORE_AN_ANSWER = 2.0
USUAL_TALKERS = 4  # more of them tap sooner, so that a discussion is not much longer


class Pauses:
    """Each player's pause before their move, in one step."""

    def __init__(self, awaits: Awaits, timer_seconds: int) -> None:
        self._pause = BEFORE_A_MOVE.get(awaits, BEFORE_ANY_OTHER_MOVE)
        self._longest = SHARE_OF_A_TIMER * timer_seconds or self._pause[1]
        self._due_at: dict[str, float] = {}

    def due_at(self, player: str, now: float, rng: Random) -> float:
        if player not in self._due_at:
            self._due_at[player] = now + min(rng.uniform(*self._pause), self._longest)
        return self._due_at[player]

    def start_again(self, player: str) -> None:
        self._due_at.pop(player, None)


class TalkOrder:
    """In a discussion they take turns, so that a person can follow."""

    def __init__(self, players: Sequence[str], now: float, rng: Random) -> None:
        self.due_at = now + rng.uniform(*BEFORE_TALKING)
        self._queue = deque(rng.sample(players, len(players)))
        self._silent: set[str] = set()  # who have nothing to add to what has been said
        self._remarks: tuple[Remark, ...] = ()
        self._pointing: Mapping[str, str] = {}

    def next_player(self, talk: Talk, names: Mapping[str, str], now: float) -> str | None:
        """`names` has the computer players who may talk. Whoever has been accused comes first."""
        self._queue.extend([player for player in names if player not in self._queue])
        if talk.remarks != self._remarks or talk.pointing != self._pointing:
            for player in self._accused(talk, names):
                self._put_first(player)
            if self.due_at <= now:
                self.due_at = now + BEFORE_AN_ANSWER
            self._silent.clear()
            self._remarks, self._pointing = talk.remarks, talk.pointing
        return next((it for it in self._queue if it in names and it not in self._silent), None)

    def note_turn(self, player: str, move: r.Message | None, now: float, rng: Random) -> None:
        self._queue.remove(player)
        self._queue.append(player)
        if move is None:
            self._silent.add(player)
        elif isinstance(move, r.Say):
            self.due_at = now + rng.uniform(*AFTER_A_REMARK)
        else:
            self.due_at = now + rng.uniform(*AFTER_A_TAP) * min(1, USUAL_TALKERS / len(self._queue))
        if isinstance(move, r.Point):  # it goes on to say why
            self._put_first(player)

    def _accused(self, talk: Talk, names: Mapping[str, str]) -> list[str]:
        """Since it last looked: in anybody's remark, or by a person's finger."""
        new = [remark for remark in talk.remarks if remark not in self._remarks]
        typed = " ".join(remark.text for remark in new if not remark.line)
        targets = {remark.target for remark in new} | {
            target
            for pointer, target in talk.pointing.items()
            if pointer not in names and self._pointing.get(pointer) != target
        }
        return [id for id, name in names.items() if id in targets or is_named(name, typed)]

    def _put_first(self, player: str) -> None:
        self._queue.remove(player)
        self._queue.appendleft(player)
