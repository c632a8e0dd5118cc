"""A list of single words, such as a teacher's vocabulary, which Imposter can play."""

import re
from collections import Counter

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.row import Row
from spyhost.words.reader.vocabulary import Kind, is_only_a_heading, kind_of

_BETWEEN_CELLS = re.compile(r'[\t,;，、；](?=(?:[^"]*"[^"]*")*[^"]*$)| [-–—=] ')
_LONGEST_LINE = 5000


def read_singles(rows: list[Row], found: Collector) -> None:
    """The first word of each row, or every word of a theme's only row."""
    theme, rows = None, [row for row in rows if row.filled()]
    has_themes = sum(row.is_heading for row in rows) > 1
    rows_by_theme = Counter(row.theme for row in rows if not row.is_heading)
    for row in rows:
        cells = [
            part for cell in row.filled() for part in _BETWEEN_CELLS.split(cell[:_LONGEST_LINE])
        ]
        if row.is_heading:
            theme = cells[0] if has_themes else None
        elif row is rows[0] and not row.names and _is_a_header(cells[0]):
            found.skip("title", row.line)
        else:
            words = [cell for cell in cells if not cell.isdecimal()] or cells
            is_the_only_row = rows_by_theme[row.theme] == 1
            row.theme = row.theme or theme
            for cell in words if is_the_only_row else words[:1]:
                found.add(row, [cell])


def _is_a_header(cell: str) -> bool:
    return kind_of(cell) is Kind.WORD or is_only_a_heading(cell)
