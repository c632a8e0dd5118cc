"""Chooses among words with meanings, so that a lesson covers each before it repeats one.

It counts words and not pairs, for all the tables of a party. As in the picker, a holder is a
table's game. Unlike there, a short list never runs out: holders then share a word.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random
from weakref import WeakKeyDictionary

from spyhost.words.picker import Key, PairPicker, Playable, words_in

MOST_WEIGHED = 500  # so that dealing every table from a long list is quick

Rank = tuple[int, ...]  # The least is dealt.
_RULES = 3  # The first parts of a rank are rules, and the others are preferences.


class Coverage:
    def __init__(self, picker: PairPicker, rng: Random) -> None:
        self._picker, self._rng = picker, rng
        self._covered: Counter[str] = Counter()  # the finished games of each word
        self._abandoned: Counter[str] = Counter()  # the other games, since its last finished one
        self._in_play: dict[Hashable, Key] = {}
        self._on_show: dict[Hashable, Key] = {}  # at the end of a game
        self._had: WeakKeyDictionary[Hashable, list[Key]] = WeakKeyDictionary()

    def choose(self, holder: Hashable, entries: Sequence[Playable], level: int | None) -> Playable:
        """At random among equals, so that one table's word tells nothing of another's."""
        rank = self._ranking(holder, len(entries), level)
        if len(entries) > MOST_WEIGHED:
            best, chosen = self._best_of(self._rng.sample(entries, MOST_WEIGHED), rank)
            if not any(best[:_RULES]):
                return chosen
        return self._best_of(entries, rank)[1]

    def note_dealt(self, holder: Hashable, source: Playable) -> None:
        self.release(holder)
        if source.meanings:
            self._in_play[holder] = source.key
            self._had.setdefault(holder, []).append(source.key)

    def note_finished(self, holder: Hashable) -> None:
        if key := self._in_play.pop(holder, None):
            self._on_show[holder] = key
            for word in words_in(key):
                self._covered[word] += 1
                del self._abandoned[word]

    def release(self, holder: Hashable) -> None:
        self._on_show.pop(holder, None)
        if key := self._in_play.pop(holder, None):
            self._abandoned.update(words_in(key))

    def begin_a_lesson(self) -> None:
        self._covered.clear()
        self._abandoned.clear()
        self._had.clear()

    def to_keep(self) -> dict[str, int]:
        """Only finished games count in it."""
        return dict(self._covered)

    def bring_back(self, covered: Mapping[str, int]) -> None:
        self._covered |= Counter(covered)

    def _best_of(
        self, entries: Sequence[Playable], rank: Callable[[Playable], Rank]
    ) -> tuple[Rank, Playable]:
        ranks = list(map(rank, entries))
        best = min(ranks)
        equals = [it for it, at in zip(entries, ranks, strict=True) if at == best]
        return best, self._rng.choice(equals)

    def _ranking(
        self, holder: Hashable, choices: int, level: int | None
    ) -> Callable[[Playable], Rank]:
        in_play, on_show = (
            Counter(
                word for other, key in held.items() if other != holder for word in words_in(key)
            )
            for held in (self._in_play, self._on_show)
        )
        had = self._had.get(holder, [])
        last, earlier = had[-1:], set(had)
        # With exactly one entry for each table, the last to be dealt would be left with only its
        # own. The tables therefore take over each other's before they take a spare one.
        is_tight = choices == len({holder, *self._in_play, *self._on_show})

        def rank(each: Playable) -> Rank:
            words = words_in(each.key)
            covered = [self._covered[word] + in_play[word] for word in words]
            return (
                each.key in last,  # which the whole table knows
                max(in_play[word] for word in words),
                min(covered) > 0,
                any(on_show[word] for word in words) != is_tight,
                min(covered),
                min(self._abandoned[word] for word in words),
                sum(covered) + sum(self._abandoned[word] for word in words),
                self._picker.staleness(each.key),
                each.key in earlier,
                abs((each.entry.level or level) - level) if level else 0,
            )

        return rank
