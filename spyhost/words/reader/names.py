"""Recognises the names that people give to columns, keys, levels and themes, in any language."""

import re
from functools import cache, lru_cache
from typing import get_args

from spyhost.game.word import fold
from spyhost.words import languages
from spyhost.words.languages import Field, ListTerm
from spyhost.words.reader import MAX_GROUP_WORDS


def _written(term: ListTerm) -> list[str]:
    return [each.lists[term] for each in languages.every() if term in each.lists]


@cache
def _terms(term: ListTerm) -> frozenset[str]:
    return frozenset(map(fold, " ".join(_written(term)).split()))


# "Left" or "First" is a `maybe_word`: it may head a column, or be a word to play with.
WORD_FIELDS = frozenset({"civilian", "spy", "word", "maybe_word"})
ARTICLES = _terms("articles")
_FIELDS: dict[str, Field] = {
    fold(name): field
    for field in get_args(Field)
    for language in languages.every()
    for name in language.columns.get(field, "").split()
}
_LEVEL_TERMS: dict[ListTerm, int] = {"easy": 1, "medium": 2, "hard": 3}
_LEVELS = {name: level for term, level in _LEVEL_TERMS.items() for name in _terms(term)}
_LONGEST_NAME = 40
_WORD = "(?:{})s?".format("|".join(sorted(" ".join(_written("word")).split(), key=len)[::-1]))
_WORD_FIRST = re.compile(f"{_WORD}(.+)")  # "Mot des civils"
_WORD_LAST = re.compile(f"(.+?)[的の]?{_WORD}")  # "spy_word", "卧底的词"
_ROLE_HINT = re.compile(r"(.+)(?:hint|clue)s?")  # "Imposter hint"
_COUNTER = re.compile(r"(?:\d{1,2}|[a-d一二三四])$")
_NOT_OF_THE_NAME = re.compile(r"(?<=.)[(（].*[)）]$|[_.:*?]|(?<=.)#")
MENTIONS_A_WORD = re.compile(rf"(?i)\b{_WORD}\b|[词詞]语?$")  # a form's "Which word is similar?"
WORD_OF_A_TITLE = re.compile("|".join(_written("in_titles")), re.IGNORECASE)  # such as "pairs"


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """A name without capitals, accents, punctuation or a remark in brackets."""
    return _NOT_OF_THE_NAME.sub("", fold(name)) if len(name) <= _LONGEST_NAME else ""


def _singulars(key: str) -> tuple[str, ...]:
    return key, key.removesuffix("s"), key.removesuffix("es")


def _look_up(key: str) -> Field | None:
    return next(filter(None, map(_FIELDS.get, _singulars(key))), None)


@lru_cache(maxsize=1024)
def field_of(name: str) -> Field | None:
    """What a column, a key or a label of this name holds."""
    key = key_of(name)
    stem = _COUNTER.sub("", key)
    if field := _look_up(key):
        return field
    if (match := _ROLE_HINT.fullmatch(stem)) and _look_up(match[1]):
        return "clue"
    qualifiers = []
    if match := _WORD_FIRST.fullmatch(key):
        qualifiers += [match[1].removeprefix(link) for link in ("", *sorted(_terms("of")))]
    if match := _WORD_LAST.fullmatch(stem) or _WORD_LAST.fullmatch(key):
        qualifiers.append(match[1])
    if field := next(filter(None, map(_look_up, qualifiers)), None):
        return "word" if field == "maybe_word" else field
    # A counter is set off by a space or a capital ("wordA"), or else Cola would be column A.
    is_one_word = re.fullmatch("[a-z][a-d]", name[-2:]) and _FIELDS.get(stem) != "word"
    is_a_code = len(stem) == 1 and stem.isascii() and stem != "w"  # A4 is a paper size.
    return None if is_one_word or is_a_code else _FIELDS.get(stem)


def is_in(term: ListTerm, name: str) -> bool:
    """Whether `name`, or its singular, is among these terms of any language."""
    return not _terms(term).isdisjoint(_singulars(key_of(name)))


def is_title(name: str) -> bool:
    return key_of(name) in _terms("title")


def is_theme(name: str) -> bool:
    return is_in("themes", name)


def level_of(text: str) -> int | None:
    return _LEVELS.get(key_of(text.removesuffix(".0")))


def is_never_played(name: str) -> bool:
    """Nobody would play "word 1", "spy_word" or "id", nor the game's own "civilian"."""
    return bool(field_of(name) and not _look_up(key_of(name))) or is_in("never_played", name)


def is_a_detail(name: str) -> bool:
    """Like "Title" or "Author", it is the label of something about the list."""
    return is_title(name) or field_of(name) in ("other", "clue")


def is_a_container(name: str) -> bool:
    """True of keys and sheet names that are no theme, such as "pairs", "data", "7" or "Sheet1"."""
    stem = key_of(name).rstrip("0123456789")
    is_a_number = not stem and len(name) <= _LONGEST_NAME
    return is_a_number or is_in("containers", stem) or field_of(name) in ("word", "pair", "theme")


def looks_like_header(cells: list[str]) -> bool:
    """It names the words, or a word and what else the columns hold. "Spy, Impostor" does not."""
    names = [cell for cell in cells if cell]
    if not 2 <= len(names) <= MAX_GROUP_WORDS or (len(names) == 2 and not field_of(names[0])):
        return False
    fields = [field_of(name) for name in names]
    if fields.count("word") > 1 or ("spy" in fields and {"civilian", "word"} & {*fields}):
        return True
    if len(names) > 2 and fields[0] == "number" and is_never_played(names[0]):
        return True
    about = {"number", "theme", "level", "clue", "meaning"} & {*fields}
    if len(names) == 2 and "word" in fields:
        return bool(about - {"level"})
    has_words = "pair" in fields or (len(names) > 2 and not WORD_FIELDS.isdisjoint(fields))
    return has_words and bool(about) and all(fields)


def is_remark(cells: list[str]) -> bool:
    """A comment, or a detail such as "Author: Ana, Bo", wherever it is in the list."""
    label, colon, _ = cells[0].replace("：", ": ").partition(": ")
    is_marked = label.startswith(("# ", "//")) or (colon and is_a_detail(label))
    return bool(is_marked) and not looks_like_header(cells)
