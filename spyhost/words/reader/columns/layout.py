"""Works out what each column holds, from its name if it has a known one, else from its cells."""

import re
from collections.abc import Callable
from itertools import pairwise
from statistics import median_low
from typing import Literal

from spyhost.words.reader import MAX_GROUP_WORDS, Reading
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.names import ARTICLES, WORD_FIELDS, fields_of, is_theme, level_of
from spyhost.words.reader.rows import NO_WORD, Row, is_definition, mostly, word_count

# "hints" could also be long words, and "repeats" themes or words that several rows share.
Sign = Literal["remarks", "hints", "themes", "likely_themes", "repeats"]


class Layout:
    """The columns of one table. Making it also gives each row its theme and level."""

    def __init__(self, names: list[str], rows: list[Row], found: Collector) -> None:
        # A row that is wider still is refused as a group, so its columns need no study.
        names, widest = names[: 2 * MAX_GROUP_WORDS], 2 * MAX_GROUP_WORDS
        used = {column for row in rows for column, cell in enumerate(row.cells[:widest]) if cell}
        fields = fields_of(names)
        if found.options.reading == "pairs" and len(used) == 2:  # whatever the second is called
            fields = {n: x for n, x in fields.items() if x not in ("meaning", "clue", "other")}

        def having(*wanted: str) -> list[int]:
            return [column for column, field in fields.items() if field in wanted]

        self.clues, self.also, self.words = having("clue"), having("also"), having(*WORD_FIELDS)
        self.theme = min(having("theme"), default=None)
        self.level = min(having("level"), default=None)
        self.meaning = min(having("meaning"), default=None)
        if len(clear := having("civilian", "spy", "word")) > 1:
            self.words = clear
        elif len(self.words) < 2:  # Beside "word", "pair" is its partner.
            self.words = sorted(self.words + having("pair")[:1])
        self.word_fields = {fields[column] for column in self.words}
        self.is_named = len(self.words) > 1 or "pair" in self.word_fields
        self.candidates = self.words  # the words, and what may be their hints
        self.has_categories = False  # Each row is all the words of a theme.
        explained = {self.theme, self.level, *self.clues, *self.also, *having("number")}
        if not self.is_named:
            columns = sorted(column for column in used if fields.get(column, "word") in WORD_FIELDS)
            self._guess_from_cells(columns, rows, found)
        explained.add(None if found.kind == "similar" else self.meaning)
        guesses = {self.theme: "theme_column", self.level: "level_column"}
        for column in sorted(used - explained - {*self.words}):
            found.guess(guesses.get(column, "ignored_column"), detail=str(column + 1))
        self.words, *_ = self.tables = _side_by_side(self.words, names, used)
        self._give_themes_and_levels(rows)

    def _guess_from_cells(self, columns: list[int], rows: list[Row], found: Collector) -> None:
        self._height = len(sample := rows[:2000])
        self._cells = {n: [row.cell(n) for row in sample if row.cell(n)] for n in columns}
        self._take_out_numbers()
        self.has_categories = are_categories(rows, found)
        choose = self._similar_words if found.kind == "similar" else self._word_and_hints
        self.words = list(self._cells) if self.has_categories else choose(found)
        self.candidates = [column for column in self._cells if column != self.theme]
        if found.kind == "meanings" and len(self.words) == 2 and defines(rows, *self.words[::-1]):
            self.words.reverse()

    def _similar_words(self, found: Collector) -> list[int]:
        """Guesses the reading, offers the others if it is in doubt, and follows the host's."""
        columns, odd = list(self._cells), self._odd_columns()
        plain = [column for column in columns if column not in odd]
        themes = [column for column, sign in odd.items() if sign not in ("remarks", "hints")]
        guess: Reading = "groups" if len(plain) > 2 else "pairs"
        if themes and odd[themes[0]] != "repeats":
            guess, found.has_theme_column = "themes", True
        is_sure = len(plain) != 3 and {*odd.values()} <= {"remarks", "themes"}
        if not is_sure or len(plain) < 2 <= len(columns):
            found.column_doubts += (guess, "pairs", "groups" if len(columns) > 2 else "pairs")
            if self.theme is None and (themes or len(self._full()) > 2):
                found.column_doubts.append("themes")
        reading = found.options.reading if found.options.kind == "similar" else guess
        if reading == "groups":
            short = [column for column in columns if odd.get(column) != "remarks"]
            return short if len(short) > 2 else columns
        if reading == "pairs":
            return (plain if len(plain) > 1 else columns)[:2]
        if self.theme is None and len(columns) > 1:
            self.theme = (themes or plain)[0]
        return [column for column in plain if column != self.theme]

    def _word_and_hints(self, found: Collector) -> list[int]:
        """The column of words, then those of their hints or meanings."""
        columns, odd = list(self._cells), self._odd_columns()
        # Hints may repeat as themes do, so beside them only a first column can be the theme.
        places = columns if found.kind == "singles" else columns[:1] if len(columns) > 2 else []
        themes = (column for column in places if odd.get(column) in ("themes", "likely_themes"))
        self.theme = next(themes, None) if self.theme is None else self.theme
        words = sorted({*columns} - {self.theme}, key=lambda x: (x not in self.words, x))
        is_explained = found.kind == "singles" or self.clues or self.meaning is not None
        return words[:1] if is_explained else words

    def _full(self, *left_out: int) -> list[list[str]]:
        """The columns that have something in most rows."""
        others = (cells for column, cells in self._cells.items() if column not in left_out)
        return [cells for cells in others if len(cells) > self._height / 2]

    def _take_out_numbers(self) -> None:
        """Takes out ids, levels and the like while two columns are left. 1984 can be a word."""
        columns = list(self._cells)
        numeric = [n for n in columns if mostly(map(NO_WORD.fullmatch, self._cells[n]))]
        for column, cells in list(self._cells.items()):
            numbers = [re.fullmatch(r"[A-Za-z#]?(\d{1,6})", cell) for cell in cells]
            steps = (a and b and int(b[1]) - int(a[1]) == 1 for a, b in pairwise(numbers))
            is_index = column == columns[0] and (cells == ["1"] or mostly(steps))  # Q1, Q2, Q3
            if len(self._full(column)) < 2:  # What is left of "1, Owl" or "der, Apfel" is one word.
                is_article = self._height > 1 and mostly(x.lower() in ARTICLES for x in cells)
                is_numbering = is_index and columns[-1] not in numeric
                if len(self._cells) == 2 and (is_article or is_numbering):
                    del self._cells[column]
            elif self.level is None and not is_index and mostly(map(level_of, cells)):
                self.level = column
                del self._cells[column]
            elif is_index or (column in numeric and numeric != columns):
                del self._cells[column]

    def _odd_columns(self) -> dict[int, Sign]:
        """The columns that are unlike the others. Very many columns are not compared."""
        odd: dict[int, Sign] = {}
        columns = list(self._cells) if len(self._cells) <= 12 else []
        for column in reversed(columns):
            # Words come in ones and twos, so a remark has three, and well over twice as many.
            if len(others := self._full(column, *odd)) > 1:
                usual = _usual_length(others[0] + others[1])
                if _usual_length(self._cells[column]) >= max(3, 2.4 * usual):
                    odd[column] = "remarks"
        if len(columns) == 3 and not odd:
            # A hint is a longer phrase in row after row, and not a name like "Mickey Mouse".
            first, second, third = self._cells.values()
            fewest = max(2, _usual_length(first + second) + 1)
            is_longer = mostly(word_count(cell) >= fewest and not cell.istitle() for cell in third)
            if is_longer and 1 < len(third) == len(set(third)) <= min(len(first), len(second)):
                odd[columns[2]] = "hints"
        left = [column for column in columns if column not in odd]
        for column in left:
            cells, others = self._cells[column], self._full(column, *odd)
            has_room = len(others) > 1 or (len(left) == 2 and not odd and self.theme is None)
            if column == left[0] and len(left) == 3 and len(others) == len(self._full(*odd)) == 2:
                odd[column] = "themes"  # It is sparse, as merged cells are.
            elif has_room and others and cells and (sign := _sign_of_themes(cells, others)):
                is_last = column == left[-1] and len(left) > 2  # A shared word would come first.
                odd[column] = "likely_themes" if is_last and sign == "repeats" else sign
        return odd

    def _give_themes_and_levels(self, rows: list[Row]) -> None:
        themes = [theme for row in rows if (theme := row.cell(self.theme))]
        # Merged cells give a theme once, at the top left of its block of rows.
        is_left = rows[0].cell(self.theme) and (self.theme or 0) < min(self.words, default=0)
        is_merged, theme = is_left and len(themes) == len(set(themes)), ""
        for row in rows:
            theme = row.cell(self.theme) or (theme if is_merged else "")
            row.theme, row.level = theme or row.theme, level_of(row.cell(self.level)) or row.level


def defines(rows: list[Row], word: int, text: int) -> bool:
    """Whether column `text` holds definitions of column `word`."""
    return mostly(is_definition(row.cell(word), row.cell(text)) for row in rows[:2000])


def are_categories(rows: list[Row], found: Collector) -> bool:
    """Each theme has one row, like "Birds: Owl, Hawk, Swan" and "Trees: Oak, Elm, Ash"."""
    themes = {row.theme for row in rows if row.theme and not row.names}
    sizes = [len(row.filled()) for row in rows if row.theme or len(row.filled()) > 1]
    are_groups = found.options.reading in (None, "groups") and mostly(n > 2 for n in sizes if n > 1)
    return are_groups and 1 < len(themes) == len(sizes)


def _usual_length(cells: list[str]) -> float:
    return median_low(map(word_count, cells or [""]))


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


def _side_by_side(words: list[int], names: list[str], used: set[int]) -> list[list[int]]:
    """Pairs of columns are separate tables when a blank column parts them or the header repeats."""
    if len(words) < 4 or len(words) % 2:
        return [words]
    pairs = [words[index : index + 2] for index in range(0, len(words), 2)]
    are_parted = all(not used.issuperset(range(a[1], b[0])) for a, b in pairwise(pairs))
    headers = {(names[a], names[b]) for a, b in pairs} if len(names) > words[-1] else set()
    is_repeated = len(headers) == 1 and names[words[0]] != names[words[1]]
    return pairs if is_repeated or (are_parted and all(a + 1 == b for a, b in pairs)) else [words]
