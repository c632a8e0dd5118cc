"""Tells a header from a row of words."""

import re

from spyhost.words.reader.columns import holds_no_word
from spyhost.words.reader.row import Row
from spyhost.words.reader.vocabulary import (
    WORD_ROLES,
    Role,
    differ_only_by_counter,
    level_of,
    role_of,
)

_MENTIONS_WORD = re.compile(r"(?i)\b(?:word|mot|palabra)s?\b|[词詞]语?$|^[a-z]+(?:_[a-z0-9]+)+$")
_WIDEST_HEADER = 100


def is_clear_header(cells: list[str]) -> bool:
    """Sure enough to be believed anywhere in a list. "Spy, Impostor" is a pair, not a header."""
    names = [cell for cell in cells if cell]
    if not 2 <= len(names) <= _WIDEST_HEADER:
        return False
    if len(names) == 2 and role_of(names[0]) is Role.UNKNOWN:  # most rows; a header needs two
        return False
    roles = [role_of(name) for name in names]
    if Role.SPY in roles and (Role.CIVILIAN in roles or Role.WORD in roles):
        return True
    if roles.count(Role.WORD) >= 2:
        return True
    known = set(roles) - {Role.UNKNOWN}
    has_words = not known.isdisjoint({*WORD_ROLES, Role.PAIR})
    has_more = not known.isdisjoint({Role.NUMBER, Role.THEME, Role.LEVEL})
    return (
        has_words
        and has_more
        and Role.UNKNOWN not in roles
        and (len(names) > 2 or Role.PAIR in known)
    )


def is_likely_header(first: Row, below: list[Row]) -> bool:
    """For the first row only, and worth a note."""
    names = first.filled()
    if not below or len(names) > _WIDEST_HEADER:
        return False
    roles = [role_of(name) for name in names]
    known = [role for role in roles if role is not Role.UNKNOWN]
    if len(known) == len(roles) and (len(roles) > 2 or known[0] in WORD_ROLES):
        return set(roles) != {Role.SPY} and set(roles) != {Role.CIVILIAN}
    if len(roles) > 2 and not {Role.NUMBER, Role.THEME, Role.LEVEL}.isdisjoint(roles):
        return len(known) > 1 or Role.THEME in roles or _heads_numbers(first, below)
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
