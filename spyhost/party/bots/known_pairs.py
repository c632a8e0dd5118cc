"""Which pairs can be dealt at a table with computer players: those whose words they all know."""

from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import NamedTuple

from spyhost.party.collection.collection import WordCollection
from spyhost.words import meaning
from spyhost.words.picker import Playable
from spyhost.words.themes import Theme, Themes, bundled


class Sorted(NamedTuple):
    """One theme."""

    known: Theme
    left_out: int


class ThemeKey(NamedTuple):
    """All that the sorting of a host's own theme depends on."""

    language: str
    singles: bool
    name: str
    revision: int  # of the lists


class Unsorted(NamedTuple):
    """A host's own theme. Sorting it needs the vectors, and is too slow for the party's lock."""

    key: ThemeKey
    theme: Theme

    def sort(self) -> Sorted:
        return _sort(self.theme, meaning.load(self.key.language).knows, singles=self.key.singles)


class KnownThemes(NamedTuple):
    """The themes that one table plays."""

    sorted: list[Sorted]
    unsorted: list[Unsorted]

    @property
    def entries(self) -> list[Playable]:
        """Each pair comes once."""
        return list({each.key: each for theme in self.sorted for each in theme.known}.values())

    @property
    def left_out(self) -> int:
        return sum(theme.left_out for theme in self.sorted)

    @property
    def are_none(self) -> bool:
        return not (self.unsorted or any(theme.known for theme in self.sorted))


class KnownPairs:
    def __init__(self, themes: Themes, collection: WordCollection) -> None:
        self._themes, self._collection = themes, collection
        self._own: dict[ThemeKey, Sorted] = {}

    def of(self, language: str, chosen: Collection[str], *, singles: bool) -> KnownThemes:
        themes = list(self._each(language, chosen, singles))
        unsorted = [each for each in themes if isinstance(each, Unsorted)]
        return KnownThemes([each for each in themes if isinstance(each, Sorted)], unsorted)

    def note_sorted(self, theme: Unsorted, result: Sorted) -> None:
        """Whatever is from before the lists last changed is forgotten."""
        own, revision = {**self._own, theme.key: result}, self._themes.revision
        self._own = {key: each for key, each in own.items() if key.revision == revision}

    def _each(
        self, language: str, chosen: Collection[str], singles: bool
    ) -> Iterator[Sorted | Unsorted]:
        themes = self._themes
        kept = (themes.lists[name] for name in self._collection.lists if name in themes.lists)
        from_guests = {name for each in kept for name in each.themes}
        for name, theme in themes.of_language(language, singles=singles).items():
            if name not in chosen or (name in themes.without_pairs and not singles):
                continue
            if name in from_guests:  # A count of the known ones would tell of what they wrote.
                yield Sorted((), len(theme))
            elif name in themes.own:
                key = ThemeKey(language, singles, name, themes.revision)
                yield self._own.get(key, Unsorted(key, theme))
            else:
                yield of_the_bank(language)[name]


@cache
def of_the_bank(language: str) -> dict[str, Sorted]:
    """It reads only which words have clues, so that a deal need not wait for the vectors."""
    knows = meaning.words_with_clues(language).__contains__
    return {name: _sort(theme, knows, singles=False) for name, theme in bundled(language).items()}


def _sort(theme: Theme, knows: Callable[[str], bool], *, singles: bool) -> Sorted:
    playable = [each for each in theme if singles or len(each.entry.words) > 1]
    known = tuple(each for each in playable if all(knows(word.text) for word in each.entry.words))
    return Sorted(known, len(playable) - len(known))
