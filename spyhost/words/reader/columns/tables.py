"""Rows to entries: sets titles and headers aside, then reads the columns as the list's kind."""

import re

from spyhost.game.word import MAX_WORD_LENGTH
from spyhost.words.reader import MAX_GROUP_WORDS
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns import headings, kinds
from spyhost.words.reader.columns.layout import Layout
from spyhost.words.reader.rows import Row, mostly, tidy, within_limits
from spyhost.words.reader.text.lines import split_text
from spyhost.words.reader.text.separators import TIGHT_SLASH, UNSPACED_GAP, separator_of


def read_rows(rows: list[Row], found: Collector, *, may_split: bool = True) -> None:
    """`may_split` allows cutting cells again, where one column turns out to hold both words."""
    if not (rows := within_limits(rows)):
        return
    plain = [row for row in rows if not row.is_heading]
    is_a_row_a_theme = len({row.theme for row in plain if not row.names}) == len(plain)
    is_one_column = found.kind != "similar" and mostly(len(row.filled()) == 1 for row in plain)
    if is_one_column or (found.kind == "singles" and is_a_row_a_theme):  # Every cell is a word.
        for row in headings.rows_of_single_words(rows, found):
            for cell in row.filled() if is_a_row_a_theme else [row.text]:
                found.add(row, [cell])
        return
    rows = headings.rows_of_a_table(rows, found)
    layouts: dict[Row, Layout] = {}
    for names, body in headings.tables_in(rows, found):
        layout = Layout(names, body, found)
        if found.kind != "similar":
            _add_single_words(body, layout, found)
        elif likely := kinds.kinds_of_table(body, layout, found):
            found.kinds[likely] += len(body)
            if "similar" in likely or found.options.kind:
                layouts.update(dict.fromkeys(body, layout))
            else:  # A sheet of definitions may stand beside one of pairs.
                found.skip("one_word", *(row.line for row in body))
        else:
            _read_one_column(body, layout, found, may_split=may_split)
    _add_similar_words({row: layouts[row] for row in rows if row in layouts}, found)


def read_texts(lines: list[Row], found: Collector) -> None:
    """Reads rows whose only cell is a whole line, such as "Cat / Dog"."""
    read_rows(split_text(lines, found), found, may_split=False)


def _add_single_words(rows: list[Row], layout: Layout, found: Collector) -> None:
    has_prefixes = found.kind == "hints" and mostly(row.prefix for row in rows)
    # Where only some rows have more cells, a comma has cut their meaning.
    is_ragged = len({len(row.cells) for row in rows} - {1}) > 1
    for row in rows:
        word, *others = [row.cell(column) for column in layout.words] or [""]
        if has_prefixes and row.prefix:
            word, others = row.prefix, [word, *others]
        elif len(row.filled()) == 1 and not row.names:
            word, others = row.text, []
        clues = [*map(row.cell, layout.clues), *(others if found.kind == "hints" else ())]
        hints = re.split("[,;|，、；]", clues[0]) if len(clues) == 1 else clues
        if any(len(hint) > MAX_WORD_LENGTH for hint in hints):
            found.guess("long_hint", row.line, str(MAX_WORD_LENGTH))
        meaning = row.cell(layout.meaning)
        if layout.meaning is None and found.kind == "meanings":
            meaning = ", ".join(filter(None, others if is_ragged else others[:1]))
        found.add(row, [word], [*map(row.cell, layout.also)], hints, meaning=meaning)


def _add_similar_words(layouts: dict[Row, Layout], found: Collector) -> None:
    groups: list[int | None] = []  # the lines that were guessed to be groups
    for row, layout in layouts.items():
        if row.own_separator:
            found.guess_separator(row.own_separator, row.line)
        # With fewer columns of spellings than words, there is no telling whose they are.
        also = [*map(row.cell, layout.also)] if len(layout.also) == len(layout.words) else []
        for columns in layout.tables:
            cells, clues = [*map(row.cell, columns)], [*map(row.cell, layout.clues)]
            if any(cells) or len(layout.tables) == 1:
                size = found.add(row, cells, also, clues, is_category=layout.has_categories)
                groups += [row.line] if size > 2 and not layout.is_named else []
    # Among pairs, a group may be a slip, so each is named.
    for line in [None] if len(groups) > len(layouts) / 2 else groups:
        found.guess("group", line)


def _read_one_column(rows: list[Row], layout: Layout, found: Collector, *, may_split: bool) -> None:
    """Each cell is a whole pair, or a word that goes with the others of its theme, or alone."""
    if not layout.words and len(rows) > 1:
        found.skip("unclear_columns", None)
        return
    rows = [row.with_cells(*map(row.cell, layout.words)) for row in rows]
    if has_themes := layout.theme is not None:  # "Tom Cruise" beside its theme is not cut in two.
        holds_pairs = mostly(separator_of(row.text, TIGHT_SLASH, UNSPACED_GAP) for row in rows)
    else:  # Nor is a lone "Ice cream" whose partner is missing.
        holds_pairs = mostly((not row.text.isalnum() for row in rows), fewest=2)
    if may_split and (holds_pairs or layout.is_named):
        read_texts(found.without("one_word", (row for row in rows if not row.text), rows), found)
        return
    # The words of each theme make a group, or several groups if there are too many.
    themes: dict[str | None, list[Row]] = {}
    for row in rows:
        if not (row.text and has_themes and row.theme):
            found.skip("one_word", row.line)
        elif found.can_deal(row, [tidy(row.text)]):
            themes.setdefault(found.theme(row.theme), []).append(row)
    for members in themes.values():
        count = 1 + (len(members) - 1) // MAX_GROUP_WORDS
        for group in (members[start::count] for start in range(count)):
            if found.add(group[0], [row.text for row in group], is_category=True) > 1:
                found.guess("gathered")
