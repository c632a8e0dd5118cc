"""Tells a header from a row of words."""

import re

from spyhost.words.reader.columns import holds_no_word
from spyhost.words.reader.row import Row
from spyhost.words.reader.vocabulary import (
    WORD_KINDS,
    Kind,
    differ_only_by_counter,
    kind_of,
    level_of,
)

_MENTIONS_WORD = re.compile(r"(?i)\b(?:word|mot|palabra)s?\b|[词詞]语?$|^[a-z]+(?:_[a-z0-9]+)+$")
_WIDEST_HEADER = 100


def is_clear_header(cells: list[str]) -> bool:
    """Sure enough to be believed anywhere in a list. "Spy, Impostor" is a pair, not a header."""
    names = [cell for cell in cells if cell]
    if not 2 <= len(names) <= _WIDEST_HEADER:
        return False
    if len(names) == 2 and kind_of(names[0]) is Kind.UNKNOWN:  # most rows; a header needs two
        return False
    kinds = [kind_of(name) for name in names]
    if Kind.SPY in kinds and (Kind.CIVILIAN in kinds or Kind.WORD in kinds):
        return True
    if kinds.count(Kind.WORD) >= 2:
        return True
    known = set(kinds) - {Kind.UNKNOWN}
    has_words = not known.isdisjoint({*WORD_KINDS, Kind.PAIR})
    has_more = not known.isdisjoint({Kind.NUMBER, Kind.THEME, Kind.LEVEL})
    return (
        has_words
        and has_more
        and Kind.UNKNOWN not in kinds
        and (len(names) > 2 or Kind.PAIR in known)
    )


def is_likely_header(first: Row, below: list[Row]) -> bool:
    """For the first row only, and worth a note."""
    names = first.filled()
    if not below or len(names) > _WIDEST_HEADER:
        return False
    kinds = [kind_of(name) for name in names]
    known = [kind for kind in kinds if kind is not Kind.UNKNOWN]
    if len(known) == len(kinds) and (len(kinds) > 2 or known[0] in WORD_KINDS):
        return set(kinds) != {Kind.SPY} and set(kinds) != {Kind.CIVILIAN}
    if len(kinds) > 2 and not {Kind.NUMBER, Kind.THEME, Kind.LEVEL}.isdisjoint(kinds):
        return len(known) > 1 or Kind.THEME in kinds or _heads_numbers(first, below)
    return (
        _is_numbered_names(names)
        or (
            all(_MENTIONS_WORD.search(name) for name in names)
            and not _MENTIONS_WORD.search(below[0].cell(0))
        )
        or (len(first.cells) > 2 and _heads_numbers(first, below))
    )


def _is_numbered_names(names: list[str]) -> bool:
    # "Vitamin A, Vitamin B" is a fair pair; lettered headers are mostly known by name.
    return differ_only_by_counter(names) and (names[0][-1] == "1" or " " not in names[0])


def _heads_numbers(first: Row, below: list[Row]) -> bool:
    """Text above a column of numbers or levels."""
    sample = below[:20]
    return len(sample) > 1 and any(
        not holds_no_word(name)
        and level_of(name) is None
        and (name or column == 0)
        and all(holds_no_word(row.cell(column)) or level_of(row.cell(column)) for row in sample)
        for column, name in enumerate(first.cells)
    )
