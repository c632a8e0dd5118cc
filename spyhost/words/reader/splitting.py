"""Chooses a list's separator, and cuts each line with it or with the one that the line has."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from spyhost.words.reader import separators as sep
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.headers import is_clear_header
from spyhost.words.reader.labels import take_level, without_role
from spyhost.words.reader.row import Row
from spyhost.words.reader.separators import Line, Separator
from spyhost.words.reader.vocabulary import title_words

T = TypeVar("T")

_SAMPLE_SIZE = 300
_HAS_UNSPACED = re.compile(f"[{sep.UNSPACED}]")
_BETWEEN_PAIRS = (sep.SEMICOLON, sep.BAR, sep.TAB, sep.COMMA, sep.LIST_COMMA, sep.GAP, sep.SPACE)
_WITHIN_PAIRS = (sep.VERSUS, sep.ARROW, sep.DASH, sep.SLASH, sep.TIGHT_SLASH, sep.COMMA)


@dataclass(frozen=True, slots=True)
class _Style:
    separator: Separator | None  # None when no line can be cut
    width: int = 2  # the usual number of words on a line
    is_mixed: bool = False
    runs_pairs_together: bool = False


def sample_of(items: Sequence[T]) -> Sequence[T]:
    """Enough to judge a list by, from all through it."""
    step = len(items) // _SAMPLE_SIZE + 1
    if step % 2 == 0:
        step += 1  # or a list that alternates two kinds of line would show only one
    return items[::step]


def split_lines(lines: list[Line], found: Collector) -> Iterator[Row]:
    plain = [line for line in lines if not line.is_heading]
    style = _style_of([Line(line.number, line.text[:2000]) for line in sample_of(plain)])
    if style.separator in sep.DOUBTFUL:
        _state_separator(style.separator, None, found)
    title = plain[0] if _starts_with_title(plain, style) else None
    for line in lines:
        if line.is_heading or line is title:
            yield Row(line.number, [line.text], is_heading=line.is_heading)
            continue
        for cells in _cut(line, style, found):
            found.spend(cells=len(cells))
            cells = [without_role(cell) for cell in cells]
            cells[-1], level = take_level(cells[-1])
            yield Row(line.number, cells, theme=line.theme, level=level)


def _style_of(lines: list[Line]) -> _Style:
    widths = {each: [w for line in lines if (w := line.width(each)) > 1] for each in sep.CLEAR}
    best = max(sep.CLEAR, key=lambda each: (len(widths[each]), _commonest(widths[each])[1]))
    firsts = [next((each for each in sep.CLEAR if line.width(each) > 1), None) for line in lines]
    uncut = [line for line, first in zip(lines, firsts, strict=True) if first is None]
    if len(uncut) > len(lines) / 2 and (doubtful := _doubtful_separator(uncut)):
        return _Style(doubtful)
    if uncut and all(_is_slashed(line) for line in lines):
        return _Style(sep.TIGHT_SLASH)
    if not widths[best]:
        return _Style(None)
    return _Style(
        best,
        width=_commonest(widths[best])[0],
        is_mixed=len(lines) - len(uncut) > len(widths[best]),
        runs_pairs_together=sum(bool(_several_pairs(line)) for line in lines) > len(lines) / 2,
    )


def _is_slashed(line: Line) -> bool:
    is_one_pair = line.width(sep.TIGHT_SLASH) == 2 and not any(line.width(s) > 1 for s in sep.CLEAR)
    return is_one_pair or bool(_several_pairs(line, sep.TIGHT_SLASH))


def _commonest(values: list[int]) -> tuple[int, int]:
    return Counter(values).most_common(1)[0] if values else (0, 0)


def _doubtful_separator(lines: list[Line]) -> Separator | None:
    counts = {each: sum(_cuts_cleanly(line, each) for line in lines) for each in sep.DOUBTFUL}
    best = max(sep.DOUBTFUL, key=counts.__getitem__)
    # A title or a heading, which follows a blank line, does not count against the separator.
    numbers = {line.number for line in lines}
    misses = sum(line.number - 1 in numbers and not _cuts_cleanly(line, best) for line in lines)
    return best if counts[best] >= max(2 * misses, 1) and counts[best] >= len(lines) / 2 else None


def _cuts_cleanly(line: Line, separator: Separator) -> bool:
    width = line.width(separator)
    if width < 2 or separator in (sep.GAP, sep.TIGHT_SLASH):
        return width > 1
    cells = line.cells(separator)
    if sum(bool(_HAS_UNSPACED.search(cell)) for cell in cells) >= max(2, width - 1):
        return width == 2 or separator in (sep.SPACE, sep.HYPHEN)
    # "Ice cream" and "T-shirt" are one word each; "Cat Dog" and "cat-dog" are two.
    is_phrase = cells[0][:1].isupper() and cells[-1].islower()
    return width == 2 and not (is_phrase and separator in (sep.SPACE, sep.HYPHEN))


def _starts_with_title(lines: list[Line], style: _Style) -> bool:
    """A title may hold a separator by chance, as in "Party words - 2024"."""
    if len(lines) < 3 or style.separator is None:
        return False
    first = lines[0]
    stands_apart = lines[1].number > first.number + 1 and lines[2].number == lines[1].number + 1
    if first.width(style.separator) > 1:
        is_chinese = _HAS_UNSPACED.search(first.text) is not None
        needed = 1 if stands_apart else 2 if is_chinese else 3
        return title_words(first.text) >= needed and not is_clear_header(
            first.cells(style.separator)
        )
    if style.separator in sep.DELIMITERS and len(first.pieces(style.separator)) > 1:
        return False  # padded by a spreadsheet, so already one cell
    rest_agrees = all(line.width(style.separator) > 1 for line in lines[1:4])
    return title_words(first.text) > 0 or (stands_apart and rest_agrees)


def _cut(line: Line, style: _Style, found: Collector) -> list[list[str]]:
    main = style.separator
    if main is None:
        return [[sep.unquote(line.text.strip(",;\t"))]]
    width = line.width(main)
    if (width > 2 or style.runs_pairs_together) and (
        pairs := _several_pairs(line, None if style.runs_pairs_together else main)
    ):
        found.guess("several", line.number)
        return pairs
    is_usual = main in sep.CLEAR and width == style.width
    if _is_sentence(line.text) and (not is_usual or (main is sep.COMMA and _runs_on(line))):
        found.skip("title", line.number)
        return []
    if is_usual:
        return [line.cells(main)]
    if main in sep.DELIMITERS and width < 2 and len(line.pieces(main)) > 1:
        return [line.cells(main)]
    if other := _own_separator(line, main, style):
        _state_separator(other, line.number, found)
        return [line.cells(other)]
    if main in sep.CLEAR or width < 2 or _cuts_cleanly(line, main):
        return [line.cells(main)]
    found.skip("unclear_line", line.number)
    return []


def _own_separator(line: Line, main: Separator, style: _Style) -> Separator | None:
    """The separator of a line that does not follow the rest of the list."""
    if main in sep.CLEAR and line.width(main) > 1:
        stronger = sep.CLEAR[: sep.CLEAR.index(main)] if style.width == 2 else ()
        # "Paris, Texas vs London, Ontario", in a list that otherwise uses commas
        return next((each for each in stronger if _is_in_the_middle(line, each, main)), None)
    if clear := next((each for each in sep.CLEAR if line.width(each) > 1), None):
        return clear
    if main in sep.DOUBTFUL and line.width(main) > 1:
        return None
    doubtful = [sep.GAP]
    if style.is_mixed or main is sep.SLASH:
        doubtful.append(sep.TIGHT_SLASH)
    if style.is_mixed:
        doubtful.append(sep.COLON)
    if _HAS_UNSPACED.search(line.text):
        doubtful += [sep.SPACE, sep.COLON]
    return next((each for each in doubtful if _is_likely_pair(line, each)), None)


def _is_in_the_middle(line: Line, separator: Separator, main: Separator) -> bool:
    halves = line.pieces(separator)
    return len(halves) == 2 and all(Line(0, half).width(main) > 1 for half in halves)


def _is_likely_pair(line: Line, separator: Separator) -> bool:
    cells = line.cells(separator)
    # The length keeps AC/DC and 24/7 whole.
    return len(cells) == 2 and all(len(cell) > 2 or _HAS_UNSPACED.search(cell) for cell in cells)


def _several_pairs(line: Line, within: Separator | None = None) -> list[list[str]]:
    """The pairs of a line such as "Cat/Dog, Tea/Coffee"."""
    inners = [each for each in ([within] if within else _WITHIN_PAIRS) if each in _WITHIN_PAIRS]
    outers = [each for each in _BETWEEN_PAIRS if each is not within and line.has(each)]
    if sep.SPACE in outers and not _HAS_UNSPACED.search(line.text):
        outers.remove(sep.SPACE)
    inners = [each for each in inners if outers and line.width(each) > 2]
    for outer in outers if inners else ():
        parts = [piece for piece in line.pieces(outer) if piece]
        for inner in inners:
            # "Paris, Texas;London, Ontario" is one pair.
            may_be_names = inner is sep.COMMA and within is None and ", " in line.text
            fewest = 3 if may_be_names else 2
            if len(parts) >= fewest and all(Line(0, part).width(inner) == 2 for part in parts):
                return [Line(0, part).cells(inner) for part in parts]
    return []


def _is_sentence(text: str) -> bool:
    return text.endswith((".", "!", "?")) and text.count(" ") >= 7 + text.count(",")


def _runs_on(line: Line) -> bool:
    """Two phrases start alike; the clause after a comma starts with a small letter."""
    return line.text[0].isupper() and line.cells(sep.COMMA)[1][:1].islower()


def _state_separator(separator: Separator, line: int | None, found: Collector) -> None:
    if separator in (sep.SPACE, sep.GAP, sep.TAB):
        found.guess("spaces", line)
    else:
        found.guess("separator", line, separator.name)
