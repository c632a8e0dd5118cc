"""Sets aside the rows that are not words: titles, comments, details, and the headings of themes."""

import re
from dataclasses import replace
from itertools import compress, pairwise, takewhile

from spyhost.words.reader import names
from spyhost.words.reader.collector import MAX_SKIPPABLE_LINES, Collector
from spyhost.words.reader.columns.headers import is_certain_header
from spyhost.words.reader.columns.layout import are_categories
from spyhost.words.reader.evidence import are_similar, is_known
from spyhost.words.reader.names import WORD_OF_A_TITLE, is_never_played, is_theme
from spyhost.words.reader.rows import HAS_UNSPACED, NO_WORD, Row, mostly, runs_on
from spyhost.words.reader.text.markers import heading_in
from spyhost.words.reader.text.separators import DOUBTFUL, SPACE

_MOST_TITLE_ROWS = 6  # More rows than that above a header are a list of their own.
_LANGUAGE = re.compile(r"(?i)(?:lang\w*|locale|idioma|语言) [a-z]{2}(?:[-_][a-z]{2,4})?")


def rows_of_a_table(rows: list[Row], found: Collector) -> list[Row]:
    """The rows that hold words or a header, each with the theme of the heading above it."""
    rows = _without_lone_cells(rows, found)
    rows = found.without("title", [row for row in rows if _is_a_remark(row, rows, found)], rows)
    return found.without("title", rows[: _count_titles(rows, found)], rows)


def _without_lone_cells(rows: list[Row], found: Collector) -> list[Row]:
    lone = {row for row in rows if not row.names and len(row.filled()) < 2}
    lone = {row for row in lone if not row.theme} if are_categories(rows, found) else lone
    after_blank = {*rows[:1], *(row for above, row in pairwise(rows) if row.line > above.line + 1)}
    # One heading is a title. A bare word is a heading only after a blank line.
    above_pairs = {row for row, below in pairwise(rows) if row in lone and below not in lone}
    if len(headings := {row for row in above_pairs if row.is_heading}) < 2:
        bare = (above_pairs - headings) & after_blank if len(after_blank) < len(rows) else set()
        headings = {row for row in bare if len(bare) > 1 and not _may_be_a_pair(row.text)}
    kept: list[Row] = []
    theme = None
    for row in rows:
        if row in headings:
            theme = heading_in(row.text) or row.text
            found.guess("heading", row.line)
        elif row in lone and (row.is_heading or (len(lone) < len(rows) and not kept)):
            found.words_above_pairs += not row.is_heading
            found.skip("title", row.line)
        elif row in lone and found.kind == "similar":
            found.skip("one_word", row.line)
            theme = None if row in after_blank else theme  # It may be a heading that is not safe.
        else:
            row.theme = theme or row.theme
            kept.append(row)
    return kept


def _may_be_a_pair(heading: str) -> bool:
    """Like "Knight & Samurai". A theme is shown to the room, so it must not be a pair."""
    for separator in (each for each in DOUBTFUL if each.width(heading) == 2):
        halves = separator.cells(heading)
        is_cut = all(map(is_known, halves)) if separator is SPACE else min(map(len, halves)) > 2
        if is_cut and not any(map(is_theme, halves)):
            return True
    return False


def _is_a_remark(row: Row, rows: list[Row], found: Collector) -> bool:
    """The host may say that "Note: to self, Memo" or "Have fun, everyone" is a pair."""
    first, second = row.cell(0), row.cell(1)
    is_a_sentence = (
        len(rows) > 2
        and row in (rows[0], rows[-1])
        and " " in first
        and runs_on(first, second)
        and mostly(other.cell(1)[:1].isupper() for other in rows[:20] if other is not row)
        and not (is_known(first) or is_known(second))
    )
    if row.names or not (is_a_sentence or names.is_remark(row.cells)):
        return False
    return first.startswith(("# ", "//")) or found.leaves_out(row.line, is_likely=True)


def _count_titles(rows: list[Row], found: Collector) -> int:
    """How many rows at the top are about the list, though they have two cells or more."""
    if not rows or rows[0].names:
        return 0
    for index, row in enumerate(rows[: _MOST_TITLE_ROWS + 1]):
        if names.looks_like_header(row.cells) and _is_preamble(rows[:index], row):
            return index
    labelled = rows[:-1] if found.options.reading != "no_header" else []
    details = list(takewhile(lambda row: names.is_a_detail(row.cells[0]), labelled))
    # "Date, Fig" is a pair, unlike "Language, EN" or a key in small letters above capitals.
    for row in details:
        is_a_key = row.cells[0].islower() and not rows[len(details)].cells[0].islower()
        if is_a_key or _LANGUAGE.fullmatch(" ".join(row.cells)) or NO_WORD.fullmatch(row.cell(1)):
            return len(details)
    return 1 if len(rows) > 1 and _is_title(rows[0], rows[1:3]) else 0


def _is_preamble(rows: list[Row], header: Row) -> bool:
    signs = (WORD_OF_A_TITLE.search, NO_WORD.fullmatch, lambda cell: cell.endswith(":"))
    about = [any(sign(cell) for sign in signs for cell in row.filled()[:2]) for row in rows]
    if not is_certain_header(header.cells, is_first=not rows):
        return all(about)
    has_words = any(len(row.filled()) > 2 or are_similar([row.filled()]) for row in rows)
    if has_words and not any(map(is_never_played, header.cells)):
        return any(about)
    is_narrower = all(len(row.filled()) < len(header.filled()) for row in rows)
    return any(about) or is_narrower or (len(rows) == 1 and header.line > rows[0].line + 1)


def _is_title(row: Row, below: list[Row]) -> bool:
    """A title may hold a separator by chance, as in "Party words - 2024". It takes two signs."""
    text = " ".join(row.cells)
    stands_apart = below[0].line - row.line > max(1, below[-1].line - below[0].line)
    if not (mentions := len(WORD_OF_A_TITLE.findall(text))):
        is_cut_otherwise = row.own_separator and not any(each.own_separator for each in below)
        return bool(is_cut_otherwise) and stands_apart and len(below) > 1
    is_narrower = all(len(row.filled()) < len(other.filled()) for other in below)
    # "Words, Lists" is a fair pair, so without another sign it takes more than two mentions.
    is_all_title = mentions > (1 if HAS_UNSPACED.search(text) else 2)
    return stands_apart or bool(row.own_separator) or is_narrower or is_all_title


def rows_of_single_words(rows: list[Row], found: Collector) -> list[Row]:
    """The rows that hold a word, each with the theme of the heading above it."""
    headings, theme, kept = _headings_among_words(rows, found), None, []
    # The first line is a title if it names a column, or alone is set apart from the next.
    name, gaps = rows[0].text, [below.line - row.line for row, below in pairwise(rows)]
    stands_apart = len(gaps) > 2 and gaps[0] > 1 and max(gaps[1:]) == 1
    has_title = stands_apart or names.field_of(name) == "word" or is_never_played(name)
    for row in rows:
        if row in headings and len(headings) > 1:
            theme = row.text
            found.guess("heading", row.line)
        elif row in headings or row.is_heading or (row is rows[0] and has_title and not row.names):
            found.skip("title", row.line)
        else:
            kept.append(replace(row, theme=theme or row.theme))
    return kept


def _headings_among_words(rows: list[Row], found: Collector) -> set[Row]:
    """Those that are marked, or else the first lines of blocks, if they differ from the words."""
    marked = {row for row, below in pairwise(rows) if row.is_heading and not below.is_heading}
    close = {below for row, below in pairwise(rows) if below.line == row.line + 1}
    starts = [row for row, below in pairwise(rows) if below in close and row not in close]
    capitals = [row.text.isupper() for row in rows[:-1]]
    if len(starts) < 2 and any(capitals[:1]) and not any(map(all, pairwise(capitals))):
        starts = [row for row in compress(rows, capitals) if len(row.text) > 3]  # not DNA
    if len(marked) > 1 or len(starts) < 2:
        return marked
    firsts, words = [row.text for row in starts], [row.text for row in {*rows} - {*starts}]
    plural = re.compile(r"[s\d]$").search  # or numbered, as "Week 3" is
    for is_name in (str.isupper, str.istitle, is_theme, lambda x: is_theme(x) or bool(plural(x))):
        if sum(map(is_name, words)) < len(words) / 4 and mostly(map(is_name, firsts)):
            return set(starts)
    is_likely = any(map(is_theme, firsts))
    answers = [found.leaves_out(x.line, is_likely=is_likely) for x in starts[:MAX_SKIPPABLE_LINES]]
    return set(starts) if all(answers) else marked.union(compress(starts, answers))
