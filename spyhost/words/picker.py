"""Picks pairs without repeats. All the tables of a party share one picker.

A holder, which is usually a table's game, has one pair in play. The pair counts as played once its
holder releases it or draws another.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import combinations, islice
from random import Random

from msgspec import Struct

from spyhost.game.refusal import Refused
from spyhost.game.word import Word, fold
from spyhost.words.entry import Entry

# A key is the folded words between line breaks, which takes far less memory than a set of them.
Key = str

# In a long list, a few random tries usually find a fresh pair without going through all of it.
LONG_LIST = 2_000
RANDOM_TRIES = 50


def key_of(words: Iterable[Word]) -> Key:
    """The same words are the same pair, in either order, in whichever list or language."""
    texts = (word.picture if word.translates else word.text for word in words)
    return key_from(map(fold, texts))


def key_from(folded: Iterable[str]) -> Key:
    return "\n".join(["", *sorted(set(folded)), ""])


def words_in(key: Key) -> list[str]:
    return key[1:-1].split("\n")


class Playable(Struct, frozen=True):
    """An entry, with the key that tells whether it has been played."""

    key: Key
    entry: Entry
    meanings: tuple[str, ...] = ()  # one for each word, if its list has meanings


class Draw(Struct, frozen=True):
    source: Playable
    words: tuple[Word, ...]  # two, or one from a list of single words
    key: Key  # of these words, so it differs from the source's key when that is a group


class PairPicker:
    """Fresh pairs come first. After that, every pair is played once in each pass."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._played_at: dict[Key, int] = {}  # oldest first, and negative for earlier evenings
        self._this_pass: set[Key] = set()
        self._held: dict[Hashable, Draw] = {}
        self.revision = 0  # grows when a fresh count changes

    def draw(self, holder: Hashable, entries: Sequence[Playable], level: int | None) -> Draw:
        """Give `holder` its next pair, as near to `level` as is possible without a repeat."""
        is_free = self.is_free(for_holder=holder)
        source = self._find_at_random(entries, is_free, level, holder)
        free = [source] if source else list(filter(is_free, entries))
        if not free:
            raise Refused("no_pairs")
        self.release(holder)
        return self._hold(holder, source or self._rng.choice(self._candidates(free, level)))

    def take(self, holder: Hashable, source: Playable) -> Draw:
        """Give `holder` an entry that was chosen elsewhere, whether or not it is free."""
        self.release(holder)
        return self._hold(holder, source)

    def draw_for_paper(
        self, count: int, entries: Sequence[Playable], level: int | None
    ) -> list[Draw]:
        """Draw `count` different pairs for printed slips. They count as played at once."""
        held_before, pass_before = dict(self._held), set(self._this_pass)
        draws: dict[Hashable, Draw] = {}
        # Going through a long list takes a while, so each round draws as many pairs as it can.
        while missing := count - len(draws):
            free = list(filter(self.is_free(), entries))
            if not free:
                self._held, self._this_pass = held_before, pass_before
                raise Refused("no_pairs")
            candidates = self._candidates(free, level)
            for source in self._rng.sample(candidates, min(missing, len(candidates))):
                if self.is_free()(source):
                    holder = object()
                    draws[holder] = self._hold(holder, source)
        for holder in draws:
            self.release(holder)
        return list(draws.values())

    def release(self, holder: Hashable) -> None:
        if draw := self._held.pop(holder, None):
            self.revision += 1
            for key in (draw.source.key, draw.key):
                self._played_at.pop(key, None)
                self._played_at[key] = self.revision
                self._this_pass.add(key)

    def played(self, finished: Iterable[Hashable]) -> list[Key]:
        """The played pairs, oldest first, and then those of the `finished` holders.

        Any other pair that is in play is still a secret, so it is left out.
        """
        return self._followed_by(self._played_at, finished)

    def played_lately(self, finished: Iterable[Hashable], most: int) -> list[Key]:
        """The end of `played`, without earlier evenings. It is quick however many there are."""
        latest = [key for key, at in islice(reversed(self._played_at.items()), most) if at > 0]
        return self._followed_by(reversed(latest), finished)

    def remember(self, played: Sequence[Key]) -> None:
        """Count these pairs, which come oldest first, as played before all the others."""
        new = [key for key in played if key not in self._played_at]
        oldest = min(next(iter(self._played_at.values()), 0), 0)
        earlier = {key: at for at, key in enumerate(new, start=oldest - len(new))}
        self._played_at = earlier | self._played_at
        self._this_pass.update(new)
        self.revision += 1

    def count_as_tonights(self, played: Iterable[Key]) -> None:
        """These were remembered, but are from before a restart within this evening."""
        self.revision += 1
        for key in played:
            if self._played_at.get(key, 0) < 0:
                del self._played_at[key]
                self._played_at[key] = self.revision

    def forget_earlier_evenings(self) -> None:
        self._played_at = {key: at for key, at in self._played_at.items() if at > 0}
        self._this_pass.intersection_update(self._played_at)
        self.revision += 1

    def was_played_tonight(self, key: Key) -> bool:
        return self._played_at.get(key, 0) > 0

    def staleness(self, key: Key) -> int:
        """0 if it has never been played, 1 if only on an earlier evening, and else 2."""
        return (key in self._played_at) + self.was_played_tonight(key)

    def is_free(self, for_holder: Hashable = None) -> Callable[[Playable], bool]:
        """A test that no other holder has an entry's pair, or two words of its group."""
        taken = {draw.key for holder, draw in self._held.items() if holder != for_holder}
        by_first_word: dict[str, list[list[str]]] = {}
        for words in map(words_in, taken):
            by_first_word.setdefault(words[0], []).append(words)

        def is_free(each: Playable) -> bool:
            if len(each.entry.words) <= 2 or not taken:
                return each.key not in taken
            group = words_in(each.key)
            return by_first_word.keys().isdisjoint(group) or not any(
                held[-1] in group for word in group for held in by_first_word.get(word, ())
            )

        return is_free

    def is_fresh(self) -> Callable[[Playable], bool]:
        """A test that an entry has never been played, and is not in play."""
        is_free = self.is_free()
        return lambda each: each.key not in self._played_at and is_free(each)

    def count_fresh(self, entries: Iterable[Playable]) -> int:
        """Pairs in play still count, or the counts would give away the theme being played."""
        return sum(each.key not in self._played_at for each in entries)

    def _followed_by(self, keys: Iterable[Key], finished: Iterable[Hashable]) -> list[Key]:
        draws = [self._held[holder] for holder in finished]
        last = dict.fromkeys(key for draw in draws for key in (draw.source.key, draw.key))
        return [*(key for key in keys if key not in last), *last]

    def _find_at_random(
        self,
        entries: Sequence[Playable],
        is_free: Callable[[Playable], bool],
        level: int | None,
        holder: Hashable,
    ) -> Playable | None:
        """A shortcut for long lists. Each pair is as likely as it is through `_candidates`."""
        if len(entries) < LONG_LIST:
            return None
        held = self._held.get(holder)
        just_played = (held.source.key, held.key) if held else ()
        for each in self._rng.sample(entries, RANDOM_TRIES):
            is_fresh = each.key not in self._played_at and each.key not in just_played
            is_at_the_level = level is None or each.entry.level in (None, level)
            if is_fresh and is_at_the_level and is_free(each):
                return each
        return None

    def _candidates(self, free: list[Playable], level: int | None) -> list[Playable]:
        candidates = (
            [each for each in free if each.key not in self._played_at]
            or [each for each in free if each.key not in self._this_pass]
            or self._start_pass(free)
        )
        return _nearest(candidates, level)

    def _hold(self, holder: Hashable, source: Playable) -> Draw:
        words = self._two_of(source.entry.words)
        is_a_group = len(source.entry.words) > len(words)
        self._held[holder] = Draw(source, words, key_of(words) if is_a_group else source.key)
        return self._held[holder]

    def _start_pass(self, entries: list[Playable]) -> list[Playable]:
        """Returns the half that was played longest ago, so that no pair comes twice running."""
        self._this_pass.difference_update(each.key for each in entries)
        oldest_first = sorted(entries, key=lambda each: self._played_at[each.key])
        return oldest_first[: (len(entries) + 1) // 2]

    def _two_of(self, words: Sequence[Word]) -> tuple[Word, ...]:
        """Two words at random, and if possible two that have not been played together."""
        shuffled = self._rng.sample(words, len(words))
        unplayed = (two for two in combinations(shuffled, 2) if key_of(two) not in self._played_at)
        return next(unplayed, tuple(shuffled[:2]))


def _nearest(entries: list[Playable], level: int | None) -> list[Playable]:
    if level is None:
        return entries
    distances = [abs((each.entry.level or level) - level) for each in entries]
    least = min(distances)
    return [each for each, distance in zip(entries, distances, strict=True) if distance == least]
