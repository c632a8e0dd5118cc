"""Rows to entries: sets titles, headings and headers aside, then reads the columns."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from spyhost.words.reader import markers
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns import Layout, holds_no_word, lay_out
from spyhost.words.reader.headers import is_clear_header, is_likely_header
from spyhost.words.reader.lines import split_texts
from spyhost.words.reader.row import Row
from spyhost.words.reader.vocabulary import WORD_KINDS, Kind, kind_of, level_of, title_words

_MOST_TITLE_ROWS = 6
_LINES_PER_TABLE = 3


def read_rows(rows: list[Row], found: Collector, *, may_split: bool = True) -> None:
    """`may_split` allows cutting cells again, where one column turns out to hold both words."""
    rows = _without_single_cells([row for row in rows if row.cells], found)
    tables: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        if row.names:
            tables.setdefault(row.names, []).append(row)
    # Studying a table costs far more than reading a row, and each record could be its own table.
    found.spend(lines=_LINES_PER_TABLE * len(tables))
    plain = [row for row in rows if not row.names]
    laid_out = [(lay_out(records, found, names), records) for names, records in tables.items()]
    laid_out += [_lay_out_table(body, header, found) for header, body in _sections(plain, found)]

    layout_of: dict[int, Layout] = {}
    for layout, body in laid_out:
        for code, column in sorted(layout.guesses, key=lambda guess: guess[1]):
            found.guess(code, detail=str(column + 1))
        _fill_in_themes_and_levels(body, layout)
        if len(layout.words[0]) > 1:
            layout_of.update((id(row), layout) for row in body)
        else:
            _read_one_column(body, layout, found, may_split=may_split)
    _add_entries([(row, layout_of[id(row)]) for row in rows if id(row) in layout_of], found)


def read_texts(rows: list[Row], found: Collector) -> None:
    """Reads rows whose only cell is a whole line, such as "Cat / Dog"."""
    # The pieces find their source by line, which in minified JSON is the same for every theme.
    share_lines = len({row.line for row in rows}) < len(rows)
    runs = groupby(rows, lambda row: (row.theme, row.level) if share_lines else None)
    pieces = []
    for _, run in runs:
        found.spend(lines=_LINES_PER_TABLE)
        sources = list(run)
        by_line = {row.line: row for row in sources}
        texts = [(row.line, " ".join(row.cells[0].splitlines())) for row in sources]
        for piece in split_texts(texts, found):
            piece.theme = piece.theme or by_line[piece.line].theme
            piece.level = piece.level or by_line[piece.line].level
            pieces.append(piece)
    read_rows(pieces, found, may_split=False)


def _without_single_cells(rows: list[Row], found: Collector) -> list[Row]:
    """Notes the rows that cannot be pairs, and hands headings down as themes."""
    is_single = [not row.names and len(row.filled()) < 2 for row in rows]
    headings = _headings(rows, is_single)
    kept: list[Row] = []
    theme = None
    has_pairs = not all(is_single)
    for index, row in enumerate(rows):
        if index in headings:
            theme = markers.heading_in(row.filled()[0]) or row.filled()[0]
            found.guess("heading", row.line)
        elif is_single[index]:
            is_title = row.is_heading or (has_pairs and not kept)
            found.skip("title" if is_title else "one_word", row.line)
        elif (
            not row.names
            and row.cells[0].startswith(("# ", "//"))
            and not is_clear_header(row.cells)
        ):
            found.skip("title", row.line)
        else:
            row.theme = theme or row.theme
            kept.append(row)
    return kept


def _headings(rows: list[Row], is_single: list[bool]) -> set[int]:
    """One heading is a title. A bare word is a heading only after a blank line."""
    marked, bare = set(), set()
    for index, row in enumerate(rows[:-1]):
        if is_single[index] and not is_single[index + 1]:
            if row.is_heading:
                marked.add(index)
            elif index == 0 or row.line > rows[index - 1].line + 1:
                bare.add(index)
    if len(marked) > 1:
        return marked
    is_double_spaced = all(below.line > above.line + 1 for above, below in pairwise(rows))
    return bare if len(bare) > 1 and not is_double_spaced else set()


def _sections(rows: list[Row], found: Collector) -> Iterator[tuple[Row | None, list[Row]]]:
    """Each header with the rows under it. Lists that were joined together have several."""
    starts = [index for index, row in enumerate(rows) if is_clear_header(row.cells)]
    found.spend(lines=_LINES_PER_TABLE * len(starts))
    top = rows[: starts[0]] if starts else rows
    if starts and _is_preamble(top, rows[starts[0]]):
        for row in top:
            found.skip("title", row.line)
    elif top:
        if len(top) > 2 and _is_title(*top[:3]):
            found.skip("title", top[0].line)
            top = top[1:]
        is_header = is_likely_header(top[0], top[1:])
        if is_header:
            found.doubt("header", "no_header")
        if found.reading == "header" or (is_header and found.reading != "no_header"):
            found.skip("title", top[0].line)
            yield top[0], top[1:]
        else:
            yield None, top
    for start, end in pairwise([*starts, len(rows)]):
        if end > start + 1:
            yield rows[start], rows[start + 1 : end]


def _is_preamble(rows: list[Row], header: Row) -> bool:
    if not 0 < len(rows) <= _MOST_TITLE_ROWS:
        return False
    is_narrower = all(len(row.filled()) < len(header.filled()) for row in rows)
    is_about_the_list = any(
        title_words(cell) or holds_no_word(cell) or cell.endswith(":")
        for row in rows
        for cell in row.filled()[:2]
    )
    return is_narrower or is_about_the_list or (len(rows) == 1 and header.line > rows[0].line + 1)


def _is_title(row: Row, second: Row, third: Row) -> bool:
    is_narrower = len(row.filled()) < min(len(second.filled()), len(third.filled()))
    stands_apart = second.line > row.line + 1 and third.line == second.line + 1
    return (is_narrower or stands_apart) and title_words(row.filled()[0]) > 0


def _lay_out_table(
    body: list[Row], header: Row | None, found: Collector
) -> tuple[Layout, list[Row]]:
    if header is None:
        return lay_out(body, found), body
    names: Sequence[str] = header.cells
    if kind_of(names[0]) is Kind.NUMBER and not any(
        len(row.cells) >= len(names) or holds_no_word(row.cells[0]) for row in body
    ):
        names = names[1:]  # the numbers went with the lines' numbering
    wider = [row for row in body if len(row.cells) > len(names)]
    if wider and all(kind_of(name) in WORD_KINDS for name in names):
        return lay_out(body, found), body
    if len(wider) < len(body) / 2:
        # A separator inside a word has pushed the other cells along.
        for row in wider:
            found.skip("unclear_line", row.line)
        body = [row for row in body if len(row.cells) <= len(names)]
    return lay_out(body, found, names), body


def _fill_in_themes_and_levels(rows: list[Row], layout: Layout) -> None:
    above = ""
    for row in rows:
        if layout.theme is not None:
            above = row.cell(layout.theme) or (above if layout.theme_runs_down else "")
            row.theme = above or row.theme
        if layout.level is not None:
            row.level = level_of(row.cell(layout.level)) or row.level


def _read_one_column(rows: list[Row], layout: Layout, found: Collector, *, may_split: bool) -> None:
    cells = [row.cell(layout.words[0][0]) if layout.words[0] else "" for row in rows]
    if not layout.words[0] and len(rows) > 1:
        found.skip("unclear_columns", None)
        return
    texts = []
    for row, cell in zip(rows, cells, strict=True):
        if may_split and cell and (layout.is_named or " " in cell or not cell.isalnum()):
            texts.append(Row(row.line, [cell], theme=row.theme, level=row.level))
        else:
            found.skip("one_word", row.line)
    # A lone "Ice cream" whose partner is missing must not be cut in two.
    if layout.is_named or len(texts) > max(1, 0.8 * len(rows)):
        read_texts(texts, found)
    else:
        for row in texts:
            found.skip("one_word", row.line)


def _add_entries(rows: list[tuple[Row, Layout]], found: Collector) -> None:
    guessed_groups = []
    for row, layout in rows:
        also = [row.cell(column) for column in layout.also]
        clues = [row.cell(column) for column in layout.clues]
        for columns in layout.words:
            if len(columns) > 2:
                columns = columns[: bisect_left(columns, len(row.cells))]
            cells = [row.cell(column) for column in columns]
            if len(layout.words) > 1 and not any(cells):
                continue
            # With fewer columns of spellings than words, there is no telling whose they are.
            size = found.add(row, cells, also if len(also) == len(columns) else (), clues)
            if size > 2 and not layout.is_named:
                guessed_groups.append(row.line)
    # Among pairs, a group may be a slip, so each is named.
    if len(guessed_groups) > len(rows) / 2:
        found.guess("group")
    else:
        for line in guessed_groups:
            found.guess("group", line)
