"""Facts about each language, from `spyhost/languages/<code>.toml`. Its README explains each key.

No file is read before it is needed, so that the server does not wait for them at its start.
"""

from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

FOLDER = Path(__file__).parents[1] / "languages"

Rule = tuple[str, str]  # a regular expression, and its replacement
Field = Literal[
    "civilian", "spy", "word", "maybe_word", "pair", "number", "theme", "level", "clue",
    "meaning", "language", "also", "other",
]  # fmt: skip
Level = Literal["easy", "medium", "hard"]
ListTerm = Literal[
    "word", "of", "articles", "never_played", "title", "description", Level,
    "themes", "places", "containers", "in_titles",
]  # fmt: skip


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    articles: tuple[str, ...] = ()
    ambiguous_articles: tuple[str, ...] = ()
    prefixes: str = ""
    ampersand: tuple[str, ...] = ()
    spellings: tuple[Rule, ...] = ()
    plurals: tuple[Rule, ...] = ()
    has_false_plurals: bool = False
    has_dictionary: bool = False
    optional_accents: str = ""
    categories: str = ""
    columns: dict[Field, str] = {}
    lists: dict[ListTerm, str] = {}


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted(file.stem for file in FOLDER.glob("[a-z]*.toml")))


@cache
def get(code: str | None) -> Language:
    """A language that is not known, or has no file, has no facts."""
    if code not in codes():
        return Language()
    return msgspec.toml.decode((FOLDER / f"{code}.toml").read_text("utf-8-sig"), type=Language)


def every() -> list[Language]:
    return [get(code) for code in codes()]
