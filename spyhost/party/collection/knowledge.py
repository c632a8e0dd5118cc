"""Who at a table knows which words, and so must watch a game that has them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from spyhost.game.word import Word
from spyhost.party.collection.collection import WordCollection
from spyhost.party.people.records import Seat
from spyhost.wire.collection import WatchesAs
from spyhost.words.picker import Key, Playable, key_of, words_in

Watchers = dict[str, WatchesAs]  # by player


class _Known(NamedTuple):
    words: list[str]  # as a key has them
    player: str
    watches_as: WatchesAs


class Knowledge:
    """In a game of pairs it takes both words to know the pair, and in Imposter only one."""

    def __init__(
        self, collection: WordCollection, seats: Sequence[Seat], *, imposter: bool
    ) -> None:
        self._imposter = imposter
        self._by_word: dict[str, list[_Known]] = defaultdict(list)
        for seat in seats:
            people = set(collection.guests.who_may_be(seat))
            is_the_reader = collection.is_the_reader(seat)
            for offer in collection.records if people else ():
                if offer.author in people:
                    self._add(_Known(words_in(offer.key), seat.id, "author"))
                elif people & offer.readers or (is_the_reader and not offer.removal):
                    self._add(_Known(words_in(offer.key), seat.id, "reader"))

    def __bool__(self) -> bool:
        return bool(self._by_word)

    def watchers_of(self, key: Key) -> Watchers:
        """For a group of words, everyone who knows any two that a deal could take."""
        words, watchers = words_in(key), Watchers()
        for known in (each for word in words for each in self._by_word.get(word, ())):
            knows_it = self._imposter or all(word in words for word in known.words)
            if knows_it and watchers.get(known.player) != "author":
                watchers[known.player] = known.watches_as
        return watchers

    def _add(self, known: _Known) -> None:
        if self._imposter or len(known.words) > 1:
            for word in known.words:
                self._by_word[word].append(known)


def key_as_typed(each: Playable) -> Key:
    """The key of a pair of pictures holds the pictures, where a guest types their names."""
    words = each.entry.words
    return key_of(Word(word.text) for word in words) if words[0].translates else each.key
