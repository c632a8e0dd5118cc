"""What may stand between two words, and how a line is cut at it."""

import re
from dataclasses import dataclass

from spyhost.words.reader.limits import MAX_CELLS
from spyhost.words.reader.notes import ListError, Note

# Scripts that put no spaces or hyphens inside a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"


@dataclass(frozen=True, slots=True)
class Separator:
    name: str
    pattern: re.Pattern[str]


def _separator(name: str, pattern: str) -> Separator:
    return Separator(name, re.compile(pattern))


def _between_unspaced(pattern: str) -> str:
    return f"(?<=[{UNSPACED}])(?:{pattern})(?=[{UNSPACED}])"


TAB = _separator("⇥", "\t")
BAR = _separator("|", "[|｜¦│]")
SEMICOLON = _separator(";", "[;；؛]")
COMMA = _separator(",", "[,，﹐،]")
LIST_COMMA = _separator("、", "[、､]")
VERSUS = _separator(
    "vs",
    rf"(?i) (?:vs\.?|v/s|versus|ｖｓ) |(?<=[{UNSPACED}]) ?(?:vs\.?|ｖｓ)|vs\.?(?=[{UNSPACED}])|🆚",
)
ARROW = _separator("→", "<[-=]{1,3}>|[-=]{1,3}>|[↔→⇔⟷⇄⇒➡]\ufe0f?| <?> ")
DASH = _separator("-", f"[—―─－]+|--+| [-–−]+ ?|[-–−] |{_between_unspaced('[-–~～]')}")
SLASH = _separator("/", rf" //? ?|/ |／| \\ |{_between_unspaced('/')}")
EQUALS = _separator("=", '[=＝≠]+(?!")')
TIGHT_SLASH = _separator("/", "/")
COLON = _separator(":", "[:：]+(?!//)")
GAP = _separator(" ", "  ")
SPACE = _separator(" ", " +")
HYPHEN = _separator("-", "-")

DELIMITERS = (TAB, BAR, SEMICOLON, COMMA)
# In order of preference: "Paris, Texas - London, Ontario" is cut at the dash.
CLEAR = (TAB, BAR, SEMICOLON, VERSUS, ARROW, DASH, SLASH, COMMA, LIST_COMMA, EQUALS)
# These also occur inside words, so they count only where a list uses them throughout.
DOUBTFUL = (
    GAP,
    COLON,
    TIGHT_SLASH,
    _separator("–", "–"),
    _separator("~", "[~～]"),
    _separator("&", "[&＆]"),
    _separator("+", r" \+ |(?<=\w)[+＋](?=\w)"),
    _separator("•", "[•●]| · "),
    _separator("v", r" v\.? | contre | contra | [x×] "),
    _separator("and", " (?:and|or|et|ou|y|o) "),
    HYPHEN,
    _separator("_", "_+"),
    _separator("・", "[・·]"),
    SPACE,
    _separator("和", "(?<=.)[和与與或对](?=.)"),
)

_PROTECTED = re.compile(
    r'(?<![\w"])"(?:[^"]|"")*+"(?!\w)'
    r"|(?<!\w)'[^']{0,80}+'(?=[,;\t]|$)"
    r"|“[^“”\t]*+”|«[^«»\t]*+»|《[^《》\t]*+》|\([^()\t\"]*+\)|（[^（）\t]*+）"
)
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")


class Line:
    """A line of text that knows which parts of it are quoted or bracketed."""

    __slots__ = ("_outline", "is_heading", "number", "text", "theme")

    def __init__(self, number: int, text: str, *, is_heading: bool = False) -> None:
        self.number = number
        self.text = text
        self.is_heading = is_heading
        self.theme: str | None = None
        self._outline = _PROTECTED.sub(lambda found: "\x00" * len(found[0]), text)
        if ", " in self._outline:  # "20,000 Leagues, Moby Dick"
            self._outline = _THOUSANDS.sub("\x00", self._outline)

    def is_wrapped(self) -> bool:
        return not self._outline.strip("\x00")

    def pieces(self, separator: Separator) -> list[str]:
        """The text between the separators, with its quotes."""
        pieces, start = [], 0
        for found in separator.pattern.finditer(self._outline):
            pieces.append(self.text[start : found.start()].strip(" "))
            start = found.end()
            if len(pieces) > MAX_CELLS:
                raise ListError(Note("too_many_cells"))
        pieces.append(self.text[start:].strip(" "))
        return pieces

    def cells(self, separator: Separator) -> list[str]:
        return [unquote(piece) for piece in self.pieces(separator)]

    def width(self, separator: Separator) -> int:
        """How many cells with something in them `separator` would give."""
        return sum(map(bool, self.cells(separator))) if self.has(separator) else 1

    def has(self, separator: Separator) -> bool:
        return separator.pattern.search(self._outline) is not None


def unquote(cell: str) -> str:
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"').replace('\\"', '"')
    return cell.strip()
