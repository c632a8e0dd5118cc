"""The words of the whole party: what there is to choose from, and what has been played."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from spyhost.game.refusal import Refused
from spyhost.party.settings import Settings
from spyhost.words import bank
from spyhost.words.deck import Card, Deck
from spyhost.words.library import Library


class Shelf:
    def __init__(self, library: Library, rng: Random, month: Callable[[], int]) -> None:
        self.library = library
        self.deck = Deck(rng)
        self._month = month
        self._counts: dict[str, tuple[tuple[int, int], list[dict[str, object]]]] = {}

    def kept(self, settings: Settings) -> frozenset[str]:
        if settings.themes is None:
            return self.library.in_season(settings.language, self._month())
        return settings.themes.intersection(self.library.themes(settings.language))

    def cards(self, settings: Settings) -> list[Card]:
        if cards := self.library.cards(settings.language, self.kept(settings)):
            return cards
        raise Refused("bad_setup")

    def revised(self, settings: Settings, changes: dict[str, Any]) -> Settings:
        """`settings` with the changes, provided that their language and themes exist."""
        revised = replace(settings, **changes)
        if revised.language not in bank.languages():
            raise Refused("bad_message")
        if "themes" in changes and changes["themes"] != self.kept(revised):
            raise Refused("bad_message")
        if "language" in changes and "themes" not in changes and not self.kept(revised):
            return replace(revised, themes=None)
        return revised

    def counts(self, language: str) -> list[dict[str, object]]:
        """Each theme with its number of pairs, and of fresh ones."""
        revision = (self.library.revision, self.deck.revision)
        if language not in self._counts or self._counts[language][0] != revision:
            rows: list[dict[str, object]] = [
                {
                    "name": name,
                    "own": name in self.library.own,
                    "pairs": len(theme),
                    "fresh": self.deck.count_fresh(theme),
                }
                for name, theme in self.library.themes(language).items()
            ]
            self._counts[language] = (revision, rows)
        return self._counts[language][1]
