"""Works out what each column holds, from its name if it has a known one, else from its cells."""

from itertools import pairwise

from spyhost.words.languages import Field
from spyhost.words.reader import MAX_GROUP_WORDS, Reading
from spyhost.words.reader.cells import is_definition, mostly
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns.unnamed import UnnamedColumns
from spyhost.words.reader.names import (
    MENTIONS_A_WORD,
    WORD_FIELDS,
    field_of,
    is_in,
    is_title,
    level_of,
)
from spyhost.words.reader.row import Row


class Layout:
    """The columns of one table. Making it also gives each row its theme and level."""

    def __init__(self, names: list[str], rows: list[Row], found: Collector) -> None:
        # A row that is wider still is refused as a group, so its columns need no study.
        names, widest = names[: 2 * MAX_GROUP_WORDS], 2 * MAX_GROUP_WORDS
        used = {column for row in rows for column, cell in enumerate(row.cells[:widest]) if cell}
        fields = _fields_of(names)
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
            columns = used - fields.keys() | used & {*having(*WORD_FIELDS)}
            self._guess_from_cells(UnnamedColumns(rows, sorted(columns)), rows, found)
        explained.add(None if found.kind == "similar" else self.meaning)
        guesses = {self.theme: "theme_column", self.level: "level_column"}
        for column in sorted(used - explained - {*self.words}):
            found.guess(guesses.get(column, "ignored_column"), detail=str(column + 1))
        self.tables = _side_by_side(self.words, names, used)
        self.words = self.tables[0]
        self._give_themes_and_levels(rows)

    def _guess_from_cells(self, table: UnnamedColumns, rows: list[Row], found: Collector) -> None:
        self.level = table.take_out_numbers(self.level)
        if are_categories(rows) and found.options.reading in (None, "groups"):
            self.has_categories, self.words = True, list(table.cells)
        elif found.kind == "similar":
            self.words = self._similar_words(table, found)
        else:
            self.words = self._word_and_hints(table, found)
        self.candidates = [column for column in table.cells if column != self.theme]
        if found.kind == "meanings" and len(self.words) == 2 and defines(rows, *self.words[::-1]):
            self.words.reverse()

    def _similar_words(self, table: UnnamedColumns, found: Collector) -> list[int]:
        """Guesses the reading, offers the others if it is in doubt, and follows the host's."""
        columns, odd = list(table.cells), table.odd_columns(has_theme=self.theme is not None)
        plain = [column for column in columns if column not in odd]
        themes = [column for column, sign in odd.items() if sign not in ("remarks", "hints")]
        guess: Reading = "groups" if len(plain) > 2 else "pairs"
        if themes and odd[themes[0]] != "repeats":
            guess, found.has_theme_column = "themes", True
        is_sure = len(plain) != 3 and {*odd.values()} <= {"remarks", "themes"}
        if not is_sure or len(plain) < 2 <= len(columns):
            found.column_doubts += (guess, "pairs", "groups" if len(columns) > 2 else "pairs")
            if self.theme is None and (themes or len(table.full()) > 2):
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

    def _word_and_hints(self, table: UnnamedColumns, found: Collector) -> list[int]:
        """The column of words, then those of their hints or meanings."""
        columns, odd = list(table.cells), table.odd_columns(has_theme=self.theme is not None)
        # Hints may repeat as themes do, so beside them only a first column can be the theme.
        places = columns if found.kind == "singles" else columns[:1] if len(columns) > 2 else []
        if self.theme is None:
            self.theme = next(
                (x for x in places if odd.get(x) in ("themes", "likely_themes")), None
            )
        words = sorted({*columns} - {self.theme}, key=lambda x: (x not in self.words, x))
        is_explained = found.kind == "singles" or self.clues or self.meaning is not None
        return words[:1] if is_explained else words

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


def are_categories(rows: list[Row]) -> bool:
    """Each theme has one row, like "Birds: Owl, Hawk, Swan" and "Trees: Oak, Elm, Ash"."""
    themes = {row.theme for row in rows if row.theme and not row.names}
    sizes = [len(row.filled()) for row in rows if row.theme or len(row.filled()) > 1]
    return 1 < len(themes) == len(sizes) and mostly(size > 2 for size in sizes if size > 1)


def _fields_of(names: list[str]) -> dict[int, Field]:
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


def _side_by_side(words: list[int], names: list[str], used: set[int]) -> list[list[int]]:
    """Pairs of columns are separate tables when a blank column parts them or the header repeats."""
    if len(words) < 4 or len(words) % 2:
        return [words]
    pairs = [words[index : index + 2] for index in range(0, len(words), 2)]
    are_parted = all(not used.issuperset(range(a[1], b[0])) for a, b in pairwise(pairs))
    headers = {(names[a], names[b]) for a, b in pairs} if len(names) > words[-1] else set()
    is_repeated = len(headers) == 1 and names[words[0]] != names[words[1]]
    return pairs if is_repeated or (are_parted and all(a + 1 == b for a, b in pairs)) else [words]
