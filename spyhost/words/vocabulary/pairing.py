"""Gives each word of a list a partner from the same list, for the games that need two words."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.game.word import NO_WORD
from spyhost.words.entry import Entry
from spyhost.words.guessing.guesses import is_right
from spyhost.words.vocabulary.likeness import Likeness
from spyhost.words.vocabulary.senses import bare, is_a_form_of, senses_of

# Up to 450 words, each is compared with every other. In a longer list it is with its neighbours.
COMPARISONS = 200_000
# The guess judge is slow. A longer list gets only its rules for plurals and scripts.
MOST_JUDGED = 1_000
MOST_TRIES = 8  # for one word


def with_partners(entries: Sequence[Entry]) -> list[Entry]:
    """The closest two words of a category become a pair, then the closest of the rest, and so on.

    A word that is left over shares the partner of another.
    """
    likeness = Likeness(entries)
    rules = _Rules(entries, likeness.language)
    sizes = Counter(each.theme for each in entries)
    categories = [(each.theme or "") if sizes[each.theme] > 1 else "" for each in entries]
    order = sorted(range(len(entries)), key=categories.__getitem__)
    reach = COMPARISONS // len(entries)
    candidates = sorted(
        (categories[one] != categories[other], -likeness.of(one, other), one, other)
        for at, one in enumerate(order)
        for other in order[at + 1 : at + 1 + reach]
        if rules.differ_in_sense(one, other)
    )
    partners: dict[int, int] = {}
    for is_across, _, one, other in candidates:
        are_free = one not in partners and other not in partners
        if are_free and not is_across and rules.allow(one, other):
            partners[one], partners[other] = other, one
    for _, _, *two in candidates:
        for one, other in (two, two[::-1]):
            if one not in partners and rules.allow(one, other):
                partners[one] = other
    return _with(entries, partners)


def with_the_pair(entries: Sequence[Entry], first: str, second: str) -> list[Entry]:
    """The host's own choice. The two words that this leaves alone become a pair if they may."""
    places = {each.words[0].text: at for at, each in enumerate(entries)}
    rules = _Rules(entries, language=None)
    if not (first in places and second in places and rules.allow(places[first], places[second])):
        raise Refused("bad_target")
    partners = {places[first]: places[second], places[second]: places[first]}
    left = [
        at
        for at, each in enumerate(entries)
        if each.partner in (first, second) and at not in partners
    ]
    for one, other in zip(left[::2], left[1::2], strict=False):
        if rules.allow(one, other):
            partners[one], partners[other] = other, one
    return _with(entries, partners)


def _with(entries: Sequence[Entry], partners: dict[int, int]) -> list[Entry]:
    return [
        replace(each, partner=entries[partners[at]].words[0].text) if at in partners else each
        for at, each in enumerate(entries)
    ]


class _Rules:
    """A spy whose word means the same could not be found, and a guess would be right for both."""

    def __init__(self, entries: Sequence[Entry], language: str | None) -> None:
        self._words = [each.words[0] for each in entries]
        self._senses = [senses_of(each.meaning) for each in entries]
        self._bare = [bare(word.text) for word in self._words]
        self._language = language
        self._refusals: Counter[int] = Counter()

    def differ_in_sense(self, one: int, other: int) -> bool:
        is_the_same_word = self._bare[one] == self._bare[other]
        return not is_the_same_word and self._senses[one].isdisjoint(self._senses[other])

    def allow(self, one: int, other: int) -> bool:
        if self._refusals[one] == MOST_TRIES or not self.differ_in_sense(one, other):
            return False
        a, b = self._words[one], self._words[other]
        is_judged = len(self._words) <= MOST_JUDGED or a.also or b.also
        is_one_word = any(
            is_right(guess.text, word, spy_word=NO_WORD, language=language)
            if is_judged
            else is_a_form_of(guess.text, word.text, language)
            for guess, word in ((a, b), (b, a))
            for language in {None, self._language}
        )
        self._refusals[one] += is_one_word
        return not is_one_word
