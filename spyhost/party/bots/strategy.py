"""How a computer player chooses a move, from only a phone's view and the practice theme's clues."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from random import Random

from spyhost.game.word import fold
from spyhost.wire import requests as r
from spyhost.wire.view import OwnSeat, PublicView
from spyhost.words import practice

# How suspicious a clue is, where one that does not fit its word counts 1.
UNKNOWN_CLUE = 0.25  # it cannot judge one, and people should be free to type any
NOISE = 0.9  # so that a player with little to go on can be wrong


def move(view: PublicView, seat: OwnSeat, rng: Random) -> r.FromSeat:
    beliefs = _Beliefs(view, seat, rng)
    text = beliefs.word if "guess" in seat.can else beliefs.clue() if "clue" in seat.can else ""
    target = max(seat.targets, key=beliefs.suspicion, default=None)
    return r.seat_move(seat.can, view.step, text, target)


class _Beliefs:
    def __init__(self, view: PublicView, seat: OwnSeat, rng: Random) -> None:
        self._rng = rng
        self._clues_of = practice.clues(str(view.language))
        self._given = {fold(clue.text) for clue in view.board}
        words_of = _words_by_clue(str(view.language))
        # Who gave each of the others' clues, and the words that it fits.
        self._heard = [
            (clue.player, words_of.get(fold(clue.text), []))
            for clue in view.board
            if clue.player != seat.id
        ]
        self._fitting = Counter(word for _, words in self._heard for word in words)
        self.word = seat.word or self._likeliest(self._clues_of)

    def suspicion(self, player: str) -> float:
        theirs = [words for author, words in self._heard if author == player]
        odd = sum(self.word not in words if words else UNKNOWN_CLUE for words in theirs)
        return odd + self._rng.uniform(0, NOISE)

    def clue(self) -> str:
        own = self._clues_of[self.word]
        fresh = [clue for clue in own if fold(clue) not in self._given]
        return self._rng.choice(self._cautious(fresh) or fresh or own)

    def _cautious(self, clues: list[str]) -> list[str]:
        """When the others seem to have another word, only clues that fit that one too."""
        theirs = self._likeliest([word for word in self._clues_of if word != self.word])
        if self._fitting[theirs] <= self._fitting[self.word]:
            return []
        return [clue for clue in clues if clue in self._clues_of[theirs]]

    def _likeliest(self, words: Iterable[str]) -> str:
        return max(words, key=lambda word: self._fitting[word] + self._rng.random())


@cache
def _words_by_clue(language: str) -> dict[str, list[str]]:
    words_of: dict[str, list[str]] = {}
    for word, clues in practice.clues(language).items():
        for clue in clues:
            words_of.setdefault(fold(clue), []).append(word)
    return words_of
