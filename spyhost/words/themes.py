"""The themes that a table can choose from: the bundled bank, and the host's own lists."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from functools import cache
from itertools import compress, islice
from pathlib import PurePosixPath
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from spyhost.game.refusal import Refused
from spyhost.words import bank, pictures
from spyhost.words.entry import Entry
from spyhost.words.guessing.phrasing import without_note
from spyhost.words.picker import Playable, key_of
from spyhost.words.seasons import is_in_season
from spyhost.words.vocabulary.paired_list import PairedList

MAX_THEME_NAME = 30
MAX_THEMES_IN_A_LIST = 24  # a list with more becomes one theme
MAX_OWN_THEMES = 64
MAX_OWN_PAIRS = 100_000
MAX_OWN_TEXTS = 6 * MAX_OWN_PAIRS  # room for every pair to have three clues and another spelling

_COPY_NUMBERS = re.compile(r"(?: \(\d+\))+$")

Theme = tuple[Playable, ...]
Origin = Literal["tonight", "earlier_evening", "command_line"]


class OwnList(Struct, frozen=True):
    """A list that the host has added, divided into its themes."""

    name: str
    themes: Mapping[str, Theme]
    texts: int  # the number of its words, spellings and clues, which measures its memory
    has_pictures: bool = False
    origin: Origin = "tonight"
    word_by_word: tuple[Theme, ...] = ()  # its themes as Imposter plays them, if that differs
    paired: PairedList | None = None  # if its words have meanings

    @classmethod
    def of(
        cls,
        name: str,
        entries: Sequence[Entry],
        default_theme: str = "",
        origin: Origin = "tonight",
    ) -> "OwnList":
        """Entries without a theme go in `default_theme`, or else in one named after the list."""
        default_theme = (default_theme or name)[:MAX_THEME_NAME]
        grouped: dict[str, list[Entry]] = {}
        for entry in entries:
            grouped.setdefault((entry.theme or default_theme)[:MAX_THEME_NAME], []).append(entry)
        if len(grouped) > MAX_THEMES_IN_A_LIST:
            grouped = {default_theme: list(entries)}
        return cls.of_themes(name, grouped, origin)

    @classmethod
    def of_themes(
        cls, name: str, grouped: Mapping[str, Sequence[Entry]], origin: Origin
    ) -> "OwnList":
        entries = [entry for group in grouped.values() for entry in group]
        paired = PairedList.of(name, grouped)
        playable = paired.singles if paired else map(_playable, grouped.values())
        themes = dict(zip(grouped, playable, strict=True))
        has_pictures = any(pictures.emoji_in(word.text) for each in entries for word in each.words)
        has_categories = any(entry.is_category for entry in entries)
        word_by_word = tuple(map(_word_by_word, themes.values())) if has_categories else ()
        spellings = sum(1 + len(word.also) for entry in entries for word in entry.words)
        texts = spellings + sum(len(entry.shared_clues) for entry in entries)
        return cls(name, themes, texts, has_pictures, origin, word_by_word, paired)

    @property
    def entries(self) -> list[Entry]:
        return [each.entry for theme in self.themes.values() for each in theme]

    def with_entries(self, entries: Iterable[Entry]) -> "OwnList":
        """Each takes the place of one of `self.entries`."""
        rest = iter(entries)
        grouped = {name: list(islice(rest, len(theme))) for name, theme in self.themes.items()}
        return self.of_themes(self.name, grouped, self.origin)

    def is_the_same_as(self, other: "OwnList") -> bool:
        """Whether it has the same name and the same rows. Copy numbers and pairing aside."""
        has_same_name = without_copy_number(self.name) == without_copy_number(other.name)
        return has_same_name and self._rows() == other._rows()

    def _rows(self) -> list[list[Entry]]:
        return [[replace(it.entry, partner="") for it in theme] for theme in self.themes.values()]


class Themes:
    """A list or a theme whose name is taken gets a copy number, as in `food (2)`."""

    def __init__(self) -> None:
        self.own: dict[str, Theme] = {}
        self.lists: dict[str, OwnList] = {}  # under the names that they and their themes got
        self.revision = 0
        self.with_pictures = {pictures.THEME}
        self.of_single_words: set[str] = set()  # the themes whose rows have one word each
        self.with_meanings: dict[str, PairedList] = {}  # by theme
        self.without_pairs: set[str] = set()  # those of single words, unless they are paired

    def load(self, language: str) -> None:
        """Read a language's bank ahead of need, so that it is not done under the party's lock."""
        if language in bank.languages():
            bundled(language)

    def of_language(self, language: str, *, singles: bool = False) -> Mapping[str, Theme]:
        """Own themes come first. With `singles`, each word of a category is an entry of its own."""
        own = dict(self.own)
        for each in self.lists.values():
            as_pairs = each.paired.pairs if each.paired else ()
            own.update(zip(each.themes, each.word_by_word if singles else as_pairs, strict=False))
        return {**own, **bundled(language)}

    def names(self, language: str) -> set[str]:
        """The keys of `of_language`, found without reading the bank."""
        return {*self.own, *_bundled_in(language)}

    def of_list(self, name: str) -> tuple[str, ...]:
        if name not in self.lists:
            raise Refused("bad_target")
        return tuple(self.lists[name].themes)

    def in_season(self, language: str, today: date) -> frozenset[str]:
        """The themes that are played until the host chooses others."""
        usual = _bundled_in(language) - {pictures.THEME}
        return frozenset(name for name in usual if is_in_season(name, today))

    def entries(
        self, language: str, chosen: Collection[str], *, singles: bool
    ) -> Iterator[Playable]:
        """A pair that is in two themes comes twice."""
        for name, theme in self.of_language(language, singles=singles).items():
            if name in chosen and (singles or name not in self.without_pairs):
                yield from (each for each in theme if singles or len(each.entry.words) > 1)

    def playable(
        self, language: str, chosen: Collection[str], *, singles: bool = False
    ) -> list[Playable]:
        """Like `entries`, but each pair comes once."""
        entries = self.entries(language, chosen, singles=singles)
        return list({each.key: each for each in entries}.values())

    def count_as_tonights(self, name: str) -> None:
        self.lists[name] = replace(self.lists[name], origin="tonight")

    def add(self, own_list: OwnList) -> str:
        """Keep a list beside the others, and return the name that it got."""
        themes = {}
        for wanted, theme in own_list.themes.items():
            unused = _unused(wanted, {*self.own, *bundled_names()})
            self.own[unused] = themes[unused] = theme
            if all(len(each.entry.words) == 1 for each in theme):
                self.of_single_words.add(unused)
            elif own_list.word_by_word:
                # A word that is alone in its category can be played only in Imposter.
                self.own[unused] = tuple(each for each in theme if len(each.entry.words) > 1)
        name = _unused(own_list.name, self.lists)
        self.lists[name] = replace(own_list, name=name, themes=themes)
        if own_list.has_pictures:
            self.with_pictures.update(themes)
        self._note_pairs(self.lists[name])
        return name

    def pair_anew(self, own_list: OwnList) -> None:
        """It differs from the list of that name only in its words' partners."""
        self.lists[own_list.name] = own_list
        self._note_pairs(own_list)

    def add_within_limits(self, own_list: OwnList, *, in_place_of: str | None = None) -> str:
        others = [each for name, each in self.lists.items() if name != in_place_of]
        if not fit_in_a_party([*others, own_list]):
            raise Refused("too_many_lists")
        if in_place_of in self.lists:
            self.delete(in_place_of)
        return self.add(own_list)

    def delete(self, name: str) -> None:
        for theme in self.of_list(name):
            del self.own[theme]
            self.with_pictures.discard(theme)
            self.of_single_words.discard(theme)
            self.with_meanings.pop(theme, None)
            self.without_pairs.discard(theme)
        del self.lists[name]
        self.revision += 1

    def _note_pairs(self, own_list: OwnList) -> None:
        self.without_pairs |= self.of_single_words.intersection(own_list.themes)
        if paired := own_list.paired:
            self.with_meanings.update(dict.fromkeys(own_list.themes, paired))
            self.without_pairs -= set(compress(own_list.themes, paired.pairs))
        self.revision += 1


def fit_in_a_party(lists: Sequence[OwnList], times: int = 1) -> bool:
    """Whether the lists are within a party's limits, multiplied by `times`."""
    themes = [theme for each in lists for theme in each.themes.values()]
    return (
        len(themes) <= times * MAX_OWN_THEMES
        and sum(map(len, themes)) <= times * MAX_OWN_PAIRS
        and sum(each.texts for each in lists) <= times * MAX_OWN_TEXTS
    )


def without_copy_number(name: str) -> str:
    return _COPY_NUMBERS.sub("", name)


def is_named_after(list_name: str, theme_name: str) -> bool:
    """Whether a theme only has the name of its list's file, with or without the extension."""
    file_name = without_copy_number(list_name)
    names = (name[:MAX_THEME_NAME] for name in (file_name, PurePosixPath(file_name).stem))
    return without_copy_number(theme_name) in map(without_copy_number, names)


@cache
def bundled(language: str) -> Mapping[str, Theme]:
    themes = {**bank.themes(language), pictures.THEME: pictures.entries(language)}
    return {
        name: tuple(map(_bank_playable, entries)) for name, entries in themes.items() if entries
    }


@cache
def _bundled_in(language: str) -> frozenset[str]:
    names = frozenset(bank.theme_files(language))
    return names | {pictures.THEME} if pictures.are_named(language) else names


def bundled_names() -> frozenset[str]:
    return bank.theme_names() | {pictures.THEME}


def _playable(entries: Iterable[Entry]) -> Theme:
    return tuple(Playable(key_of(entry.words), entry) for entry in entries)


def _bank_playable(entry: Entry) -> Playable:
    """A pair stays played when one of its words gains a note, as in `Queen (band)`."""
    words = (replace(word, text=without_note(word.text)) for word in entry.words)
    return Playable(key_of(words), entry)


def _word_by_word(theme: Theme) -> Theme:
    entries: list[Playable] = []
    for each in theme:
        if each.entry.is_category:
            single = replace(each.entry, is_category=False)
            entries += _playable(replace(single, words=(word,)) for word in each.entry.words)
        else:
            entries.append(each)
    return tuple(entries)


def _unused(wanted: str, taken: Collection[str]) -> str:
    name, copy = wanted, 1
    while name in taken:
        copy += 1
        name = f"{wanted} ({copy})"
    return name
