"""Chooses a list's separator, and cuts each line with it or with the one that the line has."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from spyhost.words.reader.cells import HAS_UNSPACED, mostly
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.evidence import is_a_bank_pair
from spyhost.words.reader.names import ARTICLES, field_of, level_of
from spyhost.words.reader.row import Row
from spyhost.words.reader.text import separators as sep
from spyhost.words.reader.text.separators import Separator, separator_of

_BETWEEN_PAIRS = (sep.SEMICOLON, sep.BAR, sep.TAB, sep.COMMA, sep.LIST_COMMA, sep.GAP, sep.SPACE)
_WITHIN_PAIRS = (sep.VERSUS, sep.ARROW, sep.DASH, sep.SLASH, sep.TIGHT_SLASH, sep.COMMA)
_REMARK = re.compile(r" ?[(（]([^()（）]{1,36})[)）]$")


class _Style(NamedTuple):
    """How most lines of a list are written."""

    separator: Separator | None = None  # None when no line can be cut
    width: int = 2  # the usual number of words on a line
    is_mixed: bool = False
    has_several_pairs: bool = False
    with_remark: Separator | None = None  # It cuts off the remark of "Cat, Dog - both pets" too.


def sample_of(lines: list[Row]) -> list[Row]:
    """Enough to judge a list by: thirty runs of ten lines, from all through it."""
    lines = [line for line in lines if not line.is_heading]
    runs = (lines[start : start + 10] for start in range(0, len(lines), max(10, len(lines) // 30)))
    return [line.with_cells(line.text[:2000]) for run in runs for line in run]


def split_lines(lines: list[Row], found: Collector) -> Iterator[Row]:
    sample = sample_of(lines)
    style = _style_of(sample)
    is_chinese = mostly(HAS_UNSPACED.search(line.text) for line in sample)
    found.cuts_names = style.separator in sep.COMMON_IN_NAMES and not is_chinese
    if found.cuts_names and found.kind == "singles":
        style = _Style()
    found.separator = style.separator.name if style.separator else None
    if style.separator in sep.DOUBTFUL:
        found.guess_separator(style.separator.name)
    # One "Owl, Bat (animal)" is a word, but "Cat, Dog (pets)" on line after line is a hint.
    if has_hints := found.kind == "similar" and mostly(map(_ends_in_hint, sample), fewest=2):
        found.guess("ignored_column", detail=str(style.width + 1))
    for line in lines:
        if line.is_heading:
            yield line
        else:
            yield from (_without_remarks(row, has_hints) for row in _cut(line, style, found))


def _style_of(lines: list[Row]) -> _Style:
    texts = [line.text for line in lines]
    uncut = [line for line in lines if not separator_of(line.text)]
    if len(uncut) > len(lines) / 2 and (doubtful := _doubtful_separator(uncut)):
        return _Style(doubtful)
    slashed = sum(sep.TIGHT_SLASH.width(line.text) == 2 for line in uncut)
    if uncut and slashed + sum(bool(_pairs_in(x, sep.TIGHT_SLASH)) for x in texts) == len(texts):
        return _Style(sep.TIGHT_SLASH)
    if len(uncut) == len(lines):
        return _Style()
    widths = {each: Counter(n for n in map(each.width, texts) if n > 1) for each in sep.CLEAR}
    main = max(widths, key=lambda each: (widths[each].total(), max([0, *widths[each].values()])))
    return _Style(
        main,
        width=widths[main].most_common()[0][0],
        is_mixed=len(lines) - len(uncut) > widths[main].total(),
        has_several_pairs=sum(bool(_pairs_in(text)) for text in texts) > len(texts) / 2,
        with_remark=_with_remark(texts, main),
    )


def _with_remark(texts: list[str], main: Separator) -> Separator | None:
    is_a_table = main in (sep.TAB, sep.BAR, sep.SEMICOLON)
    for other in () if is_a_table else (*sep.CLEAR, sep.COLON):
        if mostly(other.is_in(text) and other is not main for text in texts):
            both = Separator(main.name, f"{main.pattern.pattern}|{other.pattern.pattern}")
            if mostly((main.width(x) == other.width(x) == 2 < both.width(x) for x in texts), 2):
                return both
    return None


def _doubtful_separator(lines: list[Row]) -> Separator | None:
    cut = {each: {x for x in lines if _cuts_cleanly(x.text, each)} for each in sep.DOUBTFUL}
    best = max(cut, key=lambda each: len(cut[each]))
    if best is sep.SPACE and sum(_is_one_noun(line.text) for line in lines) >= len(lines) / 2:
        return None
    # A title or a heading, which follows a blank line, does not count against the separator.
    numbers = {line.line for line in lines}
    misses = sum(line.line - 1 in numbers and line not in cut[best] for line in lines)
    return best if len(cut[best]) >= max(2 * misses, len(lines) / 2) else None


def _is_one_noun(text: str) -> bool:
    """Like "la pomme" or "roter Apfel"."""
    first, _, rest = text.partition(" ")
    return first.lower() in ARTICLES or (first.islower() and rest[:1].isupper())


def _cuts_cleanly(text: str, separator: Separator) -> bool:
    width = separator.width(text)
    if width < 2 or separator not in (sep.SPACE, sep.HYPHEN):
        return width == 2 or (width > 2 and separator in (sep.GAP, sep.TIGHT_SLASH))
    cells = separator.cells(text)
    is_chinese = sum(bool(HAS_UNSPACED.search(cell)) for cell in cells) >= max(2, width - 1)
    # "Ice cream" and "T-shirt" are one word each, but "Cat Dog" and "cat-dog" are two.
    return is_chinese or (width == 2 and not (cells[0][:1].isupper() and cells[-1].islower()))


def _cut(line: Row, style: _Style, found: Collector) -> list[Row]:
    text, main = line.text, style.separator
    if main is None:
        return [line.with_cells(sep.unquote(text.strip(",;\t")))]
    width = main.width(text)
    if pairs := _pairs_in(text) if style.has_several_pairs else width > 2 and _pairs_in(text, main):
        found.guess("several", line.line)
        return [line.with_cells(*pair) for pair in pairs]
    is_usual = main in sep.CLEAR and width == style.width
    is_sentence = text.endswith((".", "!", "?")) and text.count(" ") >= 7 + text.count(",")
    if is_sentence and (not is_usual or (main is sep.COMMA and runs_on(*main.cells(text)[:2]))):
        found.skip("title", line.line)
        return []
    is_padded = main in sep.DELIMITERS and width < 2 and main.is_in(text)
    other = None if is_usual or is_padded else _own_separator(text, main, style)
    if not other and main in sep.DOUBTFUL and width > 1 and not _cuts_cleanly(text, main):
        found.skip("unclear_line", line.line)
        return []
    row = line.with_cells(*(other or style.with_remark or main).cells(text))
    row.own_separator = other.name if other else None
    return [row]


def runs_on(first: str, second: str) -> bool:
    """Two words start alike, but the clause after a sentence's comma has no capital."""
    return first[:1].isupper() and second[:1].islower()


def _own_separator(text: str, main: Separator, style: _Style) -> Separator | None:
    """The separator of a line that does not follow the rest of the list."""
    if main in sep.CLEAR and main.width(text) > 1:
        # "Paris, Texas vs London, Ontario", in a list that otherwise uses commas
        for each in sep.CLEAR[: sep.CLEAR.index(main)] if style.width == 2 else ():
            if [main.width(half) > 1 for half in each.pieces(text)] == [True, True]:
                return each
        return None
    if (clear := separator_of(text)) or main.width(text) > 1:
        return clear
    likely = [sep.GAP, sep.TIGHT_SLASH, *([sep.COLON] if style.is_mixed else [])]
    likely += [sep.SPACE, sep.COLON] if HAS_UNSPACED.search(text) else []
    likely += [
        each for each in sep.DOUBTFUL if each.is_in(text) and is_a_bank_pair(each.cells(text))
    ]
    return next((each for each in likely if _is_likely_pair(each.cells(text))), None)


def _is_likely_pair(cells: list[str]) -> bool:
    # The length keeps AC/DC and 24/7 whole.
    return len(cells) == 2 and all(len(cell) > 2 or HAS_UNSPACED.search(cell) for cell in cells)


def _pairs_in(text: str, within: Separator | None = None) -> list[list[str]]:
    """The pairs of a line that has several, such as "Cat/Dog, Tea/Coffee"."""
    inners = [each for each in _WITHIN_PAIRS if within in (None, each) and each.width(text) > 2]
    for outer in _BETWEEN_PAIRS if inners else ():
        if outer is not within and (outer is not sep.SPACE or HAS_UNSPACED.search(text)):
            parts = [piece for piece in outer.pieces(text) if piece]
            for inner in inners:
                # "Paris, Texas;London, Ontario" is one pair.
                fewest = 3 if inner is sep.COMMA and within is None and ", " in text else 2
                if len(parts) >= fewest and all(inner.width(part) == 2 for part in parts):
                    return [inner.cells(part) for part in parts]
    return []


def _ends_in_hint(line: Row) -> bool:
    """Its only remark in brackets is at the end, and is no level."""
    remark = _REMARK.search(line.text)
    return bool(remark and not level_of(remark[1]) and len(re.findall("[(（]", line.text)) == 1)


def _without_remarks(row: Row, has_hints: bool) -> Row:
    """Takes "(civilian)" off any word, and "(easy)" or a hint off the last."""
    for index, cell in enumerate(row.cells):
        if remark := _REMARK.search(cell[-40:]):
            is_last = index == len(row.cells) - 1
            level = level_of(remark[1]) if is_last and remark[1].isalpha() else None
            if level or (is_last and has_hints) or field_of(remark[1]) in ("civilian", "spy"):
                row.cells[index], row.level = cell.removesuffix(remark[0]), level or row.level
    return row
