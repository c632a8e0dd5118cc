"""Works out what each column holds, from its name if it has a known one, else from its cells."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from spyhost.words.reader import signs
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.limits import MAX_GROUP_WORDS
from spyhost.words.reader.notes import Reading
from spyhost.words.reader.row import Row
from spyhost.words.reader.signs import Sign, mostly
from spyhost.words.reader.vocabulary import ARTICLES, WORD_KINDS, Kind, kind_of, level_of

_SAMPLE_ROWS = 2_000
_MOST_COMPARED_COLUMNS = 12  # each is compared with all the others

Table = dict[int, list[str]]  # the filled cells of each column


@dataclass(slots=True)
class Layout:
    words: list[list[int]] = field(default_factory=list)  # several when tables are side by side
    theme: int | None = None
    level: int | None = None
    clues: list[int] = field(default_factory=list)
    also: list[int] = field(default_factory=list)
    is_named: bool = False  # the header says which columns are the words


def lay_out(rows: list[Row], found: Collector, names: Sequence[str] = ()) -> Layout:
    # A row that is wider still is refused as a group, so its columns need no study.
    width = min(max(len(names), *(len(row.cells) for row in rows)), 2 * MAX_GROUP_WORDS)
    kinds = [kind_of(name) for name in names[:width]] + [Kind.UNKNOWN] * (width - len(names))
    sample = rows[:_SAMPLE_ROWS]
    used = {column for row in rows for column, cell in enumerate(row.cells[:width]) if cell}

    def having(*wanted: Kind) -> list[int]:
        return [column for column, kind in enumerate(kinds) if kind in wanted]

    layout = Layout(clues=having(Kind.CLUE), also=having(Kind.ALSO))
    layout.theme = next(iter(having(Kind.THEME)), None)
    layout.level = next(iter(having(Kind.LEVEL)), None)
    words = having(*WORD_KINDS)
    if len(clear := having(Kind.CIVILIAN, Kind.SPY, Kind.WORD)) >= 2:
        words = clear
    elif len(words) < 2 and (both := having(Kind.PAIR)):
        words = sorted([*words, both[0]])  # beside "word", "pair" is its partner
    layout.is_named = len(words) >= 2 or bool(having(Kind.PAIR))
    named = [layout.theme, layout.level, *layout.clues, *layout.also, *having(Kind.NUMBER)]
    if not layout.is_named:
        columns = sorted(used.intersection(having(*WORD_KINDS, Kind.UNKNOWN)))
        table = {c: [row.cell(c) for row in sample if row.cell(c)] for c in columns}
        _take_out_numbers(table, len(sample), layout)
        words = _choose_words(table, len(sample), layout, found)
    guesses = {layout.theme: "theme_column", layout.level: "level_column"}
    for column in sorted(used - {*words, *named}):
        found.guess(guesses.get(column, "ignored_column"), detail=str(column + 1))
    layout.words = _side_by_side(words, names, used)
    _fill_in_themes_and_levels(rows, layout)
    return layout


def _full(table: Table, height: int, *left_out: int) -> list[list[str]]:
    """The columns that have something in most rows."""
    return [cells for c, cells in table.items() if c not in left_out and len(cells) > height / 2]


def _take_out_numbers(table: Table, height: int, layout: Layout) -> None:
    """Takes out ids, levels and the like, as long as two columns are left: 1984 can be a word."""
    numeric = [column for column, cells in table.items() if mostly(map(signs.holds_no_word, cells))]
    columns = list(table)
    for column in columns:
        cells = table[column]
        is_index = column == columns[0] and signs.counts_up(cells)
        if len(_full(table, height, column)) < 2:
            # What is left of "1, Owl" or "der, Apfel" is a single word.
            is_article = height > 1 and mostly(cell.lower() in ARTICLES for cell in cells)
            if len(table) == 2 and (is_article or (is_index and columns[1] not in numeric)):
                del table[column]
        elif layout.level is None and not is_index and mostly(map(level_of, cells)):
            layout.level = column
            del table[column]
        elif is_index or (column in numeric and numeric != columns):
            del table[column]


def _choose_words(table: Table, height: int, layout: Layout, found: Collector) -> list[int]:
    """Guesses the reading, offers the others if it is in doubt, and follows the host's if given."""
    odd = _odd_columns(table, height, has_theme=layout.theme is not None)
    plain = [column for column in table if column not in odd]
    themes = [column for column, sign in odd.items() if sign not in ("remarks", "hints")]
    guess: Reading = "groups" if len(plain) > 2 else "pairs"
    if themes and odd[themes[0]] != "repeats":
        guess = found.plain_reading = "themes"
    is_sure = len(plain) != 3 and {*odd.values()} <= {"remarks", "themes"}
    if not is_sure or len(plain) < 2 <= len(table):
        found.doubt(guess, "pairs")
        if len(table) > 2:
            found.doubt("groups")
        if layout.theme is None and (themes or len(_full(table, height)) > 2):
            found.doubt("themes")
    reading = found.reading if found.reading in ("pairs", "groups", "themes") else guess
    if reading == "groups":
        short = [column for column in table if odd.get(column) != "remarks"]
        return short if len(short) > 2 else list(table)
    if reading == "themes" and layout.theme is None and len(table) > 1:
        layout.theme = (themes or plain)[0]
        return [column for column in plain if column != layout.theme]
    return plain if reading == "themes" else (plain if len(plain) > 1 else list(table))[:2]


def _odd_columns(table: Table, height: int, *, has_theme: bool) -> dict[int, Sign]:
    """The columns that are unlike the others."""
    odd: dict[int, Sign] = {}
    columns = list(table) if len(table) <= _MOST_COMPARED_COLUMNS else []
    for column in reversed(columns):
        if signs.are_remarks(table[column], _full(table, height, column, *odd)):
            odd[column] = "remarks"
    if len(columns) == 3 and not odd and signs.ends_in_hints(*table.values()):
        odd[columns[2]] = "hints"
    left = [column for column in columns if column not in odd]
    for column in left:
        others = _full(table, height, column, *odd)
        is_sparse = len(table[column]) <= height / 2
        if is_sparse and column == left[0] and len(left) == 3 and len(others) == 2:
            odd[column] = "themes"  # merged cells
        elif (len(others) > 1 or (len(left) == 2 and not odd and not has_theme)) and (
            sign := signs.sign_of_themes(table[column], others)
        ):
            is_last = column == left[-1] and len(left) > 2  # a shared word would come first
            odd[column] = "likely_themes" if is_last and sign == "repeats" else sign
    return odd


def _fill_in_themes_and_levels(rows: list[Row], layout: Layout) -> None:
    themes = ["" if layout.theme is None else row.cell(layout.theme) for row in rows]
    given = [theme for theme in themes if theme]
    # Merged cells give a theme once, at the top left of its block of rows.
    is_left = (layout.theme or 0) < min(layout.words[0], default=0)
    if is_left and themes[0] and len(given) == len(set(given)):
        for index in range(1, len(themes)):
            themes[index] = themes[index] or themes[index - 1]
    for row, theme in zip(rows, themes, strict=True):
        row.theme = theme or row.theme
        if layout.level is not None:
            row.level = level_of(row.cell(layout.level)) or row.level


def _side_by_side(words: list[int], names: Sequence[str], used: set[int]) -> list[list[int]]:
    """Pairs of columns are separate tables when a blank column parts them or the header repeats."""
    pairs = [words[index : index + 2] for index in range(0, len(words), 2)]
    if len(words) < 4 or len(words) % 2:
        return [words]
    parted = all(a + 1 == b for a, b in pairs) and all(
        not used.issuperset(range(left[1], right[0])) for left, right in pairwise(pairs)
    )
    headings = {(names[a], names[b]) for a, b in pairs} if len(names) > words[-1] else set()
    repeated = len(headings) == 1 and names[words[0]] != names[words[1]]
    return pairs if parted or repeated else [words]
