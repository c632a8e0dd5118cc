"""Text to rows: CSV and its relatives, Markdown, and lists typed or pasted by hand."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_in, is_theme, looks_like_header
from spyhost.words.reader.rows import Row, is_definition, mostly, within_limits, without_html
from spyhost.words.reader.text import markers, splitting
from spyhost.words.reader.text import separators as sep
from spyhost.words.reader.text.separators import Separator, separator_of

_EXCEL_SEPARATOR = re.compile(r'(?i)"?sep=(.)"?[,;\t]*')
# An Anki export names the columns that are not on the cards.
_ANKI_COLUMN = re.compile(r"#(?:tags|deck|notetype|guid) column:([0-9]{1,3})")
_QUOTED_CELL = re.compile(r'(?<![^,;\t\n])"(?:[^"]|"")*+"(?![^,;\t\n])')
_ODD_SPACE = re.compile("\r\n|[\r\n\x0b\x0c\x85\xa0\u2000-\u200a\u2028\u2029\u202f]")
_WIDE_GAP = re.compile("[ \u3000]{2,}|\u3000")
_PREFIX = re.compile(r"([^:：,;\t|\"]{1,40})(?:: |：)(.+)|[\[【]([^]】,]{1,40})[]】] ?(.+)")
_TERM_AND_REST = re.compile(r'([^\t|"]{1,60}?)(?:: |, | [-–=] |—)([^\t|]+)')
_LINE_AND_NEXT = re.compile(r"(?m)^(.*)(?=\n{0,3}(.*))")
_MARKDOWN_RULE = re.compile(r" *+\|? *+:?-++:? *+\|[-:| ]++")
# A blank line, empty cells, an underline, a code fence, or the rule in a Markdown table
_NO_TEXT = re.compile(r'[-=_*~+|:#—─ \t]*|[",;\t ]*|```\w*')


def lines_of(text: str, found: Collector) -> Iterator[Row]:
    """A quoted cell may run over several lines. They are joined, and numbered by the first."""
    joined = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text)
    number, is_in_a_table = 1, False
    for line, below in _LINE_AND_NEXT.findall(joined):
        # A Markdown table's first rule marks the row above it as a header, whatever its names.
        is_header = "|" in line and not is_in_a_table and _MARKDOWN_RULE.fullmatch(below)
        if is_header and not looks_like_header(sep.BAR.cells(line)):
            found.skip("title", number)
        elif line.strip(",;\t "):
            yield Row(number, [line])
        number, is_in_a_table = number + 1 + line.count("\r"), "|" in line


def split_text(lines: Iterable[Row], found: Collector) -> list[Row]:
    """The lines may also be the cells of one column, or JSON strings."""
    lines = within_limits(map(_tidied, lines))
    if lines and (declared := _EXCEL_SEPARATOR.fullmatch(lines[0].text)):
        return list(_split_table(lines[1:], Separator(declared[1], re.escape(declared[1])), found))
    if hidden := {int(m[1]) for line in lines[:10] if (m := _ANKI_COLUMN.fullmatch(line.text))}:
        for line in lines:
            cells = [x for n, x in enumerate(sep.TAB.pieces(line.text), start=1) if n not in hidden]
            line.cells = ["\t".join(cells) or line.text]
    for line in lines[:12]:
        for delimiter in sep.DELIMITERS:
            # A header with more than words in it settles the delimiter: the file is a table.
            cells = delimiter.cells(line.text[:2000])
            if looks_like_header(cells) and not WORD_FIELDS.issuperset(map(field_of, cells)):
                return list(_split_table(lines, delimiter, found))
    records, lines = markers.take_records(markers.bare_lines(lines, found), found)
    sample = [line.text for line in splitting.sample_of(lines)]
    if mostly(map(_is_defined, sample), fewest=2):
        # A definition may hold any separator, so each line is cut only once.
        cuts = ((line, _TERM_AND_REST.fullmatch(line.text)) for line in lines)
        rows = [x.with_cells(*map(str.strip, cut.groups())) if cut else x for x, cut in cuts]
    elif mostly(map(_prefix_and_rest, sample), fewest=2):
        rows = _split_after_prefixes(lines, found)
    else:
        rows = list(splitting.split_lines(lines, found))
    return sorted([*records, *rows], key=lambda row: row.line)


def _tidied(line: Row) -> Row:
    if markers.PLAIN_LINE.fullmatch(line.text):
        return line.with_cells(line.text)
    text = _WIDE_GAP.sub("  ", _ODD_SPACE.sub(" ", without_html(line.text)))
    text = "" if _NO_TEXT.fullmatch(text := text.strip(" \u200b\u200e\u200f")) else text
    return line.with_cells(text[1:-1].strip(" ") if text[:1] == text[-1:] == "|" else text)


def _split_table(lines: list[Row], delimiter: Separator, found: Collector) -> Iterator[Row]:
    for line in lines:
        first, *others = cells = delimiter.cells(line.text)
        is_id = first[1:].isdecimal()  # such as #7
        if markers.COMMENT.match(line.text) and not is_id and not looks_like_header(cells):
            found.skip("title", line.line)
        else:
            yield line.with_cells(markers.without_marker(first), *others)


def _is_defined(text: str) -> bool:
    """Like "owl: a bird, which hunts"."""
    if not (match := _TERM_AND_REST.fullmatch(text)) or not is_definition(match[1], match[2]):
        return False
    first_part = (separator_of(match[2], sep.TIGHT_SLASH) or sep.TAB).cells(match[2])[0]
    return first_part.count(" ") > 1


def _prefix_and_rest(text: str, *, may_be_one_word: bool = False) -> tuple[str, str] | None:
    """The parts of a line like "Animals: Cat, Dog"."""
    if not (match := _PREFIX.fullmatch(text)):
        return None
    prefix, rest = match[1] or match[3], (match[2] or match[4]).strip()
    can_be_cut = separator_of(rest) or "/" in rest or (" " in rest and "：" in text)
    is_a_category = may_be_one_word and is_theme(prefix)
    return (prefix, rest) if is_a_category or (can_be_cut and not separator_of(prefix)) else None


def _split_after_prefixes(lines: list[Row], found: Collector) -> list[Row]:
    for line in lines:
        if not line.is_heading and (parts := _prefix_and_rest(line.text, may_be_one_word=True)):
            line.prefix, line.cells = parts[0], [parts[1]]
    rows = list(splitting.split_lines(lines, found))
    # A prefix that no other row shares may be the name of whoever wrote the line.
    uses = Counter(row.prefix for row in rows if row.prefix)
    are_themes = mostly(is_theme(x) or x.endswith("s") or is_in("places", x) for x in uses)
    are_shared = sum(count for count in uses.values() if count > 1) > uses.total() / 2
    if are_themes or are_shared or found.kind != "hints":
        found.guess("theme_column" if are_themes or are_shared else "ignored_column", detail="1")
    for row in rows:
        if are_themes or (are_shared and (uses[row.prefix] > 1 or is_theme(row.prefix))):
            row.theme, row.prefix = row.prefix or row.theme, ""
    return rows
