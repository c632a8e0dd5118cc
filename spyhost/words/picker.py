"""Which pairs have been played, shared by all tables."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from random import Random

from msgspec import Struct

from spyhost.game.refusal import Refused
from spyhost.game.word import Word, fold
from spyhost.words.entry import Entry

Key = str  # folded words between line breaks: a fraction of the memory of a set of them


def key_of(words: Iterable[Word]) -> Key:
    """The same words are the same pair, in either order, in whichever list or language."""
    texts = (word.picture if word.translates else word.text for word in words)
    return "\n".join(["", *sorted(set(map(fold, texts))), ""])


class Playable(Struct, frozen=True):
    """An entry, with the key that tells whether it has been played."""

    key: Key
    entry: Entry


class Draw(Struct, frozen=True):
    source: Playable
    words: tuple[Word, ...]  # two, or one from a list of single words
    key: Key  # differs from the source's when that is a group


class PairPicker:
    """Fresh pairs come first. Once there are none, the pairs go round in passes, each one once."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._played_at: dict[Key, int] = {}
        self._this_pass: set[Key] = set()
        self._held: dict[Hashable, Draw] = {}
        self.revision = 0  # grows when a fresh count changes

    def draw(self, holder: Hashable, entries: Sequence[Playable], level: int | None) -> Draw:
        """Swap what `holder` has for the next pair, as near to `level` as no repeats allows."""
        free = self._free(entries, for_holder=holder)
        if not free:
            raise Refused("no_pairs")
        self.release(holder)
        return self._hold(holder, self._rng.choice(self._due(free, level)))

    def draw_for_paper(
        self, count: int, entries: Sequence[Playable], level: int | None
    ) -> list[Draw]:
        """`count` different pairs, which are played from now on."""
        held_before, pass_before = dict(self._held), set(self._this_pass)
        envelopes: dict[Hashable, Draw] = {}
        # Going through a long list takes a while, so each time serves as many as it can.
        while missing := count - len(envelopes):
            free = self._free(entries)
            if not free:
                self._held, self._this_pass = held_before, pass_before
                raise Refused("no_pairs")
            due = self._due(free, level)
            for source in self._rng.sample(due, min(missing, len(due))):
                if self._free([source]):
                    holder = object()
                    envelopes[holder] = self._hold(holder, source)
        for envelope in envelopes:
            self.release(envelope)
        return list(envelopes.values())

    def release(self, holder: Hashable) -> None:
        if draw := self._held.pop(holder, None):
            self.revision += 1
            for key in (draw.source.key, draw.key):
                self._played_at[key] = self.revision
                self._this_pass.add(key)

    def played(self, finished: Iterable[Hashable]) -> list[tuple[str, ...]]:
        """Oldest first, and then those that `finished` hold. No other pair in play is told."""
        last = [
            key for each in finished for key in (self._held[each].source.key, self._held[each].key)
        ]
        keys = [
            key
            for key in sorted(self._played_at, key=self._played_at.__getitem__)
            if key not in last
        ]
        return [tuple(key.split()) for key in dict.fromkeys([*keys, *last])]

    def remember(self, played: Sequence[Sequence[str]]) -> None:
        """As played before anything of this evening, oldest first."""
        self.revision += 1
        for at, words in enumerate(played, start=-len(played)):
            key = key_of(map(Word, words))
            if key not in self._played_at:
                self._played_at[key] = at
                self._this_pass.add(key)

    def forget(self) -> None:
        self.revision += 1
        self._played_at, self._this_pass = {}, set()

    def count_fresh(self, entries: Iterable[Playable]) -> int:
        """Pairs in play still count, or the counts would give away the theme being played."""
        return sum(each.key not in self._played_at for each in entries)

    def _due(self, free: list[Playable], level: int | None) -> list[Playable]:
        due = (
            [each for each in free if each.key not in self._played_at]
            or [each for each in free if each.key not in self._this_pass]
            or self._start_pass(free)
        )
        return _nearest(due, level)

    def _hold(self, holder: Hashable, source: Playable) -> Draw:
        words = self._two_of(source.entry.words)
        self._held[holder] = Draw(source, words, key_of(words))
        return self._held[holder]

    def _start_pass(self, entries: list[Playable]) -> list[Playable]:
        """The entries that may open it: the older half, so that none comes twice running."""
        self._this_pass.difference_update(each.key for each in entries)
        oldest_first = sorted(entries, key=lambda each: self._played_at[each.key])
        return oldest_first[: (len(entries) + 1) // 2]

    def _two_of(self, words: Sequence[Word]) -> tuple[Word, ...]:
        """Any two, but if possible not two that were already played together."""
        shuffled = self._rng.sample(words, len(words))
        unplayed = (two for two in combinations(shuffled, 2) if key_of(two) not in self._played_at)
        return next(unplayed, tuple(shuffled[:2]))

    def _free(self, entries: Sequence[Playable], for_holder: Hashable = None) -> list[Playable]:
        held = [draw for holder, draw in self._held.items() if holder != for_holder]
        taken = {draw.key for draw in held}
        halves = [[key_of([word]) for word in draw.words] for draw in held]
        return [
            each
            for each in entries
            if each.key not in taken
            and (
                len(each.entry.words) <= 2
                or not any(all(half in each.key for half in pair) for pair in halves)
            )
        ]


def _nearest(entries: list[Playable], level: int | None) -> list[Playable]:
    if level is None:
        return entries
    distances = [abs((each.entry.level or level) - level) for each in entries]
    least = min(distances)
    return [each for each, distance in zip(entries, distances, strict=True) if distance == least]
