"""The evening's memory of which pairs were played, shared by all tables."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from spyhost.game.refusal import Refused
from spyhost.game.word import Word, fold
from spyhost.words.entry import Entry

Key = frozenset[str]


def key_of(words: Iterable[Word]) -> Key:
    """The same words are the same pair, in either order and in whichever list."""
    return frozenset(fold(word.text) for word in words)


@dataclass(frozen=True, slots=True)
class Card:
    key: Key
    entry: Entry


@dataclass(frozen=True, slots=True)
class Draw:
    card: Card
    pair: tuple[Word, Word]
    key: Key  # differs from the card's when the card is a group


class Deck:
    """Fresh pairs come first. Once there are none, the pairs go round in passes, each one once."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._played_at: dict[Key, int] = {}
        self._this_pass: set[Key] = set()
        self._held: dict[Hashable, Draw] = {}
        self.revision = 0  # the number of pairs played, so it grows when a fresh count changes

    def draw(self, holder: Hashable, cards: Sequence[Card], level: int | None) -> Draw:
        """Swap what `holder` has for the next pair, as near to `level` as no repeats allows."""
        free = self._free(cards, for_holder=holder)
        if not free:
            raise Refused("no_pairs")
        self.release(holder)
        due = (
            [card for card in free if card.key not in self._played_at]
            or [card for card in free if card.key not in self._this_pass]
            or self._start_pass(free)
        )
        card = self._rng.choice(_nearest(due, level))
        pair = self._two_of(card.entry.words)
        self._held[holder] = Draw(card, pair, key_of(pair))
        return self._held[holder]

    def draw_for_paper(self, count: int, cards: Sequence[Card], level: int | None) -> list[Draw]:
        """`count` different pairs, which are played from now on."""
        holders = [object() for _ in range(count)]
        pass_before = set(self._this_pass)
        try:
            draws = [self.draw(holder, cards, level) for holder in holders]
        except Refused:
            for holder in holders:
                self._held.pop(holder, None)
            self._this_pass = pass_before
            raise
        for holder in holders:
            self.release(holder)
        return draws

    def release(self, holder: Hashable) -> None:
        if draw := self._held.pop(holder, None):
            self.revision += 1
            for key in (draw.card.key, draw.key):
                self._played_at[key] = self.revision
                self._this_pass.add(key)

    def count_fresh(self, cards: Iterable[Card]) -> int:
        """Pairs in play still count, or the counts would give away the theme being played."""
        return sum(card.key not in self._played_at for card in cards)

    def _start_pass(self, cards: list[Card]) -> list[Card]:
        """The cards that may open it: the older half, so that none comes twice running."""
        self._this_pass.difference_update(card.key for card in cards)
        oldest_first = sorted(cards, key=lambda card: self._played_at[card.key])
        return oldest_first[: (len(cards) + 1) // 2]

    def _two_of(self, words: Sequence[Word]) -> tuple[Word, Word]:
        """Any two, but if possible not two that were already played together."""
        shuffled = self._rng.sample(words, len(words))
        unplayed = (two for two in combinations(shuffled, 2) if key_of(two) not in self._played_at)
        return next(unplayed, (shuffled[0], shuffled[1]))

    def _free(self, cards: Sequence[Card], for_holder: Hashable) -> list[Card]:
        taken = {draw.key for holder, draw in self._held.items() if holder != for_holder}
        return [
            card
            for card in cards
            if card.key not in taken
            and (len(card.key) == 2 or not any(pair <= card.key for pair in taken))
        ]


def _nearest(cards: list[Card], level: int | None) -> list[Card]:
    if level is None:
        return cards
    distances = [abs((card.entry.level or level) - level) for card in cards]
    least = min(distances)
    return [card for card, distance in zip(cards, distances, strict=True) if distance == least]
