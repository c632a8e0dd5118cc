"""Tells headers from rows of words."""

import re
from collections.abc import Iterator
from itertools import pairwise

from spyhost.words.reader import vocabulary
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.limits import LINES_PER_TABLE, MAX_GROUP_WORDS
from spyhost.words.reader.row import Row
from spyhost.words.reader.signs import holds_no_word
from spyhost.words.reader.vocabulary import WORD_KINDS, Kind, kind_of, level_of

_MENTIONS_WORD = re.compile(r"(?i)\b(?:word|mot|palabra)s?\b|[词詞]语?$|^[a-z]+(?:_[a-z0-9]+)+$")
_BESIDE_WORDS = frozenset({Kind.NUMBER, Kind.THEME, Kind.LEVEL})


def sections(rows: list[Row], found: Collector) -> Iterator[tuple[list[str], list[Row]]]:
    """The names in each header, with the rows under it. Joined lists have several."""
    if not rows:
        return
    is_certain = is_certain_header(rows[0].cells)
    has_header = is_certain or _settle_first_row(rows[0], rows[1:], found)
    repeat = rows[0].cells if has_header else None
    starts = [i for i, r in enumerate(rows) if r.cells == repeat or is_certain_header(r.cells)]
    found.spend(lines=LINES_PER_TABLE * len(starts))
    if not has_header:
        yield [], rows[: starts[0]] if starts else rows
    for start, end in pairwise([*starts, len(rows)]):
        if start > 0 or not is_certain:
            found.skip("title", rows[start].line)
        if end > start + 1:
            yield rows[start].cells, rows[start + 1 : end]


def looks_like_header(cells: list[str]) -> bool:
    """It names the words, or a word and what else the columns hold. "Spy, Impostor" does not."""
    names = [cell for cell in cells if cell]
    if not 2 <= len(names) <= MAX_GROUP_WORDS:
        return False
    if len(names) == 2 and kind_of(names[0]) is Kind.UNKNOWN:  # most rows, so this saves time
        return False
    kinds = [kind_of(name) for name in names]
    if kinds.count(Kind.WORD) >= 2 or (Kind.SPY in kinds and {Kind.CIVILIAN, Kind.WORD} & {*kinds}):
        return True
    has_words = Kind.PAIR in kinds or (len(names) > 2 and not WORD_KINDS.isdisjoint(kinds))
    return has_words and not _BESIDE_WORDS.isdisjoint(kinds) and Kind.UNKNOWN not in kinds


def is_certain_header(cells: list[str]) -> bool:
    """Believed anywhere in a list, unlike "Villager, Impostor", which could be played."""
    if not looks_like_header(cells):
        return False
    names = [cell for cell in cells if cell]
    names_more = any(kind_of(name) not in (*WORD_KINDS, Kind.UNKNOWN) for name in names)
    return (names_more and len(names) > 2) or any(map(vocabulary.is_only_a_heading, names))


def _settle_first_row(first: Row, below: list[Row], found: Collector) -> bool:
    """Whether it is a header, when its names do not prove it."""
    is_likely = looks_like_header(first.cells) or (bool(below) and _is_likely_header(first, below))
    if is_likely:
        found.doubt("header", "no_header")
    elif below and _stands_out(first.filled(), below[0].filled()):
        found.doubt("no_header", "header")
    return found.reading == "header" or (is_likely and found.reading != "no_header")


def _is_likely_header(first: Row, below: list[Row]) -> bool:
    names = first.filled()
    kinds = [kind_of(name) for name in names]
    known = [kind for kind in kinds if kind is not Kind.UNKNOWN]
    if len(known) == len(kinds) and (len(kinds) > 2 or known[0] in WORD_KINDS):
        return set(kinds) not in ({Kind.SPY}, {Kind.CIVILIAN})
    if len(kinds) > 2 and (Kind.THEME in kinds or (len(known) > 1 and _BESIDE_WORDS & {*kinds})):
        return True
    # "Vitamin A, Vitamin B" is a fair pair; lettered headers are mostly known by name.
    if vocabulary.differ_only_by_counter(names) and (names[0][-1] == "1" or " " not in names[0]):
        return True
    if all(map(_MENTIONS_WORD.search, names)) and not _MENTIONS_WORD.search(below[0].cell(0)):
        return True
    return any(_heads(first, column, below) for column in range(len(first.cells))[:MAX_GROUP_WORDS])


def _heads(first: Row, column: int, below: list[Row]) -> bool:
    """Like "Theme" above cells that repeat, or any text above numbers or levels."""
    name, values = first.cells[column], [row.cell(column) for row in below[:20]]
    if kind_of(name) is Kind.THEME:
        return name not in values and len(set(values)) < len(values)
    if len(first.cells) < 3 or len(values) < 2 or (not name and column > 0):
        return False
    is_number = [bool(holds_no_word(cell) or level_of(cell)) for cell in (name, *values)]
    return not is_number[0] and all(is_number[1:])


def _stands_out(names: list[str], words: list[str]) -> bool:
    """It has the name of a column in it, or it alone is in capitals or in small letters."""
    return any(kind_of(name) is not Kind.UNKNOWN for name in names) or any(
        all(map(case, names)) and not any(map(case, words)) for case in (str.isupper, str.islower)
    )
