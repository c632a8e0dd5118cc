"""Chooses a list's separator, and cuts each line with it or with the one that the line has."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.evidence import is_a_bank_pair
from spyhost.words.reader.names import ARTICLES, field_of, level_of
from spyhost.words.reader.rows import HAS_UNSPACED, Row, is_one_sentence, mostly
from spyhost.words.reader.text import separators as sep
from spyhost.words.reader.text.separators import Separator, separator_of

_BETWEEN_PAIRS = (sep.SEMICOLON, sep.BAR, sep.TAB, sep.COMMA, sep.LIST_COMMA, sep.GAP, sep.SPACE)
_WITHIN_PAIRS = (sep.VERSUS, sep.ARROW, sep.DASH, sep.SLASH, sep.TIGHT_SLASH, sep.COMMA, sep.TAB)
_REMARK = re.compile(r" ?[(（]([^()（）]{1,36})[)）]$")


def sample_of(lines: list[Row]) -> list[Row]:
    """Enough to judge a list by: thirty runs of ten lines, from all through it."""
    lines = [line for line in lines if not line.is_heading]
    runs = (lines[start : start + 10] for start in range(0, len(lines), max(10, len(lines) // 30)))
    return [line.with_cells(line.text[:2000]) for run in runs for line in run]


def split_lines(lines: list[Row], found: Collector) -> Iterator[Row]:
    splitter = _Splitter(sample := sample_of(lines), found)
    # One "Owl, Bat (animal)" is a word, but "Cat, Dog (pets)" on line after line is a hint.
    ends = (len(re.findall("[(（]", x.text)) == 1 and _REMARK.search(x.text) for x in sample)
    if has_hints := found.kind == "similar" and mostly((x and not level_of(x[1]) for x in ends), 2):
        found.guess("ignored_column", detail=str(splitter.width + 1))
    for line in lines:
        for row in [line] if line.is_heading else splitter.cut(line):
            yield row if row.is_heading else _without_remarks(row, has_hints)


class _Splitter:
    """Learns from a sample how most lines of a list are written."""

    def __init__(self, sample: list[Row], found: Collector) -> None:
        self._found, texts = found, [line.text for line in sample]
        widths = {each: Counter(n for n in map(each.width, texts) if n > 1) for each in sep.CLEAR}
        clear = max(widths, key=lambda x: (widths[x].total(), max([0, *widths[x].values()])))
        uncut = [line for line in sample if not separator_of(line.text)]
        main = _doubtful_separator(uncut, texts) or (clear if widths[clear] else None)
        is_chinese = mostly(map(HAS_UNSPACED.search, texts))
        found.cuts_names = main in sep.COMMON_IN_NAMES and not is_chinese
        self._main = main = None if found.cuts_names and found.kind == "singles" else main
        found.separator = main.name if main else None
        if main in sep.DOUBTFUL:
            found.guess_separator(main.name)
        self.width = widths[clear].most_common()[0][0] if main is clear else 2
        self._is_mixed = main is clear and len(texts) - len(uncut) > widths[clear].total()
        self._has_several = main is clear and sum(map(bool, map(_pairs_in, texts))) > len(texts) / 2
        self._with_remark = _with_remark(texts, clear) if main is clear else None

    def cut(self, line: Row) -> list[Row]:
        text, main = line.text, self._main
        if main is None:
            return [line.with_cells(sep.unquote(text.strip(",;\t")))]
        cells = main.cells(text)
        width = len(cells) - cells.count("")
        if pairs := _pairs_in(text) if self._has_several else width > 2 and _pairs_in(text, main):
            self._found.guess("several", line.line)
            return [line.with_cells(*pair) for pair in pairs]
        is_usual = (main in sep.CLEAR or self._found.kind == "meanings") and width == self.width
        is_sentence = text.endswith((".", "!", "?")) and text.count(" ") >= 7 + text.count(",")
        if is_sentence and (not is_usual or (main is sep.COMMA and is_one_sentence(*cells[:2]))):
            self._found.skip("title", line.line)
            return []
        is_padded = main in sep.DELIMITERS and width < 2 <= len(cells)
        if not is_usual and not is_padded and (other := self._own_separator(text, main)):
            return [replace(line, cells=other.cells(text), own_separator=other.name)]
        if main in sep.CLEAR or is_usual or width < 2 or _cuts_cleanly(text, main):
            return [line.with_cells(*self._with_remark.cells(text) if self._with_remark else cells)]
        self._found.skip("unclear_line", line.line)
        return []

    def _own_separator(self, text: str, main: Separator) -> Separator | None:
        """The separator of a line that does not follow the rest of the list."""
        if main in sep.CLEAR and main.width(text) > 1:
            # "Paris, Texas vs London, Ontario", in a list that otherwise uses commas
            stronger = sep.CLEAR[: sep.CLEAR.index(main)] if self.width == 2 else ()
            cuts = {each: [main.width(half) > 1 for half in each.pieces(text)] for each in stronger}
            return next((each for each in stronger if cuts[each] == [True, True]), None)
        if (clear := separator_of(text)) or main.width(text) > 1:
            return clear
        likely = [sep.GAP, sep.TIGHT_SLASH, *([sep.COLON] if self._is_mixed else [])]
        likely += [sep.SPACE, sep.COLON] if HAS_UNSPACED.search(text) else []
        likely += [x for x in sep.DOUBTFUL if x.is_in(text) and is_a_bank_pair(x.cells(text))]
        for each in likely:  # The length keeps AC/DC and 24/7 whole.
            cells = each.cells(text)
            if len(cells) == 2 and all(len(x) > 2 or HAS_UNSPACED.search(x) for x in cells):
                return each
        return None


def _with_remark(texts: list[str], main: Separator) -> Separator | None:
    """Both separators, if line after line has a third part, as in "Cat, Dog - both pets"."""
    for other in () if main in (sep.TAB, sep.BAR, sep.SEMICOLON) else (*sep.CLEAR, sep.COLON):
        both = Separator(main.name, f"{main.pattern.pattern}|{other.pattern.pattern}")
        if mostly((other.width(x) == 2 == main.width(x) < both.width(x) for x in texts), fewest=2):
            return both
    return None


def _doubtful_separator(uncut: list[Row], texts: list[str]) -> Separator | None:
    """The one that a list uses throughout, given those of its lines that have no clear one."""
    cut = {each: {x for x in uncut if _cuts_cleanly(x.text, each)} for each in sep.DOUBTFUL}
    best = max(cut, key=lambda each: len(cut[each]))
    # A title or a heading, which follows a blank line, does not count against the separator.
    numbers = {line.line for line in uncut}
    misses = sum(line.line - 1 in numbers and line not in cut[best] for line in uncut)
    is_common = len(uncut) > len(texts) / 2 and len(cut[best]) >= max(2 * misses, len(uncut) / 2)
    # "la pomme" and "roter Apfel" are one noun each.
    halves = (line.text.partition(" ")[::2] for line in uncut)
    nouns = sum(a.lower() in ARTICLES or (a.islower() and b[:1].isupper()) for a, b in halves)
    if is_common and (best is not sep.SPACE or nouns < len(uncut) / 2):
        return best
    slashed = sum(sep.TIGHT_SLASH.width(line.text) == 2 for line in uncut)
    slashed += sum(bool(_pairs_in(text, sep.TIGHT_SLASH)) for text in texts)
    return sep.TIGHT_SLASH if uncut and slashed == len(texts) else None


def _cuts_cleanly(text: str, separator: Separator) -> bool:
    width = separator.width(text)
    if width < 2 or separator not in (sep.SPACE, sep.HYPHEN):
        return width == 2 or (width > 2 and separator in (sep.GAP, sep.TIGHT_SLASH))
    cells = separator.cells(text)
    is_chinese = sum(bool(HAS_UNSPACED.search(cell)) for cell in cells) >= max(2, width - 1)
    # "Ice cream" and "T-shirt" are one word each, but "Cat Dog" and "cat-dog" are two.
    return is_chinese or (width == 2 and not (cells[0][:1].isupper() and cells[-1].islower()))


def _pairs_in(text: str, within: Separator | None = None) -> list[list[str]]:
    """The pairs of a line that has several, such as "Cat/Dog, Tea/Coffee"."""
    inners = [each for each in _WITHIN_PAIRS if within in (None, each) and each.width(text) > 2]
    for outer in _BETWEEN_PAIRS if inners else ():
        if outer is not within and (outer is not sep.SPACE or HAS_UNSPACED.search(text)):
            parts = [piece for piece in outer.pieces(text) if piece]
            for inner in inners:
                # "Paris, Texas;London, Ontario" is one pair.
                is_risky = inner is sep.COMMA and within is None and ", " in text
                fewest = 3 if is_risky or inner is sep.TAB else 2
                if len(parts) >= fewest and all(inner.width(part) == 2 for part in parts):
                    return [inner.cells(part) for part in parts]
    return []


def _without_remarks(row: Row, has_hints: bool) -> Row:
    """Takes "(civilian)" off any word, and "(easy)" or a hint off the last."""
    for index, cell in enumerate(row.cells):
        if cell.endswith((")", "）")) and (remark := _REMARK.search(cell[-40:])):
            is_last = index == len(row.cells) - 1
            level = level_of(remark[1]) if is_last and remark[1].isalpha() else None
            if level or (is_last and has_hints) or field_of(remark[1]) in ("civilian", "spy"):
                row.cells[index], row.level = cell.removesuffix(remark[0]), level or row.level
    return row
