"""What the cells of a column show about it, when it has no known name."""

import re
from collections.abc import Callable
from itertools import pairwise
from statistics import median_low
from typing import Literal

from spyhost.words.reader.cells import NO_WORD, mostly, word_count
from spyhost.words.reader.names import ARTICLES, is_theme, level_of
from spyhost.words.reader.row import Row

# "hints" could also be long words, and "repeats" themes or words that several rows share.
Sign = Literal["remarks", "hints", "themes", "likely_themes", "repeats"]


class UnnamedColumns:
    def __init__(self, rows: list[Row], columns: list[int]) -> None:
        sample = rows[:2000]
        self.cells = {n: [row.cell(n) for row in sample if row.cell(n)] for n in columns}
        self._height = len(sample)

    def full(self, *left_out: int) -> list[list[str]]:
        """The columns that have something in most rows."""
        others = (cells for column, cells in self.cells.items() if column not in left_out)
        return [cells for cells in others if len(cells) > self._height / 2]

    def take_out_numbers(self, level: int | None) -> int | None:
        """Takes out ids and the like while two columns are left, and returns that of the level."""
        columns = list(self.cells)
        numeric = [n for n in columns if mostly(map(NO_WORD.fullmatch, self.cells[n]))]
        for column, cells in list(self.cells.items()):
            is_index = column == columns[0] and _counts_up(cells)
            if len(self.full(column)) < 2:  # What is left of "1, Owl" or "der, Apfel" is one word.
                is_article = self._height > 1 and mostly(x.lower() in ARTICLES for x in cells)
                is_index = is_index and columns[1:2] != [] and columns[1] not in numeric
                is_out = len(self.cells) == 2 and (is_article or is_index)
            elif level is None and not is_index and mostly(map(level_of, cells)):
                level, is_out = column, True
            else:  # Among nothing but numbers, 1984 is a word.
                is_out = is_index or (column in numeric and numeric != columns)
            if is_out:
                del self.cells[column]
        return level

    def odd_columns(self, *, has_theme: bool) -> dict[int, Sign]:
        """The columns that are unlike the others. Very many columns are not compared."""
        odd: dict[int, Sign] = {}
        columns = list(self.cells) if len(self.cells) <= 12 else []
        for column in reversed(columns):
            # Words come in ones and twos, so a remark has three, and well over twice as many.
            if len(others := self.full(column, *odd)) > 1:
                usual = _usual_length(others[0] + others[1])
                if _usual_length(self.cells[column]) >= max(3, 2.4 * usual):
                    odd[column] = "remarks"
        if len(columns) == 3 and not odd and _ends_in_hints(*self.cells.values()):
            odd[columns[2]] = "hints"
        left = [column for column in columns if column not in odd]
        for column in left:
            cells, others = self.cells[column], self.full(column, *odd)
            has_room = len(others) > 1 or (len(left) == 2 and not odd and not has_theme)
            if column == left[0] and len(left) == 3 and len(others) == len(self.full(*odd)) == 2:
                odd[column] = "themes"  # It is sparse, as merged cells are.
            elif has_room and others and cells and (sign := _sign_of_themes(cells, others)):
                is_last = column == left[-1] and len(left) > 2  # A shared word would come first.
                odd[column] = "likely_themes" if is_last and sign == "repeats" else sign
        return odd


def _counts_up(cells: list[str]) -> bool:
    """Like 1, 2, 3 or Q1, Q2, Q3."""
    matches = [re.fullmatch(r"[A-Za-z#]?(\d{1,6})", cell) for cell in cells]
    return cells == ["1"] or mostly(
        a and b and int(b[1]) - int(a[1]) == 1 for a, b in pairwise(matches)
    )


def _usual_length(cells: list[str]) -> float:
    return median_low(map(word_count, cells or [""]))


def _ends_in_hints(first: list[str], second: list[str], third: list[str]) -> bool:
    """Row after row, the third cell is a longer phrase, and not a name like "Mickey Mouse"."""
    fewest = max(2, _usual_length(first + second) + 1)
    is_longer = mostly(word_count(cell) >= fewest and not cell.istitle() for cell in third)
    return is_longer and 1 < len(third) == len(set(third)) <= min(len(first), len(second))


def _sign_of_themes(cells: list[str], others: list[list[str]]) -> Sign | None:
    distinct, words = len(set(cells)), [word for other in others[:2] for word in other[:20]]

    def sets_apart(test: Callable[[str], bool], cells: list[str] = cells, share: float = 1) -> bool:
        """True of that share of the cells (one could be chance), and of few of the words."""
        is_common = sum(map(test, cells)) >= max(share * len(cells), min(2, len(cells)))
        return is_common and sum(map(test, words)) < len(words) / 4

    is_usual = sets_apart(is_theme, cells[:20], share=0.5)
    variety = min(sorted(len(set(other)) / len(other) for other in others)[-2:])
    if distinct == len(cells) or not (is_usual or distinct / len(cells) <= 0.75 * variety):
        is_small = len(cells) > 1 and sets_apart(str.islower)
        return "likely_themes" if len(others) == 2 and (is_usual or is_small) else None
    styles = (str.islower, str.isupper, lambda x: x.endswith("s"), lambda x: x[-1].isdecimal())
    if is_usual or any(map(sets_apart, styles)):
        return "themes" if distinct > 1 else "likely_themes"
    # A word may well head a few groups, or have several partners, but seldom row after row.
    is_frequent = len(cells) >= (2 if len(others) > 1 else 6) * max(distinct, 4)
    return "likely_themes" if is_frequent else "repeats"
