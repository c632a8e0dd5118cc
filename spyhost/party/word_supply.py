"""The words of the whole party: what there is to choose from, and what has been played."""

from collections.abc import Callable, Hashable, Sequence
from datetime import date
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.party.bots.known_pairs import KnownPairs, KnownThemes
from spyhost.party.collection.collection import WordCollection
from spyhost.wire.view import MeaningLength, OwnList, Theme, WordProblem
from spyhost.words import bank, pictures
from spyhost.words.guessing import plurals
from spyhost.words.picker import Key, PairPicker, Playable
from spyhost.words.themes import Themes, bundled_names
from spyhost.words.vocabulary.coverage import Coverage
from spyhost.words.vocabulary.paired_list import PairedList


class ThemeTraits(Struct, frozen=True):
    """Facts about all the themes in play. Facts about the pair would give its theme away."""

    language: str | None = None  # of the words, unless they may be pictures or a host's own
    grammar: str | None = None  # the language by which guesses and clues are judged
    has_pictures: bool = False
    offers_every_picture: bool = False  # to whoever guesses
    are_bundled: bool = False  # no word can be from a host's list, or from a guest
    meanings: MeaningLength | None = None  # if some of the words have one
    longest_meaning: int = 0  # in bytes of JSON


class WordSupply:
    def __init__(self, themes: Themes, rng: Random, today: Callable[[], date]) -> None:
        self.themes = themes
        self.picker = PairPicker(rng)
        self.coverage = Coverage(self.picker, rng)
        self.collection = WordCollection(self.picker)
        self.known = KnownPairs(themes, self.collection)  # to computer players
        self.today = today
        self._counts: dict[tuple[str, bool], tuple[tuple[int, int], tuple[Theme, ...]]] = {}
        # Tables that are dealt together mostly play the same themes.
        self._last_playable: tuple[Hashable, list[Playable]] = (None, [])

    def switched_on(self, settings: Settings) -> frozenset[str]:
        """The names of the themes that are switched on."""
        if settings.themes is None:
            return self.themes.in_season(settings.language, self.today())
        return settings.themes.intersection(self.themes.names(settings.language))

    def existing(self, settings: Settings) -> frozenset[str] | None:
        """The chosen themes that still exist in any language, or None if none can be played."""
        if not settings.themes or not self.switched_on(settings):
            return None
        return settings.themes & {*self.themes.own, *bundled_names()}

    def bank_themes(self, settings: Settings, aside: frozenset[str] | None) -> frozenset[str]:
        """Those that a table goes on with when its own words have run out.

        If none is switched on, they are those that a list has put `aside`, or else the usual ones.
        """
        own = self.themes.own
        earlier = self.switched_on(replace(settings, themes=aside)).difference(
            own, {pictures.THEME}
        )
        usual = self.switched_on(replace(settings, themes=None))
        return self.switched_on(settings).difference(own) or earlier or usual

    def plays_the_collection(self, settings: Settings) -> bool:
        return settings.guest_words and bool(self.collection.offers)

    def has_pictures(self, settings: Settings) -> bool:
        return not self.switched_on(settings).isdisjoint(self.themes.with_pictures)

    def meanings(self, settings: Settings) -> MeaningLength | None:
        if not (lists := self._with_meanings(settings)):
            return None
        return "long" if any(each.has_long_meanings for each in lists) else "short"

    def has_only_single_words(self, settings: Settings) -> bool:
        """Words with meanings count as single, although they can be paired."""
        return self.switched_on(settings) <= self.themes.of_single_words

    def traits(self, settings: Settings) -> ThemeTraits:
        chosen, language = self.switched_on(settings), settings.language
        has_own = self.plays_the_collection(settings) or not chosen.isdisjoint(self.themes.own)
        with_meanings = self._with_meanings(settings)
        return ThemeTraits(
            language=None if has_own or pictures.THEME in chosen else language,
            grammar=plurals.for_own_lists(language) if has_own else language,
            has_pictures=self.has_pictures(settings),
            offers_every_picture=pictures.THEME in chosen,
            are_bundled=not has_own,
            meanings=self.meanings(settings),
            longest_meaning=max((it.longest_meaning for it in with_meanings), default=0),
        )

    def problem(self, settings: Settings, *, for_computers: bool = False) -> WordProblem | None:
        problem = self.problem_with_themes(settings)
        if for_computers and not problem and not settings.own_first:  # which goes on to the bank
            return "unknown_words" if self.known_of(settings).are_none else None
        return None if problem == "no_themes" and self.plays_the_collection(settings) else problem

    def problem_with_themes(self, settings: Settings) -> WordProblem | None:
        chosen = self.switched_on(settings)
        if not chosen:
            return "no_themes"
        needs_pairs = settings.preset != "imposter"
        return "single_words" if needs_pairs and chosen <= self.themes.without_pairs else None

    def playable(self, settings: Settings, *, singles: bool) -> Sequence[Playable]:
        language, chosen = settings.language, self.switched_on(settings)
        choice = (self.themes.revision, language, chosen, singles)
        if self._last_playable[0] != choice:
            self._last_playable = (choice, self.themes.playable(language, chosen, singles=singles))
        if entries := self._last_playable[1]:
            return entries
        raise Refused("bad_setup")

    def known_of(self, settings: Settings) -> KnownThemes:
        """What computer players make of the themes that are switched on."""
        singles = settings.preset == "imposter"
        return self.known.of(settings.language, self.switched_on(settings), singles=singles)

    def first_keys(self, settings: Settings, most: int) -> frozenset[Key]:
        """The keys of at most `most` pairs that these settings play. It is quick for any list."""
        keys: set[Key] = set()
        singles = settings.preset == "imposter"
        chosen = self.switched_on(settings)
        if settings.own_first or not chosen:
            chosen |= self.bank_themes(settings, aside=None)
        for each in self.themes.entries(settings.language, chosen, singles=singles):
            if len(keys) == most:
                break
            keys.add(each.key)
        return frozenset(keys)

    def without_secrets(self, theme: str) -> Sequence[Playable]:
        """An own theme's entries, less the unplayed ones if it was kept from the collection."""
        entries, lists = self.themes.own.get(theme, ()), self.themes.lists
        if not any(theme in lists[name].themes for name in self.collection.lists if name in lists):
            return entries
        records = self.collection.records
        secret = {offer.key for offer in records if not self.collection.is_played(offer)}
        return [each for each in entries if each.key not in secret]

    def theme_of(self, entry: Playable, settings: Settings) -> str:
        themes = self.themes.of_language(settings.language, singles=len(entry.entry.words) == 1)
        chosen = self.switched_on(settings)
        return next(name for name in themes if name in chosen and entry in themes[name])

    def revised(self, settings: Settings, changes: dict[str, Any]) -> Settings:
        """`settings` with the changes, provided that their language and themes exist."""
        revised = replace(settings, **changes)
        if revised.language not in bank.languages():
            raise Refused("bad_message")
        if "surprise" in revised.twists and len(revised.twists) > 1:
            raise Refused("bad_message")
        if changes.get("themes") is not None and changes["themes"] != self.switched_on(revised):
            raise Refused("bad_message")
        if "language" in changes and "themes" not in changes and not self.switched_on(revised):
            return replace(revised, themes=None)
        return revised

    def counts(self, language: str, *, singles: bool = False) -> tuple[Theme, ...]:
        """Each theme with its number of pairs, and of fresh ones. `singles` is for Imposter."""
        revision, choice = (self.themes.revision, self.picker.revision), (language, singles)
        if choice not in self._counts or self._counts[choice][0] != revision:
            rows = tuple(
                Theme(
                    name,
                    own=name in self.themes.own,
                    pairs=len(theme),
                    fresh=self.picker.count_fresh(theme),
                    singles=name in self.themes.of_single_words,
                    meanings=name in self.themes.with_meanings,
                )
                for name, theme in self.themes.of_language(language, singles=singles).items()
            )
            self._counts[choice] = (revision, rows)
        return self._counts[choice][1]

    def lists(self) -> tuple[OwnList, ...]:
        themes = {name: self.themes.of_list(name) for name in self.themes.lists}
        return tuple(OwnList(name, names, self._size(names)) for name, names in themes.items())

    def _with_meanings(self, settings: Settings) -> list[PairedList]:
        lists = self.themes.with_meanings
        return [lists[name] for name in lists.keys() & (settings.themes or ())]

    def _size(self, themes: Sequence[str]) -> int:
        """The number of pairs in these themes, or of single words if they have no pair."""
        with_pairs = [name for name in themes if name not in self.themes.of_single_words]
        return sum(len(self.themes.own[name]) for name in with_pairs or themes)
