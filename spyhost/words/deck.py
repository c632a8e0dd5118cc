"""The evening's memory of which pairs were played, shared by all tables."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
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
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._used: set[Key] = set()
        self._held: dict[Hashable, Draw] = {}
        self.revision = 0  # grows whenever a count of fresh pairs may have changed

    def draw(self, holder: Hashable, cards: Sequence[Card], level: int | None) -> Draw:
        """Swap what `holder` has for a fresh pair, as near to `level` as the fresh ones allow."""
        free = self._free(cards, for_holder=holder)
        if not free:
            raise Refused("no_pairs")
        last = self._held.get(holder)
        self.release(holder)
        fresh = [card for card in free if card.key not in self._used]
        if not fresh:
            self._used.difference_update(card.key for card in cards)
            self.revision += 1
            fresh = [card for card in free if not last or card.key != last.card.key] or free
        card = self._rng.choice(_nearest(fresh, level))
        first, second = self._rng.sample(card.entry.words, 2)
        self._held[holder] = Draw(card, (first, second), key_of((first, second)))
        return self._held[holder]

    def draw_for_paper(self, count: int, cards: Sequence[Card], level: int | None) -> list[Draw]:
        """`count` different pairs, which are used from now on."""
        holders = [object() for _ in range(count)]
        used_before = set(self._used)
        try:
            draws = [self.draw(holder, cards, level) for holder in holders]
        except Refused:
            for holder in holders:
                self._held.pop(holder, None)
            self._used = used_before
            raise
        for holder in holders:
            self.release(holder)
        return draws

    def release(self, holder: Hashable) -> None:
        if draw := self._held.pop(holder, None):
            self._used.update((draw.card.key, draw.key))
            self.revision += 1

    def count_fresh(self, cards: Iterable[Card]) -> int:
        """Pairs in play still count, or the counts would give away the theme being played."""
        return sum(card.key not in self._used for card in cards)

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
