"""Who at a table knows which words, and so must watch a game that has them."""

from collections import defaultdict
from collections.abc import Sequence

from spyhost.game.word import Word
from spyhost.party.collection.collection import WordCollection
from spyhost.party.people.records import Seat
from spyhost.wire.collection import WatchesAs
from spyhost.words.picker import Key, Playable, key_of, words_in

Watchers = dict[str, WatchesAs]  # by player


class Knowledge:
    """In a game of pairs it takes both words to know the pair, and in Imposter only one."""

    def __init__(
        self, collection: WordCollection, seats: Sequence[Seat], *, imposter: bool
    ) -> None:
        self._imposter = imposter
        # By the first word of a key and then by its second. In Imposter those are the same word.
        self._known: dict[str, dict[str, Watchers]] = defaultdict(lambda: defaultdict(Watchers))
        for seat in seats:
            people = set(collection.guests.who_may_be(seat))
            is_the_reader = collection.is_the_reader(seat)
            for offer in collection.records if people else ():
                if offer.author in people:
                    self._add(offer.key, {seat.id: "author"})
                elif people & offer.readers or (is_the_reader and not offer.removal):
                    self._add(offer.key, {seat.id: "reader"})

    def __bool__(self) -> bool:
        return bool(self._known)

    def watchers_of(self, key: Key) -> Watchers:
        """For a group of words, everyone who knows any two that a deal could take."""
        words, watchers = set(words_in(key)), Watchers()
        for first in self._known.keys() & words:
            for second in self._known[first].keys() & words:
                _join(watchers, self._known[first][second])
        return watchers

    def _add(self, key: Key, watchers: Watchers) -> None:
        words = words_in(key)
        if self._imposter:
            for word in words:
                _join(self._known[word][word], watchers)
        elif len(words) > 1:
            _join(self._known[words[0]][words[1]], watchers)


def _join(watchers: Watchers, more: Watchers) -> None:
    """Whoever is both an author and a reader watches as the author."""
    for player, watches_as in more.items():
        if watchers.get(player) != "author":
            watchers[player] = watches_as


def key_as_typed(each: Playable) -> Key:
    """The key of a pair of pictures holds the pictures, where a guest types their names."""
    words = each.entry.words
    return key_of(Word(word.text) for word in words) if words[0].translates else each.key
