"""The words of the whole party: what there is to choose from, and what has been played."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from spyhost.game.refusal import Refused
from spyhost.party.settings import Settings
from spyhost.wire.view import OwnList, Theme
from spyhost.words import bank
from spyhost.words.picker import PairPicker, Playable
from spyhost.words.themes import Themes


class WordSupply:
    def __init__(self, themes: Themes, rng: Random, month: Callable[[], int]) -> None:
        self.themes = themes
        self.picker = PairPicker(rng)
        self._month = month
        self._counts: dict[str, tuple[tuple[int, int], tuple[Theme, ...]]] = {}

    def kept(self, settings: Settings) -> frozenset[str]:
        if settings.themes is None:
            return self.themes.in_season(settings.language, self._month())
        return settings.themes.intersection(self.themes.of_language(settings.language))

    def existing(self, settings: Settings) -> frozenset[str] | None:
        """The themes of `settings` that any language still has, or None if it would play none."""
        if not settings.themes or not self.kept(settings):
            return None
        return settings.themes & {*self.themes.own, *bank.theme_names()}

    def playable(self, settings: Settings) -> list[Playable]:
        if entries := self.themes.playable(settings.language, self.kept(settings)):
            return entries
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

    def counts(self, language: str) -> tuple[Theme, ...]:
        """Each theme with its number of pairs, and of fresh ones."""
        revision = (self.themes.revision, self.picker.revision)
        if language not in self._counts or self._counts[language][0] != revision:
            rows = tuple(
                Theme(name, name in self.themes.own, len(theme), self.picker.count_fresh(theme))
                for name, theme in self.themes.of_language(language).items()
            )
            self._counts[language] = (revision, rows)
        return self._counts[language][1]

    def lists(self) -> tuple[OwnList, ...]:
        own = self.themes.own
        return tuple(
            OwnList(name, themes, sum(len(own[theme]) for theme in themes))
            for name, themes in self.themes.lists.items()
        )
