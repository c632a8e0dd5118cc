"""Choosing a deal's words from the collection, the host's lists and the bank, and who watches.

The bank is always left to fall back on. Whether a table can be dealt therefore never depends on
what the guests wrote, and the lobby gives none of it away.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from spyhost.game.settings import Settings
from spyhost.party.collection.collection import Offer
from spyhost.party.collection.knowledge import Knowledge, Watchers, key_as_typed
from spyhost.party.people.records import Seat
from spyhost.party.word_supply import WordSupply
from spyhost.words.picker import Draw, Playable

SHARE_BESIDE_THE_THEMES = 0.5  # Drawn evenly, a dozen pairs would be lost in the bank.


class Choice(NamedTuple):
    draw: Draw
    watchers: Watchers
    offers: tuple[Offer, ...]  # those of the pair, whose authors are credited
    settings: Settings | None  # whose themes it is from; None if it is from the collection


class Drawing:
    """One deal. `holder` is what the picker knows the table by."""

    def __init__(
        self, words: WordSupply, holder: Hashable, seats: Sequence[Seat], settings: Settings
    ) -> None:
        self._words, self._holder, self._settings = words, holder, settings
        self._players = len(seats)
        self._imposter = settings.preset == "imposter"
        self._has_computers = any(seat.is_computer for seat in seats)
        self._knowledge = Knowledge(words.collection, seats, imposter=self._imposter)
        self._offered = {offer.key for offer in words.collection.offers}

    def choose(self, level: int | None, themes_aside: frozenset[str] | None, rng: Random) -> Choice:
        """Nothing has changed if it is refused."""
        settings, entries = self._themes_to_play(themes_aside)
        offers = self._offers_to_play()
        if offers and (self._offers_come_first(entries) or rng.random() < SHARE_BESIDE_THE_THEMES):
            settings, entries = None, [self._next_in_turn(offers, rng).playable]
        draw = self._draw(entries, level, rng)
        is_whole = draw.key == draw.source.key
        key = key_as_typed(draw.source) if is_whole else draw.key
        credited = tuple(offer for offer in self._words.collection.offers if offer.key == key)
        return Choice(draw, self._knowledge.watchers_of(key), credited, settings)

    def _draw(self, entries: Sequence[Playable], level: int | None, rng: Random) -> Draw:
        """Words with meanings have an order of their own, and their share of the deals."""
        words, holder = self._words, self._holder
        if words.meanings(self._settings):
            taught = [each for each in entries if each.meanings]
            entries = [each for each in entries if not each.meanings]
            if taught and self._is_their_turn(taught, entries, rng):
                return words.picker.take(holder, words.coverage.choose(holder, taught, level))
        return words.picker.draw(holder, entries, level)

    def _is_their_turn(
        self, taught: Sequence[Playable], others: Sequence[Playable], rng: Random
    ) -> bool:
        picker = self._words.picker
        if not (free := list(filter(picker.is_free(self._holder), others))):
            return True
        fresh = [sum(map(picker.is_fresh(), each)) for each in (taught, free)]
        return rng.choices([True, False], fresh if any(fresh) else [len(taught), len(free)])[0]

    # The collection

    def _offers_to_play(self) -> list[Offer]:
        if not self._settings.guest_words or self._has_computers:
            return []
        is_free = self._words.picker.is_free()
        return [
            offer
            for offer in self._words.collection.fresh
            if (self._imposter or len(offer.words) > 1)
            and is_free(offer.playable)
            and self._can_spare(self._knowledge.watchers_of(offer.key))
        ]

    def _offers_come_first(self, entries: Sequence[Playable]) -> bool:
        settings, is_fresh = self._settings, self._words.picker.is_fresh()
        has_no_theme = not self._words.switched_on(settings)
        return settings.own_first or has_no_theme or not any(map(is_fresh, entries))

    def _next_in_turn(self, offers: Sequence[Offer], rng: Random) -> Offer:
        """Authors take turns, so that whoever wrote the most does not watch game after game."""
        collection = self._words.collection
        turns = Counter(each.author for each in collection.offers if collection.is_played(each))
        by_author = defaultdict(list)
        for offer in offers:
            by_author[offer.author].append(offer)
        fewest = min(turns[author] for author in by_author)
        return rng.choice(rng.choice([by_author[it] for it in by_author if turns[it] == fewest]))

    # The themes

    def _themes_to_play(
        self, themes_aside: frozenset[str] | None
    ) -> tuple[Settings | None, Sequence[Playable]]:
        words, settings = self._words, self._settings
        chosen = words.switched_on(settings)
        if settings.own_first:
            own = replace(settings, themes=chosen.intersection(words.themes.own))
            is_fresh = words.picker.is_fresh()
            if fresh := list(filter(is_fresh, self._entries(own))):
                return own, fresh
        elif entries := self._entries(settings):
            return settings, entries
        bank = replace(settings, themes=words.bank_themes(settings, themes_aside))
        return bank, self._entries(bank)

    def _entries(self, settings: Settings) -> Sequence[Playable]:
        if self._words.problem_with_themes(settings):
            return ()
        entries: Sequence[Playable]
        if self._has_computers:
            entries = self._words.known_of(settings).entries
        else:
            entries = self._words.playable(settings, singles=self._imposter)
        return list(filter(self._may_be_dealt, entries)) if self._knowledge else entries

    def _may_be_dealt(self, each: Playable) -> bool:
        """Nobody watches for a theme's pair, unless it is in the collection too or is a group."""
        key = key_as_typed(each)
        if not (watchers := self._knowledge.watchers_of(key)):
            return True
        is_worth_it = key in self._offered or len(each.entry.words) > 2
        return is_worth_it and not self._has_computers and self._can_spare(watchers)

    def _can_spare(self, watchers: Watchers) -> bool:
        return not self._settings.setup(self._players - len(watchers)).problem
