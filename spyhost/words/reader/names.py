"""Recognises the names that people give to columns, keys, levels and themes, in any language."""

import re
from functools import cache, lru_cache, partial
from typing import get_args

from spyhost.game.word import fold
from spyhost.words import languages
from spyhost.words.languages import Field, Level, ListTerm
from spyhost.words.reader import MAX_GROUP_WORDS


@cache
def _terms(term: ListTerm, endings: tuple[str, ...] = ("",)) -> list[str]:
    """The folded terms of all languages, the longest first."""
    names = " ".join(each.lists.get(term, "") for each in languages.every()).split()
    return sorted((fold(name) + end for name in names for end in endings), key=len, reverse=True)


_PLURALS = ("es", "s", "")
_FIELDS: dict[str, Field] = {
    fold(name) + ending: field
    for ending in _PLURALS
    for language in languages.every()
    for field, names in language.columns.items()
    for name in names.split()
}
# "Left" or "First" is a `maybe_word`: it may head a column, or be a word to play with.
WORD_FIELDS = frozenset({"civilian", "spy", "word", "maybe_word"})
ARTICLES = frozenset(_terms("articles"))
_LEVELS = {x: n for n, term in enumerate(get_args(Level), start=1) for x in _terms(term)}
_LONGEST_NAME = 40
_WORD = f"(?:{'|'.join(_terms('word'))})s?"
_WORD_FIRST = re.compile(f"{_WORD}(.+)")  # "Mot des civils"
_WORD_LAST = re.compile(f"{_WORD}$")  # "spy_word", "卧底的词"
_ROLE_HINT = re.compile(r"(.+)(?:hint|clue)s?")  # "Imposter hint"
_COUNTER = re.compile(r"(?:\d{1,2}|[a-d一二三四])$")
_NOT_OF_THE_NAME = re.compile(r"(?<=.)[(（].*[)）]$|[_.:*?]|(?<=.)#")
MENTIONS_A_WORD = re.compile(rf"(?i)\b{_WORD}\b|[词詞]语?$")  # a form's "Which word is similar?"
_IN_TITLES = filter(None, (language.lists.get("in_titles") for language in languages.every()))
WORD_OF_A_TITLE = re.compile("|".join(_IN_TITLES), re.IGNORECASE)  # such as "pairs"


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """A name without capitals, accents, punctuation or a remark in brackets."""
    return _NOT_OF_THE_NAME.sub("", fold(name)) if len(name) <= _LONGEST_NAME else ""


@lru_cache(maxsize=1024)
def field_of(name: str) -> Field | None:
    """What a column, a key or a label of this name holds."""
    key = key_of(name)
    stem = _COUNTER.sub("", key)
    if field := _FIELDS.get(key):
        return field
    if (match := _ROLE_HINT.fullmatch(stem)) and match[1] in _FIELDS:
        return "clue"
    qualifiers = []
    if match := _WORD_FIRST.fullmatch(key):
        qualifiers += [match[1].removeprefix(link) for link in ("", *_terms("of"))]
    if match := _WORD_LAST.search(stem) or _WORD_LAST.search(key):
        qualifiers.append(key[: match.start()].rstrip("的の"))
    if field := next(filter(None, map(_FIELDS.get, qualifiers)), None):
        return "word" if field == "maybe_word" else field
    # A counter is set off by a space or a capital ("wordA"), or else Cola would be column A.
    is_one_word = _FIELDS.get(stem) != "word" and re.fullmatch("[a-z][a-d]", name[-2:])
    is_a_code = len(stem) == 1 and stem.isascii() and stem != "w"  # A4 is a paper size.
    return None if is_one_word or is_a_code else _FIELDS.get(stem)


def fields_of(names: list[str]) -> dict[int, Field]:
    """By column, for the names that are known. In a header, one name helps to explain another."""
    fields = [field_of(x) or ("word" if MENTIONS_A_WORD.search(x) else None) for x in names]
    for column, name in enumerate(names):
        if is_in("description", name):
            fields[column] = "meaning"
        elif fields[column] == "language":
            fields[column] = "meaning" if "word" in fields else "word"
    titles = [column for column, name in enumerate(names) if is_title(name)]
    if titles and "number" in fields and fields.count(None) + fields.count("word") > 2:
        fields[titles[0]] = "other"  # It is the name of whoever filled in a form.
    return {column: field for column, field in enumerate(fields) if field}


def is_in(term: ListTerm, name: str, endings: tuple[str, ...] = _PLURALS) -> bool:
    """Whether `name` is one of these terms of any language, or its plural."""
    return key_of(name) in _terms(term, endings)


is_title = partial(is_in, "title", endings=("",))
is_theme = partial(is_in, "themes")


def level_of(text: str) -> int | None:
    return _LEVELS.get(key_of(text.removesuffix(".0")))


def is_never_played(name: str) -> bool:
    """Nobody would play "word 1", "spy_word" or "id", nor the game's own "civilian"."""
    return bool(field_of(name) and key_of(name) not in _FIELDS) or is_in("never_played", name)


def is_about_words(name: str) -> bool:
    return bool(MENTIONS_A_WORD.search(name) or re.fullmatch("(?i)[a-z]+(?:_[a-z0-9]+)+", name))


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
