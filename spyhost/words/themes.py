"""The themes that a table can choose from: the bundled bank, and the host's own lists."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from functools import cache

from msgspec import Struct

from spyhost.game.refusal import Refused
from spyhost.words import bank, pictures, practice
from spyhost.words.entry import Entry
from spyhost.words.picker import Playable, key_of
from spyhost.words.seasons import SEASONAL, is_in_season

MAX_THEME_NAME = 30
MAX_THEMES_IN_A_LIST = 24  # a list with more becomes one theme
MAX_OWN_THEMES = 64
MAX_OWN_PAIRS = 100_000
MAX_OWN_TEXTS = 6 * MAX_OWN_PAIRS  # room for every pair to have three clues and another spelling
# Release 1.0 leaves these names free for a host's list, so such a list keeps its name.
GIVE_WAY_TO_A_LIST = SEASONAL - {"halloween"}

Theme = tuple[Playable, ...]


class OwnList(Struct, frozen=True):
    name: str
    themes: Mapping[str, Theme]
    texts: int  # its words, spellings and clues, which is what takes memory
    has_pictures: bool = False

    @classmethod
    def of(cls, name: str, entries: Sequence[Entry], default_theme: str = "") -> "OwnList":
        default_theme = (default_theme or name)[:MAX_THEME_NAME]
        grouped: dict[str, list[Entry]] = {}
        for entry in entries:
            grouped.setdefault((entry.theme or default_theme)[:MAX_THEME_NAME], []).append(entry)
        if len(grouped) > MAX_THEMES_IN_A_LIST:
            grouped = {default_theme: list(entries)}
        themes = {theme: _playable(group) for theme, group in grouped.items()}
        has_pictures = any(pictures.emoji_in(word.text) for each in entries for word in each.words)
        return cls(name, themes, sum(map(_texts_in, entries)), has_pictures)


class Themes:
    def __init__(self) -> None:
        self.own: dict[str, Theme] = {}
        self.lists: dict[str, tuple[str, ...]] = {}  # each own list's name, and its themes'
        self.revision = 0
        self.with_pictures = {pictures.THEME}
        self._texts: dict[str, int] = {}

    @property
    def of_single_words(self) -> set[str]:
        """A list is all pairs and groups, or all single words."""
        return {name for name, theme in self.own.items() if len(theme[0].entry.words) == 1}

    def load(self, language: str) -> None:
        """Read a language's bank ahead of need, so that it is not done under the party's lock."""
        if language in bank.languages():
            bundled(language)

    def of_language(self, language: str) -> Mapping[str, Theme]:
        """Own themes come first, and win over a bundled one of the same name."""
        return {**self.own, **bundled(language), **self.own}

    def names(self, language: str) -> set[str]:
        """As `of_language`, without reading the bank."""
        return {*self.own, *_bundled_in(language)}

    def of_list(self, name: str) -> tuple[str, ...]:
        if name not in self.lists:
            raise Refused("bad_target")
        return self.lists[name]

    def in_season(self, language: str, today: date) -> frozenset[str]:
        usual = _bundled_in(language) - {practice.THEME, pictures.THEME, *self.own}
        return frozenset(name for name in usual if is_in_season(name, today))

    def playable(self, language: str, kept: Collection[str]) -> list[Playable]:
        themes = (theme for name, theme in self.of_language(language).items() if name in kept)
        return list({each.key: each for theme in themes for each in theme}.values())

    def add(self, own_list: OwnList) -> str:
        """Keep a list beside the others, and return the name that it got."""
        theme_names = []
        for wanted, theme in own_list.themes.items():
            theme_names.append(_unused(wanted, {*self.own, *bundled_names() - GIVE_WAY_TO_A_LIST}))
            self.own[theme_names[-1]] = theme
        name = _unused(own_list.name, self.lists)
        self.lists[name], self._texts[name] = tuple(theme_names), own_list.texts
        if own_list.has_pictures:
            self.with_pictures.update(theme_names)
        self.revision += 1
        return name

    def add_within_limits(self, own_list: OwnList, *, in_place_of: str | None = None) -> str:
        kept = [name for name in self.lists if name != in_place_of]
        themes = [self.own[theme] for name in kept for theme in self.lists[name]]
        themes += own_list.themes.values()
        if (
            len(themes) > MAX_OWN_THEMES
            or sum(map(len, themes)) > MAX_OWN_PAIRS
            or sum(self._texts[name] for name in kept) + own_list.texts > MAX_OWN_TEXTS
        ):
            raise Refused("too_many_lists")
        if in_place_of in self.lists:
            self.delete(in_place_of)
        return self.add(own_list)

    def delete(self, name: str) -> None:
        for theme in self.of_list(name):
            del self.own[theme]
            self.with_pictures.discard(theme)
        del self.lists[name], self._texts[name]
        self.revision += 1


@cache
def bundled(language: str) -> Mapping[str, Theme]:
    themes = {**bank.themes(language), pictures.THEME: pictures.entries(language)}
    return {name: _playable(entries) for name, entries in themes.items() if entries}


@cache
def _bundled_in(language: str) -> frozenset[str]:
    return bank.names_in(language) | ({pictures.THEME} if pictures.are_named(language) else set())


def bundled_names() -> frozenset[str]:
    return bank.theme_names() | {pictures.THEME}


def _playable(entries: Iterable[Entry]) -> Theme:
    return tuple(Playable(key_of(entry.words), entry) for entry in entries)


def _texts_in(entry: Entry) -> int:
    return len(entry.shared_clues) + sum(1 + len(word.also) for word in entry.words)


def _unused(wanted: str, taken: Collection[str]) -> str:
    name, copy = wanted, 1
    while name in taken:
        copy += 1
        name = f"{wanted} ({copy})"
    return name
