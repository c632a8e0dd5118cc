"""The first table's settings: which came back, which the host chose tonight, and which to keep."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict, replace

from spyhost.game.refusal import Refused
from spyhost.game.settings import Settings
from spyhost.party.table.table import Table
from spyhost.party.word_supply import WordSupply
from spyhost.words.seasons import SEASONAL


class KeptSettings:
    def __init__(self, words: WordSupply, at_start: Settings, from_flags: frozenset[str]) -> None:
        self._words = words
        self._at_start = at_start
        self._from_flags = from_flags
        self._started_on = words.today()
        self._applied: dict[str, Any] = {}
        # Those that a flag overrode, or that came after the first deal, wait for another evening.
        self._unused: dict[str, Any] = {}
        self._unused_seasons_off: frozenset[str] = frozenset()
        self._chosen_before_a_restart: set[str] = set()

    @property
    def came_back(self) -> bool:
        return self._before_tonight != self._at_start

    @property
    def _before_tonight(self) -> Settings:
        return replace(self._at_start, **self._applied)

    def bring_back(
        self,
        first: Table,
        settings: Mapping[str, Any],
        seasons_off: frozenset[str],
        *,
        is_late: bool,
        wins: bool,
    ) -> None:
        """The first memory that has settings decides, unless a later one `wins`."""
        if (self._applied or self._unused) and not wins:
            return
        tonight = self.chosen_tonight(first)
        # The language first, since it decides which themes there are.
        for name in sorted(settings, key=lambda name: name != "language"):
            if name in self._from_flags or (is_late and not wins):
                self._unused[name] = settings[name]
            elif wins or name not in tonight:
                self._apply(first, name, settings[name], seasons_off)
        self._unused_seasons_off = seasons_off

    def count_as_tonights(self, names: Iterable[str]) -> None:
        self._chosen_before_a_restart.update(names)

    def of_this_evening(self, first: Table) -> dict[str, Any]:
        """Chosen at this server, or at an earlier one whose evening goes on."""
        names = {*self.chosen_tonight(first), *self._chosen_before_a_restart}
        return {name: it for name, it in asdict(first.play.settings).items() if name in names}

    def forget(self, first: Table) -> None:
        tonight = self.of_this_evening(first)
        themes = first.play.settings.themes or frozenset()
        lists = self._words.themes.lists.values()
        if any(each.origin == "tonight" and themes & each.themes.keys() for each in lists):
            tonight["themes"] = themes  # a list that replaced an earlier one has its themes' names
        settings = replace(self._at_start, **tonight)
        if self._words.problem(settings) == "single_words":  # tonight's list needs Imposter
            settings = replace(settings, preset=first.play.settings.preset)
        first.use_settings(replace(settings, seats=max(settings.seats, len(first.seating.placed))))
        self._applied, self._unused = {}, {}

    def to_keep(self, first: Table) -> tuple[dict[str, Any], frozenset[str]]:
        """What a host has chosen, never a default or a flag, and the seasons switched off."""
        now = first.play.settings
        chosen = {name: getattr(now, name) for name in self._applied} | self.chosen_tonight(first)
        seasons_off = self._unused_seasons_off if "themes" in self._unused else frozenset()
        if "themes" in chosen:
            chosen["themes"], seasons_off = self._without_seasons(now)
        settings = self._unused | chosen
        return {name: value for name, value in settings.items() if value is not None}, seasons_off

    def chosen_tonight(self, first: Table) -> dict[str, Any]:
        before = self._before_tonight
        now = asdict(first.play.settings)
        return {name: value for name, value in now.items() if value != getattr(before, name)}

    def _apply(self, first: Table, name: str, value: Any, seasons_off: frozenset[str]) -> None:
        """One at a time, so that a language or a theme that has gone costs only itself."""
        now = first.play.settings
        if name == "themes":
            value = self._with_seasons(replace(now, themes=value), seasons_off)
            if not value:
                return
        with suppress(Refused):
            first.use_settings(self._words.revised(now, {name: value}))
            self._applied[name] = value

    # Seasonal themes follow the date beside the everyday bundled ones, and never beside only own
    # lists or pictures.

    def _seasons(self, settings: Settings, usual: frozenset[str]) -> frozenset[str]:
        is_beside_everyday_themes = not (usual - SEASONAL).isdisjoint(settings.themes or ())
        return usual & SEASONAL if is_beside_everyday_themes else frozenset()

    def _with_seasons(self, settings: Settings, seasons_off: frozenset[str]) -> frozenset[str]:
        usual = self._words.switched_on(replace(settings, themes=None))
        return self._words.switched_on(settings) | (self._seasons(settings, usual) - seasons_off)

    def _without_seasons(self, settings: Settings) -> tuple[frozenset[str] | None, frozenset[str]]:
        if settings.themes is None:
            return None, frozenset()
        # A season may begin or end while the party runs, which is no choice of the host's.
        at_start, now = (
            self._seasons(settings, self._words.themes.in_season(settings.language, day))
            for day in (self._started_on, self._words.today())
        )
        return settings.themes - at_start - now, (at_start & now) - settings.themes
