"""Tells the rows of words from the others: titles, comments, headings of themes, and headers."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress, pairwise, takewhile

from spyhost.words.reader import ABOUT_THE_FIRST_ROW, FEWEST_SINGLE_WORDS, evidence, names
from spyhost.words.reader.collector import MAX_SKIPPABLE_LINES, Collector
from spyhost.words.reader.columns.layout import are_categories
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_never_played, is_theme
from spyhost.words.reader.rows import (
    DATE,
    HAS_UNSPACED,
    NO_WORD,
    Row,
    is_definition,
    is_one_sentence,
    mostly,
)
from spyhost.words.reader.text.markers import heading_in
from spyhost.words.reader.text.separators import DOUBTFUL, SPACE

_MOST_TITLE_ROWS = 6  # More rows than that above a header are a list of their own.
_LANGUAGE = re.compile(r"(?i)(?:lang\w*|locale|idioma|语言) [a-z]{2}(?:[-_][a-z]{2,4})?")


def rows_of_a_table(rows: list[Row], found: Collector) -> list[Row]:
    """The rows that hold words or a header, each with the theme of the heading above it."""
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
    kept = found.without("title", [row for row in kept if _is_a_remark(row, kept, found)], kept)
    return found.without("title", kept[: _count_titles(kept, found)], kept)


def _may_be_a_pair(heading: str) -> bool:
    """Like "Knight & Samurai". A theme is shown to the room, so it must not be a pair."""
    cuts = ((each, each.cells(heading)) for each in DOUBTFUL if each.width(heading) == 2)
    return any(
        all(not is_theme(x) and (evidence.is_known(x) if each is SPACE else x[2:]) for x in halves)
        for each, halves in cuts
    )


def _is_a_remark(row: Row, rows: list[Row], found: Collector) -> bool:
    """The host may say that "Note: to self, Memo" or "Have fun, everyone" is a pair."""
    first, second = row.cell(0), row.cell(1)
    is_a_sentence = (
        len(rows) > 2
        and row in (rows[0], rows[-1])
        and " " in first
        and is_one_sentence(first, second)
        and mostly(other.cell(1)[:1].isupper() for other in rows[:20] if other is not row)
        and not (evidence.is_known(first) or evidence.is_known(second))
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
    signs = (names.WORD_OF_A_TITLE.search, NO_WORD.fullmatch, lambda cell: cell.endswith(":"))
    about = [any(sign(cell) for sign in signs for cell in row.filled()[:2]) for row in rows]
    if not is_certain_header(header.cells, is_first=not rows):
        return all(about)
    has_words = any(len(row.filled()) > 2 or evidence.are_similar([row.filled()]) for row in rows)
    if has_words and not any(map(is_never_played, header.cells)):
        return any(about)
    is_narrower = all(len(row.filled()) < len(header.filled()) for row in rows)
    return any(about) or is_narrower or (len(rows) == 1 and header.line > rows[0].line + 1)


def _is_title(row: Row, below: list[Row]) -> bool:
    """A title may hold a separator by chance, as in "Party words - 2024". It takes two signs."""
    text = " ".join(row.cells)
    stands_apart = below[0].line - row.line > max(1, below[-1].line - below[0].line)
    if not (mentions := len(names.WORD_OF_A_TITLE.findall(text))):
        is_cut_otherwise = row.own_separator and not any(each.own_separator for each in below)
        return bool(is_cut_otherwise) and stands_apart and len(below) > 1
    is_narrower = all(len(row.filled()) < len(other.filled()) for other in below)
    # "Words, Lists" is a fair pair, so without another sign it takes more than two mentions.
    is_all_title = mentions > (1 if HAS_UNSPACED.search(text) else 2)
    return stands_apart or bool(row.own_separator) or is_narrower or is_all_title


def tables_in(rows: list[Row], found: Collector) -> Iterator[tuple[list[str], list[Row]]]:
    """The names of each table's columns, and its rows. Records with the same keys are a table."""
    by_keys: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        by_keys.setdefault(row.names, []).append(row)
    yield from ((list(keys), records) for keys, records in by_keys.items() if keys)
    if not (rows := by_keys.get((), [])):
        return
    is_certain = is_certain_header(first := rows[0].cells, is_first=True)
    has_header = is_certain or _guess_has_header(rows[0], rows[1:], found)
    found.has_header |= has_header
    # Among rows of nothing but words, "Word, Theme, Level" is one more group.
    is_a_table = has_header and {*map(field_of, first)} - {*WORD_FIELDS, None}
    starts = [
        index
        for index, row in enumerate(rows)
        if (has_header and row.cells == first)
        or (is_certain_header(row.cells) and (is_a_table or any(map(is_never_played, row.cells))))
    ]
    if not has_header:
        yield [], rows[: starts[0]] if starts else rows
    for start, end in pairwise([*starts, len(rows)]):
        if start > 0 or not is_certain:
            found.skip("title", rows[start].line)
        if body := rows[start + 1 : end]:
            yield _fitted(rows[start].cells, body, found)


def _fitted(header: list[str], body: list[Row], found: Collector) -> tuple[list[str], list[Row]]:
    """The header and the rows to use, when the rows are narrower or wider than the header."""
    numbered = (len(row.cells) >= len(header) or NO_WORD.fullmatch(row.cells[0]) for row in body)
    if field_of(header[0]) == "number" and not any(numbered):
        header = header[1:]  # The numbers were taken off as the lines' numbering.
    wider = {row for row in body if len(row.cells) > len(header)}
    if wider and WORD_FIELDS.issuperset(map(field_of, header)):
        return [], body  # The names do not tell what the other cells are.
    if len(wider) < len(body) / 2:  # A separator inside a word has pushed the other cells along.
        body = found.without("unclear_line", wider, body)
    return header, body


def is_certain_header(cells: list[str], *, is_first: bool = False) -> bool:
    """It is believed anywhere in a list, unlike "Villager, Impostor", which could be played."""
    if not names.looks_like_header(cells):
        return False
    fields = [field_of(cell) for cell in cells if cell]
    unplayable = [field_of(cell) for cell in cells if is_never_played(cell)]
    if not is_first and not all(fields):  # "Civilian, Spy, Blank, Game" is a group.
        return any(field != "civilian" for field in unplayable)
    return bool(unplayable or (len(fields) > 2 and {*fields} - {*WORD_FIELDS, None}))


def _guess_has_header(first: Row, below: list[Row], found: Collector) -> bool:
    """Whether it is a header, when its names do not prove it."""
    fields, given = set(map(field_of, first.filled())), found.options
    is_named = names.looks_like_header(first.cells)
    is_likely = is_named or (bool(below) and _is_likely_header(first, below))
    # Two different parts, as in "Word, Meaning", are too unlikely a pair to ask about.
    is_sure = len(fields) > 1 and bool(fields & {"word", "spy", "theme", "number"})
    is_sure |= len(first.cells) > 2 and sum(map(names.is_about_words, first.cells)) > 1
    may_explain = len(first.cells) == 2 and fields & {"language", "meaning", "other"}
    if is_likely and may_explain and not is_named:
        # "Front, Back" or "Spanish, Portuguese" may be a pair, so the other rows decide.
        cells = [each for row in below if len(each := row.filled()) > 1]
        is_safer = len(below) >= FEWEST_SINGLE_WORDS and (given.for_imposter or given.for_a_class)
        has_capitals = first.cells[0].istitle() and mostly(row[0].islower() for row in cells)
        is_likely = is_safer or has_capitals or not cells or _are_defined(below)
        is_likely, is_sure = is_likely or evidence.are_translations(cells, surely=True), False
    is_in_doubt = not is_sure if is_likely else bool(below) and _stands_out(first, below)
    if is_in_doubt:
        found.header_doubts += ("header", "no_header") if is_likely else ("no_header", "header")
    if given.reading in ABOUT_THE_FIRST_ROW:
        return given.reading == "header"
    is_settled = is_likely and is_sure
    return is_settled or found.leaves_out(first.line, is_likely=is_likely, is_in_doubt=is_in_doubt)


def _are_defined(rows: list[Row]) -> bool:
    cells = [(row.cell(0), row.cell(1)) for row in rows[:20]]
    return mostly(is_definition(a, b) or is_definition(b, a) or a.endswith("?") for a, b in cells)


def _is_likely_header(first: Row, below: list[Row]) -> bool:
    cells = first.filled()
    fields = [field_of(cell) for cell in cells]
    known = [field for field in fields if field]
    is_two_words = len(cells) == 2 and all(x.isalpha() and not is_definition("", x) for x in cells)
    if is_two_words and below[1:] and _are_defined(below) and not evidence.are_similar([cells]):
        return True  # like "Question, Answer"
    if "language" in fields and {*fields} <= {"language", "word"}:
        return not evidence.are_similar([row.filled() for row in below])
    if all(fields) and (len(fields) > 2 or fields[0] in WORD_FIELDS):
        return {*fields} not in ({"spy"}, {"civilian"})
    about_words = [sum(map(names.is_about_words, row.cells)) for row in (first, below[0])]
    # "Thing 1, Thing 2" and "TeamA, TeamB" count up, but "Vitamin A, Vitamin B" is a fair pair.
    counters = "123456789" if cells[0][-1] == "1" else "" if " " in cells[0] else "abcdefgh"
    keys = [names.key_of(cell) for cell in cells]
    return bool(
        (len(cells) > 2 and ("theme" in known or (known[1:] and {"number", "level"} & {*known})))
        or ("word" in known and {"clue", "meaning", "theme"} & {*known})  # "word, pinyin, meaning"
        or (len(keys) > 1 and keys == [keys[0][:-1] + each for each in counters[: len(keys)]])
        or (about_words[0] > 1 and not about_words[1])
        or any(_heads_its_column(first, column, below[:20]) for column in range(len(first.cells)))
    )


def _heads_its_column(first: Row, column: int, below: list[Row]) -> bool:
    """Like "Theme" above cells that repeat, or any text above numbers or levels."""
    name, values = first.cells[column], [row.cell(column) for row in below]
    if field_of(name) == "theme":
        return name not in values and len(set(values)) < len(values)
    is_number, *are_numbers = (NO_WORD.fullmatch(x) or names.level_of(x) for x in (name, *values))
    is_wide = len(first.cells) > 2 and len(values) > 1
    return is_wide and (bool(name) or column == 0) and not is_number and all(are_numbers)


def _stands_out(first: Row, below: list[Row]) -> bool:
    """It has the name of a column in it, or differs in its capitals, or alone has no bank word."""
    cells, words = first.filled(), below[0].filled()
    cases = (all(map(x, cells)) and not any(map(x, words)) for x in (str.isupper, str.islower))
    if any(map(field_of, cells)) or any(cases):
        return True
    known = (evidence.is_known(cell) for row in below[:20] for cell in row.filled())
    is_unknown = not any(evidence.is_known(cell) or DATE.fullmatch(cell) for cell in cells)
    return len(below) > 1 and is_unknown and all(known)


def rows_of_single_words(rows: list[Row], found: Collector) -> list[Row]:
    """The rows that hold a word, each with the theme of the heading above it."""
    headings, theme, kept = _headings_among_words(rows, found), None, []
    # The first line is a title if it names a column, or alone is set apart from the next.
    name, gaps = rows[0].text, [below.line - row.line for row, below in pairwise(rows)]
    stands_apart = len(gaps) > 2 and gaps[0] > 1 and max(gaps[1:]) == 1
    has_title = stands_apart or field_of(name) == "word" or is_never_played(name)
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
