"""Works out what each column holds, from its name if it has a known one, else from its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.limits import MAX_GROUP_WORDS
from spyhost.words.reader.row import Row
from spyhost.words.reader.vocabulary import WORD_KINDS, Kind, is_usual_theme, kind_of, level_of

_NO_WORD = re.compile(
    r"[-+#$€]?\d[\d.,:/ -]*+(?:T[\d:.+Z-]++)?[%)]?|[A-Za-z]{1,4}[-_]?0\d++|[\da-f-]{24,36}"
    r"|https?://\S++|\S+\.(?:png|jpe?g|svg)|(?i:true|false|yes|no|oui|non|vrai|faux)|[★⭐*✓✔是否\ufffd]++"
)
_SAMPLE_ROWS = 2_000
_MOST_COMPARED_COLUMNS = 12


@dataclass(slots=True)
class Layout:
    words: list[list[int]] = field(default_factory=list)  # several when tables are side by side
    theme: int | None = None
    theme_runs_down: bool = False  # given once per block of rows, as merged cells are
    level: int | None = None
    clues: list[int] = field(default_factory=list)
    also: list[int] = field(default_factory=list)
    guesses: list[tuple[str, int]] = field(default_factory=list)  # a note's code, and the column
    is_named: bool = False  # the header says which columns are the words


def holds_no_word(cell: str) -> bool:
    """A number, a code, a date, a link or a tick."""
    return len(cell) <= 300 and _NO_WORD.fullmatch(cell) is not None


def lay_out(rows: list[Row], found: Collector, names: Sequence[str] = ()) -> Layout:
    # A row that is wider still is refused as a group, so its columns need no study.
    width = min(max(len(names), *(len(row.cells) for row in rows)), 2 * MAX_GROUP_WORDS)
    kinds = [kind_of(name) for name in names[:width]] + [Kind.UNKNOWN] * (width - len(names))
    sample = rows[:_SAMPLE_ROWS]
    cells: list[list[str]] = [[] for _ in range(width)]
    for row in sample:
        for values, cell in zip(cells, row.cells, strict=False):
            if cell:
                values.append(cell)
    used = {column for row in rows for column, cell in enumerate(row.cells[:width]) if cell}

    def having(*wanted: Kind) -> list[int]:
        return [column for column, kind in enumerate(kinds) if kind in wanted]

    layout = Layout(clues=having(Kind.CLUE), also=having(Kind.ALSO))
    layout.theme = next(iter(having(Kind.THEME)), None)
    layout.level = next(iter(having(Kind.LEVEL)), None)
    spare = [*having(Kind.OTHER), *having(Kind.THEME)[1:], *having(Kind.LEVEL)[1:]]
    words = having(*WORD_KINDS)
    if len(clear := having(Kind.CIVILIAN, Kind.SPY, Kind.WORD)) >= 2:
        words = clear
    elif len(words) < 2 and (both := having(Kind.PAIR)):
        words = sorted([*words, both[0]])  # beside "word", "pair" is its partner
    layout.is_named = len(words) >= 2 or bool(having(Kind.PAIR))
    unknown = [c for c in having(Kind.UNKNOWN, Kind.MAYBE_WORD, Kind.PAIR) if c not in words]
    if layout.is_named:
        spare += unknown
    else:
        candidates = sorted(column for column in words + unknown if column in used)
        words = _sift(candidates, cells, len(sample), layout)
        if len(words) == 3:
            found.doubt("groups", "pairs", "themes")
        if len(words) > 2 and found.reading == "pairs":
            spare, words = spare + words[2:], words[:2]
        elif len(words) > 2 and found.reading == "themes":
            layout.theme = words.pop(0)
            layout.guesses.append(("theme_column", layout.theme))
    layout.guesses += [("ignored_column", column) for column in spare if column in used]
    if layout.theme is not None:
        layout.theme_runs_down = _runs_down(layout.theme, words, sample)
    layout.words = _side_by_side(words, names, used)
    return layout


def _sift(columns: list[int], cells: list[list[str]], height: int, layout: Layout) -> list[int]:
    """Takes out the columns that are not words, as long as two are left."""
    if len(columns) == 2 and _counts_up(cells[columns[0]]) and not _is_numeric(cells[columns[1]]):
        layout.guesses.append(("ignored_column", columns[0]))
        return columns[1:]
    if len(columns) == 2 and any(
        _is_usual_themes(cells[a], cells[b]) for a, b in (columns, columns[::-1])
    ):
        return []  # single words, each with its category
    full = [column for column in columns if len(cells[column]) > height / 2]
    words = list(columns)

    def take(column: int, code: str) -> bool:
        if sum(other in words and other != column for other in full) < 2:
            return False
        words.remove(column)
        layout.guesses.append((code, column))
        return True

    all_numeric = all(_is_numeric(cells[column]) for column in columns)
    for column in columns:
        values = cells[column]
        is_index = column == columns[0] and _counts_up(values)
        if layout.level is None and not is_index and _mostly([*map(level_of, values)]):
            if take(column, "level_column"):
                layout.level = column
        elif is_index or (_is_numeric(values) and not all_numeric):
            take(column, "ignored_column")
    if len(words) > _MOST_COMPARED_COLUMNS:
        return words
    for column in reversed(words.copy()):
        others = [cells[other] for other in words if other != column and other in full]
        if _is_remarks(cells[column], others):
            take(column, "ignored_column")
    for column in words.copy():
        others = [cells[other] for other in words if other != column and other in full]
        is_merged = column == words[0] and len(words) == 3 and 0 < len(cells[column]) <= height / 2
        if is_merged or _is_themes(cells[column], others):
            is_first = layout.theme is None
            if take(column, "theme_column" if is_first else "ignored_column") and is_first:
                layout.theme = column
    return words


def _mostly(answers: Sequence[object]) -> bool:
    return bool(answers) and sum(map(bool, answers)) >= 0.8 * len(answers)


def _is_numeric(values: list[str]) -> bool:
    return _mostly([holds_no_word(value) for value in values])


def _counts_up(values: list[str]) -> bool:
    """Like 1, 2, 3 or Q1, Q2, Q3."""
    matches = [re.fullmatch(r"[A-Za-z#]?(\d{1,6})", value) for value in values]
    steps = [a and b and int(b[1]) == int(a[1]) + 1 for a, b in pairwise(matches)]
    return _mostly(steps) or values == ["1"]


def _length(values: list[str]) -> float:
    """The median in words, at two Chinese characters to a word."""
    lengths = [len(v) / 2 if v[0] >= "\u3040" else v.count(" ") + 1 for v in values]
    return sorted(lengths)[(len(lengths) - 1) // 2] if lengths else 0


def _is_remarks(values: list[str], others: list[list[str]]) -> bool:
    return len(others) >= 2 and _length(values) >= max(3, 2.4 * _length(others[0] + others[1]))


def _is_usual_themes(values: list[str], words: list[str]) -> bool:
    repeats = len(set(values)) < min(len(values), len(set(words)))
    return repeats and _mostly([is_usual_theme(value) for value in values[:50]])


def _is_themes(values: list[str], others: list[list[str]]) -> bool:
    if len(others) < 2 or not values:
        return False
    variety = sorted(len(set(other)) / len(other) for other in others)[-2]
    if len(set(values)) / len(values) <= 0.75 * variety:
        return True
    if len(others) > 2:
        return False
    words = others[0][:20] + others[1][:20]
    usual = sum(map(is_usual_theme, values[:20])) >= len(values[:20]) / 2
    if usual and sum(map(is_usual_theme, words)) < len(words) / 4:
        return True
    # In "Cat, dog, horse" only the first is a capital, so that is no sign.
    return (
        len(values) > 1
        and all(map(str.islower, values))
        and _mostly([w[0].isupper() for w in words])
    )


def _runs_down(theme: int, words: list[int], rows: list[Row]) -> bool:
    given = [row.cell(theme) for row in rows if row.cell(theme)]
    is_first = bool(words) and theme < words[0] and bool(rows[0].cell(theme))
    return is_first and len(given) == len(set(given))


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
