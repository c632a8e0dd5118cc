"""The rows that every format is turned into, and what the text of a cell shows."""

import html
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from spyhost.game.word import MAX_WORD_LENGTH
from spyhost.words.reader import MAX_CELLS, MAX_LINES, ListError, Note

UNSPACED = "\u3040-\u30ff\u3400-\u9fff"  # scripts that put no spaces or hyphens inside a word
HAS_UNSPACED = re.compile(f"[{UNSPACED}]")
# A number, a code, a date, a link or a tick
NO_WORD = re.compile(
    r"[-+#$€]?\d[\d.,:/ -]*+(?:T[\d:.+Z-]++)?[%)]?|[A-Za-z]{1,4}[-_]?0\d++|[\da-f-]{24,36}"
    r"|https?://\S++|\S+\.(?:png|jpe?g|svg)|(?i:true|false|yes|no|oui|non|vrai|faux)|[★⭐*✓✔是否\ufffd]++"
)
# What a spreadsheet makes of a word like 7-11, in the pages' languages
DATE = re.compile(
    r"(?i)\d\d?(?:-|\. |/)(?:{0})\.?(?:-\d+)?|(?:{0})\.?-\d\d|\d\d?[月월] ?\d\d?[日일]"
    r"|\d\d?([./])\d\d?\1(?:19|20)\d\d|\d{{4}}-\d\d-\d\d".format(
        "janv?|ene|gen|feb|fév?r?|fev|mars?|mär|mrz|apr|a[bv]r|ma[yig]|mei|jun|juin|giu|jul|juil|lug"
        "|aug|ag[ou]|août|sept?|set|o[cktu]t|nov|de[czs]|déc|dic"
    )
)
_HTML = re.compile(
    r"(<(?:br|div|p|li)(?: [^<>\t]{0,300}+)?/?>)|\[sound:[^]\t]{1,200}+]|</?(?:[abiup]|em|strong|li"
    r"|span|br|div|font|img|su[bp]|[ou]l)(?: \w++=[^<>\t]{0,300}+)?>|(&(?:amp|nbsp|quot|apos|[lg]t"
    r"|[lr][sd]quo|[nm]dash|#\d{2,6}|#x[\da-fA-F]{2,5}|\w(?:acute|grave|circ|uml|tilde|cedil));)"
)
# Controls, direction overrides, lone surrogates, and what is left of undecodable bytes
_FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffd]")
# Joiners stay, because emoji and Persian need them.
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u2060\ufeff]")
_PLAIN = re.compile("(?!NULL$|NaN$)[A-Za-z0-9]++(?: [A-Za-z0-9]++)*+")  # It needs no tidying.
_WRAPPERS = ('""', "''", "“”", "‘’", "«»", "„“", "「」", "『』", "《》", "**", "__", "``")
_PIECE_OF_JSON_OR_LINK = re.compile(r'^[\[{]"|"[]}]$|": ?["\[{]|\w://\w|\\\w+\\\w')
_PLACEHOLDER = re.compile(r"[-–—?？.…_*/\\|,;:\"' ]*|#?N/A|n/a|NULL|NaN|#[A-Z/0]+[!?]")


@dataclass(slots=True, eq=False)
class Row:
    """A line of text is a row with one cell, until it is split."""

    line: int
    cells: list[str]  # without empty ones at the end
    theme: str | None = None
    level: int | None = None
    prefix: str = ""  # one that is no theme, like the name in "Max: Cat, Dog"
    names: tuple[str, ...] = ()  # for a record, the key or label of each cell
    is_heading: bool = False  # marked as one, like "## Animals" or "Animals:"
    own_separator: str | None = None  # if it is not that of the other lines

    def __post_init__(self) -> None:
        while self.cells and not self.cells[-1]:
            self.cells.pop()

    @property
    def text(self) -> str:
        """The first cell with something in it."""
        return next(filter(None, self.cells), "")

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def with_cells(self, *cells: str, names: Iterable[str] = (), is_heading: bool = False) -> "Row":
        return Row(self.line, [*cells], self.theme, self.level, self.prefix, (*names,), is_heading)


def within_limits(rows: Iterable[Row]) -> list[Row]:
    """The rows that are not empty. Refuses the list before it has taken too many."""
    kept = list(islice((row for row in rows if row.cells), MAX_LINES + 1))
    check_size(len(kept), MAX_LINES)
    check_size(sum(len(row.cells) for row in kept), MAX_CELLS)
    return kept


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise ListError(Note("too_many_cells"))


def mostly(answers: Iterable[object], fewest: int = 1) -> bool:
    """Three in four, so that one slip in a short list does not decide."""
    counted = [bool(answer) for answer in answers]
    return len(counted) >= fewest and sum(counted) >= 0.75 * len(counted)


def without_html(text: str) -> str:
    """Text from a page's source or from Anki keeps its tags, entities and sound files."""
    return _HTML.sub(lambda each: " " if each[1] else html.unescape(each[2] or ""), text)


def tidy(cell: str) -> str:
    """The word in a cell, without the spacing, quotes and emphasis around it."""
    if _PLAIN.fullmatch(cell):
        return cell
    text = re.sub(r"[^\S\x1c-\x1f]+", " ", _INVISIBLE.sub("", without_html(cell))).strip(" ")
    if len(text) > 4 * MAX_WORD_LENGTH:
        return text  # It is too long whatever is done to it, and normalising is not linear.
    if text.startswith('="'):  # Exports write this to stop Excel from reading 007 as a number.
        text = text[1:]
    text = text.rstrip(",;，；。、 ")
    while len(text) > 2 and text[0] + text[-1] in _WRAPPERS and text[0] not in text[2:-2]:
        text = text[1:-1].strip(" ")
    return "" if _PLACEHOLDER.fullmatch(text) else unicodedata.normalize("NFC", text)


def label(text: str | None, length: int = MAX_WORD_LENGTH) -> str | None:
    """The name of a theme or a sheet, or a meaning, made fit to show."""
    return (_FORBIDDEN.sub("", tidy(text))[:length].strip() or None) if text else None


def fault_in(word: str) -> str | None:
    """The code of the note that says why a tidied word cannot be dealt."""
    if _FORBIDDEN.search(word):
        return "bad_characters"
    if DATE.fullmatch(word):
        return "date"
    if len(word) > MAX_WORD_LENGTH:
        return "too_long"
    has_open_quote = word.startswith('"') and word.count('"') % 2
    return "unclear_line" if has_open_quote or _PIECE_OF_JSON_OR_LINK.search(word) else None


def is_one_sentence(first: str, second: str) -> bool:
    """Two words start alike, but the clause after a sentence's comma has no capital."""
    return first[:1].isupper() and second[:1].islower()


def word_count(cell: str) -> float:
    """Two Chinese characters count as a word."""
    return len(cell) / 2 if HAS_UNSPACED.match(cell) else cell.count(" ") + 1


def is_definition(word: str, text: str) -> bool:
    """A phrase that is far longer than the word, and not a title like "The Lord of the Rings"."""
    if word_count(text) < max(5 if HAS_UNSPACED.match(text) else 4, 2 * word_count(word)):
        return False
    parts = text.split()
    has_few_capitals = sum(part[0].isupper() for part in parts[1:]) <= text.count(" ") / 3
    # German nouns have capitals too, but a title has only short words in small letters.
    return has_few_capitals or text[0].islower() or any(len(p) > 4 and p.islower() for p in parts)
