"""Which texts a classroom refuses. It is never told a game's words, so it cannot give one away."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from spyhost.game.refusal import Refused
from spyhost.party.typed_text import checked_filter_word
from spyhost.wire.classroom import MAX_FILTER_WORD_LENGTH, MAX_FILTER_WORDS, FilterWords
from spyhost.words.rude import harmless, judging, lists
from spyhost.words.rude.finding import Finder, Text
from spyhost.words.rude.harmless import Harmless
from spyhost.words.rude.letters import words_of, written
from spyhost.words.themes import Theme, Themes
from spyhost.words.vocabulary.language import language_of

Ruling = Literal["added", "allowed", "removed"]


class _OwnList(NamedTuple):
    themes: Mapping[str, Theme]
    passing: Harmless
    language: str | None

    @classmethod
    def of(cls, themes: Mapping[str, Theme]) -> "_OwnList":
        entries = [each.entry for theme in themes.values() for each in theme]
        language = language_of([entry.words[0].text for entry in entries])
        return cls(themes, harmless.of_entries(entries), language)


class Filter:
    def __init__(self) -> None:
        self.words = FilterWords()
        # A removed word stays here, so that an older copy of the memory does not bring it back.
        self._rulings: dict[str, Ruling] = {}
        self._added: Finder | None = None
        self._allowed: Harmless | None = None
        self._names: tuple[object, Harmless] = (None, frozenset())
        self._own_lists: dict[int, _OwnList] = {}

    def prepare(self, language: str, themes: Themes) -> None:
        """Reads and sorts what `stops` will need. It takes no lock."""
        lists.load()
        judging.of_the_bank(language)
        self._of_the_lists(themes)

    def stops(
        self,
        typed: str,
        language: str,
        phones_language: str | None,
        themes: Themes,
        pupils: Mapping[str, str],
        *,
        is_a_guess: bool = False,
    ) -> bool:
        if self._added is None or self._allowed is None:
            self._added = judging.finder_of(self.words.added)
            self._allowed = harmless.however_spelt(self.words.allowed)
        text = Text(typed)
        own_lists = self._of_the_lists(themes)
        others = (phones_language, *(each.language for each in own_lists))
        entries = (judging.of_the_bank(language), *(each.passing for each in own_lists))
        # Whatever could be dealt can be guessed, even if the teacher has added it.
        if is_a_guess and any(harmless.whole(text) in each for each in entries):
            return False
        passing = (self._allowed, self._of_the_names(pupils), *entries)
        return judging.holds_a_listed_word(
            text, language, others, passing
        ) or judging.holds_an_added_word(text, self._added, passing)

    # The teacher's own words

    def change(self, add: Iterable[str], allow: Iterable[str], remove: Iterable[str]) -> None:
        """A word is on one list at most, so adding an allowed word moves it."""
        rulings = dict(self._rulings)
        rulings.update((key, "removed") for key in map(_key, remove) if key in rulings)
        rulings.update((_checked(word), "allowed") for word in allow)
        rulings.update((_checked(word), "added") for word in add)
        words = _words_of(rulings)
        if max(len(words.added), len(words.allowed)) > MAX_FILTER_WORDS:
            raise Refused("filter_full")
        self._use(rulings)

    def bring_back(self, kept: FilterWords) -> None:
        """What the teacher has decided at this server stands."""
        rulings = dict(self._rulings)
        given: dict[Ruling, tuple[str, ...]] = {"added": kept.added, "allowed": kept.allowed}
        for ruling, words in given.items():
            room = MAX_FILTER_WORDS - list(rulings.values()).count(ruling)
            keys = (key for key in map(_key, words) if 0 < len(key) <= MAX_FILTER_WORD_LENGTH)
            new = [key for key in keys if key not in rulings]
            rulings.update(dict.fromkeys(new[:room], ruling))
        self._use(rulings)

    def _use(self, rulings: dict[str, Ruling]) -> None:
        self._rulings, self.words = rulings, _words_of(rulings)
        self._added = self._allowed = None

    # What passes

    def _of_the_names(self, pupils: Mapping[str, str]) -> Harmless:
        if self._names[0] is not pupils:
            names = [*pupils, *pupils.values()]
            parts = (part for name in names for part in name.replace("-", " ").split())
            self._names = pupils, harmless.however_spelt((*names, *parts))
        return self._names[1]

    def _of_the_lists(self, themes: Themes) -> list[_OwnList]:
        """Of every list that is loaded, whichever of them a table plays."""
        known, current = self._own_lists, {}
        for own in [each.themes for each in list(themes.lists.values())]:
            current[id(own)] = known.get(id(own)) or _OwnList.of(own)
        self._own_lists = current
        return list(current.values())


def _key(word: str) -> str:
    return " ".join(written(word).split())


def _checked(word: str) -> str:
    key = checked_filter_word(_key(word))
    if not words_of(key):
        raise Refused("bad_words")
    return key


def _words_of(rulings: Mapping[str, Ruling]) -> FilterWords:
    return FilterWords(
        added=tuple(sorted(word for word, ruling in rulings.items() if ruling == "added")),
        allowed=tuple(sorted(word for word, ruling in rulings.items() if ruling == "allowed")),
    )
