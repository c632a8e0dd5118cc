"""The themes that a table can choose from: the bundled bank, and the host's own lists."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from spyhost.game.refusal import Refused
from spyhost.words import bank
from spyhost.words.entry import Entry
from spyhost.words.picker import Playable, key_of

MAX_THEME_NAME = 30
MAX_THEMES_IN_A_LIST = 24  # a list with more becomes one theme
MAX_OWN_THEMES = 64
MAX_OWN_PAIRS = 100_000
SEASONS = {"halloween": 10}  # the only month in which a theme starts switched on

Theme = tuple[Playable, ...]


@dataclass(frozen=True, slots=True)
class OwnList:
    name: str
    themes: Mapping[str, Theme]

    @classmethod
    def of(cls, name: str, entries: Sequence[Entry]) -> "OwnList":
        grouped: dict[str, list[Entry]] = {}
        for entry in entries:
            grouped.setdefault((entry.theme or name)[:MAX_THEME_NAME], []).append(entry)
        if len(grouped) > MAX_THEMES_IN_A_LIST:
            grouped = {name[:MAX_THEME_NAME]: list(entries)}
        return cls(name, {theme: _playable(group) for theme, group in grouped.items()})


class Themes:
    def __init__(self) -> None:
        self.own: dict[str, Theme] = {}
        self.revision = 0
        self._themes_of_list: dict[str, list[str]] = {}

    def of_language(self, language: str) -> Mapping[str, Theme]:
        return {**self.own, **bundled(language)}

    def in_season(self, language: str, month: int) -> frozenset[str]:
        return frozenset(name for name in bundled(language) if SEASONS.get(name, month) == month)

    def playable(self, language: str, kept: Collection[str]) -> list[Playable]:
        themes = (theme for name, theme in self.of_language(language).items() if name in kept)
        return list({each.key: each for theme in themes for each in theme}.values())

    def add(self, own_list: OwnList) -> list[str]:
        """Keep a list beside the others, and return the names that its themes got."""
        names = []
        for wanted, theme in own_list.themes.items():
            name, copy = wanted, 1
            while name in self.own or name in bank.theme_names():
                copy += 1
                name = f"{wanted} ({copy})"
            self.own[name] = theme
            names.append(name)
        self._themes_of_list[own_list.name] = names
        self.revision += 1
        return names

    def replace(self, own_list: OwnList) -> list[str]:
        """As `add`, within the limits, and in place of the last list of that name."""
        outdated = self._themes_of_list.get(own_list.name, [])
        kept = {name: theme for name, theme in self.own.items() if name not in outdated}
        themes = [*kept.values(), *own_list.themes.values()]
        if len(themes) > MAX_OWN_THEMES or sum(map(len, themes)) > MAX_OWN_PAIRS:
            raise Refused("too_many_lists")
        self.own = kept
        return self.add(own_list)


@cache
def bundled(language: str) -> Mapping[str, Theme]:
    return {name: _playable(entries) for name, entries in bank.themes(language).items()}


def _playable(entries: Iterable[Entry]) -> Theme:
    return tuple(Playable(key_of(entry.words), entry) for entry in entries)
