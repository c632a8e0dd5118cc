"""Tells headers from rows of words, and divides a list into the tables under them."""

from collections.abc import Iterator
from itertools import pairwise

from spyhost.words.reader import ABOUT_THE_FIRST_ROW, FEWEST_SINGLE_WORDS, evidence, names
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_never_played, looks_like_header
from spyhost.words.reader.rows import DATE, NO_WORD, Row, is_definition, mostly


def tables_in(rows: list[Row], found: Collector) -> Iterator[tuple[list[str], list[Row]]]:
    """The names of each table's columns, and its rows. Records with the same keys are a table."""
    by_keys: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        by_keys.setdefault(row.names, []).append(row)
    yield from ((list(keys), records) for keys, records in by_keys.items() if keys)
    if not (rows := by_keys.get((), [])):
        return
    first = rows[0].cells
    is_certain = is_certain_header(first, is_first=True)
    has_header = is_certain or _settle_first_row(rows[0], rows[1:], found)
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
    """Settles it when the rows are narrower or wider than their header."""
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
    if not looks_like_header(cells):
        return False
    fields = [field_of(cell) for cell in cells if cell]
    unplayable = [field_of(cell) for cell in cells if is_never_played(cell)]
    if not is_first and not all(fields):  # "Civilian, Spy, Blank, Game" is a group.
        return any(field != "civilian" for field in unplayable)
    return bool(unplayable or (len(fields) > 2 and {*fields} - {*WORD_FIELDS, None}))


def _settle_first_row(first: Row, below: list[Row], found: Collector) -> bool:
    """Whether it is a header, when its names do not prove it."""
    fields = set(map(field_of, first.filled()))
    is_named = looks_like_header(first.cells)
    is_likely = is_named or (bool(below) and _is_likely_header(first, below))
    # Two different parts, as in "Word, Meaning", are too unlikely a pair to ask about.
    is_sure = len(fields) > 1 and bool(fields & {"word", "spy", "theme", "number"})
    is_sure |= len(first.cells) > 2 and sum(map(names.is_about_words, first.cells)) > 1
    may_explain = len(first.cells) == 2 and fields & {"language", "meaning", "other"}
    if is_likely and may_explain and not is_named:
        # "Front, Back" or "Spanish, Portuguese" may be a pair, so the other rows decide.
        is_safer = found.options.for_imposter and len(below) >= FEWEST_SINGLE_WORDS
        is_likely, is_sure = is_safer or _are_explained(first, below), False
    is_in_doubt = not is_sure if is_likely else bool(below) and _stands_out(first, below)
    if is_in_doubt:
        found.header_doubts += ("header", "no_header") if is_likely else ("no_header", "header")
    if found.options.reading in ABOUT_THE_FIRST_ROW:
        return found.options.reading == "header"
    if is_likely and is_sure:
        return True
    return found.leaves_out(first.line, is_likely=is_likely, is_in_doubt=is_in_doubt)


def _are_defined(rows: list[Row]) -> bool:
    cells = [(row.cell(0), row.cell(1)) for row in rows[:20]]
    return mostly(is_definition(a, b) or is_definition(b, a) or a.endswith("?") for a, b in cells)


def _are_explained(first: Row, below: list[Row]) -> bool:
    cells = [each for row in below if len(each := row.filled()) > 1]
    if not cells or (first.cells[0].istitle() and mostly(row[0].islower() for row in cells)):
        return True
    return _are_defined(below) or evidence.are_translations(cells, surely=True)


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
