"""The names that people give to columns, keys, levels and themes, in every language."""

import re
from enum import Enum, auto
from functools import lru_cache

from spyhost.game.word import fold
from spyhost.words import languages


class Kind(Enum):
    CIVILIAN = auto()
    SPY = auto()
    WORD = auto()
    MAYBE_WORD = auto()  # "Left" or "First" may head a column, or be a word to play with
    PAIR = auto()  # both words in one cell
    NUMBER = auto()
    THEME = auto()
    LEVEL = auto()
    CLUE = auto()
    MEANING = auto()
    LANGUAGE = auto()  # like "French", above words or their translations
    ALSO = auto()
    OTHER = auto()
    UNKNOWN = auto()


WORD_KINDS = frozenset({Kind.CIVILIAN, Kind.SPY, Kind.WORD, Kind.MAYBE_WORD})


def _terms(key: languages.ListTerm) -> list[str]:
    return [term for each in languages.every() for term in each.lists.get(key, "").split()]


def _folded(key: languages.ListTerm) -> frozenset[str]:
    return frozenset(map(fold, _terms(key)))


_LONGEST_NAME = 40
_KINDS = {
    fold(name): Kind[column.upper()]
    for language in languages.every()
    for column, names in language.columns.items()
    for name in names.split()
}
_ONLY_HEADINGS = _folded("never_played")
_TITLES = _folded("title")
_DESCRIPTIONS = _folded("description")
ARTICLES = _folded("articles")
_WORD = "|".join(sorted(_terms("word"), key=len, reverse=True))
# "Mot des civils", "spy_word", "Palabra del espía", "卧底的词"
_LINKS = ("", *_folded("of"))
_WORD_FIRST = re.compile(rf"(?:{_WORD})s?(.+)")
_WORD_LAST = re.compile(rf"(.+?)[的の]?(?:{_WORD})s?")
_ROLE_HINT = re.compile(r"(.+)(?:hint|clue)s?")  # "Imposter hint"
_COUNTER = re.compile(r"(?:\d{1,2}|[a-d一二三四])$")
_MENTIONS_WORD = re.compile(rf"(?i)\b(?:{_WORD})s?\b|[词詞]语?$")
_LEVELS = {
    name: level
    for level, names in enumerate((_folded("easy"), _folded("medium"), _folded("hard")), start=1)
    for name in names
}
_THEMES = _folded("themes")
# These are played as words too, so they mark a theme only where a person's name could stand.
_SETTINGS = _folded("places")
_CONTAINERS = _folded("containers")
_TITLE_WORDS = re.compile(
    "|".join(filter(None, (each.lists.get("in_titles") for each in languages.every()))),
    re.IGNORECASE,
)


@lru_cache(maxsize=1024)
def _key(name: str) -> str:
    """A name without capitals, accents, punctuation or a remark in brackets."""
    if len(name) > _LONGEST_NAME:
        return ""
    return re.sub(r"[_.:*?]|(?<=.)#", "", fold(re.sub(r"(?<=.)[(（].*[)）]$", "", name)))


def _singulars(key: str) -> tuple[str, ...]:
    return key, key.removesuffix("s"), key.removesuffix("es")


def _look_up(key: str) -> Kind | None:
    return next((_KINDS[form] for form in _singulars(key) if form in _KINDS), None)


@lru_cache(maxsize=1024)
def kind_of(name: str) -> Kind:
    key = _key(name)
    stem = _COUNTER.sub("", key)
    if kind := _look_up(key):
        return kind
    if (match := _ROLE_HINT.fullmatch(stem)) and _look_up(match[1]):
        return Kind.CLUE
    qualifiers = []
    if match := _WORD_FIRST.fullmatch(key):
        qualifiers += [match[1].removeprefix(link) for link in _LINKS]
    if match := _WORD_LAST.fullmatch(stem) or _WORD_LAST.fullmatch(key):
        qualifiers.append(match[1])
    for kind in filter(None, map(_look_up, qualifiers)):
        return Kind.WORD if kind is Kind.MAYBE_WORD else kind
    # A counter is set off by a space or a capital ("wordA"), or else Cola would be column A.
    if re.search(r"[a-z][a-d]$", name[-2:]) and _KINDS.get(stem) is not Kind.WORD:
        return Kind.UNKNOWN
    if len(stem) == 1 and stem.isascii() and stem != "w":  # A4 is a paper size
        return Kind.UNKNOWN
    return _KINDS.get(stem, Kind.UNKNOWN)


def is_only_a_heading(name: str) -> bool:
    """Nobody would play "word 1", "spy_word" or "id", nor the game's own "civilian"."""
    is_compound = _look_up(_key(name)) is None and kind_of(name) is not Kind.UNKNOWN
    return is_compound or not _ONLY_HEADINGS.isdisjoint(_singulars(_key(name)))


def is_description(name: str) -> bool:
    return _key(name) in _DESCRIPTIONS


def mentions_a_word(name: str) -> bool:
    """Like "Your word", or a form's "Which word is similar?"."""
    return _MENTIONS_WORD.search(name) is not None


def is_title_key(name: str) -> bool:
    return _key(name) in _TITLES


def describes_the_list(name: str) -> bool:
    return is_title_key(name) or kind_of(name) in (Kind.OTHER, Kind.CLUE)


def differ_only_by_counter(names: list[str]) -> bool:
    """Like "Thing 1" and "Thing 2"."""
    keys = [_key(name) for name in names]
    counters = "".join(key[-1:] for key in keys)
    in_order = "123456789".startswith(counters) or "abcdefgh".startswith(counters)
    return len(counters) == len(keys) > 1 and in_order and len({key[:-1] for key in keys}) == 1


def level_of(text: str) -> int | None:
    return _LEVELS.get(_key(text.removesuffix(".0")))


def is_usual_theme(text: str) -> bool:
    return not _THEMES.isdisjoint(_singulars(_key(text)))


def is_a_setting(text: str) -> bool:
    return _key(text) in _SETTINGS


def names_no_theme(name: str) -> bool:
    """True of keys and sheet names such as "pairs", "data", "7" or "Sheet1"."""
    stem = _key(name).rstrip("0123456789")
    return (
        (not stem and len(name) <= _LONGEST_NAME)
        or not _CONTAINERS.isdisjoint(_singulars(stem))
        or kind_of(name) in (Kind.WORD, Kind.PAIR, Kind.THEME)
    )


def title_words(text: str) -> int:
    """How many words in `text` are about a list, such as "pairs"."""
    return len(_TITLE_WORDS.findall(text))
