"""What may stand between two words, and how a line is cut at it."""

import re
from functools import lru_cache
from itertools import pairwise

from spyhost.words.reader.rows import UNSPACED

_QUOTED = re.compile(
    r'"(?<![\w"]")(?:[^"]|"")*+"(?!\w)'
    r"|'(?<!\w')[^']{0,80}+'(?=[,;\t]|$)"
    r"|“[^“”\t]*+”|«[^«»\t]*+»|《[^《》\t]*+》|\([^()\t\"]*+\)|（[^（）\t]*+）"
)
_THOUSANDS = re.compile(r",(?<=\d,)(?=\d{3}\b)")  # "20,000 Leagues, Moby Dick"
_BETWEEN_UNSPACED = f"(?<=[{UNSPACED}])%s(?=[{UNSPACED}])"


class Separator:
    def __init__(self, name: str, pattern: str) -> None:
        self.name, self.pattern = name, re.compile(pattern)

    def is_in(self, text: str) -> bool:
        return self.pattern.search(masked(text)) is not None

    def pieces(self, text: str) -> list[str]:
        """The text between the separators, with its quotes."""
        if (outline := masked(text)) == text:  # Most lines have no quotes, and this is quicker.
            return [piece.strip(" ") for piece in self.pattern.split(text)]
        cuts = [(0, 0), *map(re.Match.span, self.pattern.finditer(outline)), (len(text), 0)]
        return [text[start:end].strip(" ") for (_, start), (end, _) in pairwise(cuts)]

    def cells(self, text: str) -> list[str]:
        return [unquote(piece) for piece in self.pieces(text)]

    def width(self, text: str) -> int:
        """How many cells with something in them it would give."""
        return sum(map(bool, self.cells(text))) if self.is_in(text) else 1


TAB = Separator("\t", "\t")
BAR = Separator("|", "[|｜¦│]")
SEMICOLON = Separator(";", "[;；؛]")
COMMA = Separator(",", "[,，﹐،]")
LIST_COMMA = Separator("、", "[、､]")
VERSUS = Separator(
    "vs",
    rf"(?i: (?:vs\.?|v/s|versus|ｖｓ) |(?<=[{UNSPACED}]) ?(?:vs\.?|ｖｓ)|vs\.?(?=[{UNSPACED}]))|🆚",
)
ARROW = Separator("→", "<[-=]{1,3}>|[-=]{1,3}>|[↔→⇔⟷⇄⇒➡]\ufe0f?| <?> ")
DASH = Separator("-", "[—―─－]+|--++(?!>)| [-–−]++(?!>) ?|[-–−] |" + _BETWEEN_UNSPACED % "[-–~～]")
SLASH = Separator("/", r" //? ?|/ |／| \\ |" + _BETWEEN_UNSPACED % "/")
EQUALS = Separator("=", '[=＝≠]+(?!")')
TIGHT_SLASH = Separator("/", "/")
COLON = Separator(":", "[:：]+(?!//)")
GAP = Separator(" ", "  ")
SPACE = Separator(" ", " +")
HYPHEN = Separator("-", "-")
UNSPACED_GAP = Separator(" ", _BETWEEN_UNSPACED % r"\s+")

DELIMITERS = (TAB, BAR, SEMICOLON, COMMA)
# In order of preference, so that "Paris, Texas - London, Ontario" is cut at the dash
CLEAR = (TAB, BAR, SEMICOLON, VERSUS, ARROW, DASH, SLASH, COMMA, LIST_COMMA, EQUALS)
COMMON_IN_NAMES = (
    Separator("–", "–"),
    Separator("~", "[~～]"),
    Separator("&", "[&＆]"),
    Separator("+", r" \+ |(?<=\w)[+＋](?=\w)"),
    Separator("•", "[•●]| · "),
    Separator("v", r" v\.? | contre | contra | [x×] "),
    Separator("and", " (?:and|or|et|ou|y|o) "),
    HYPHEN,
    Separator("_", "_+"),
    Separator("・", "[・·]"),
    SPACE,
    Separator("和", "(?<=.)[和与與或对](?=.)"),
)
# These also occur inside words, so they count only where a list uses them throughout.
DOUBTFUL = (GAP, COLON, TIGHT_SLASH, *COMMON_IN_NAMES)


@lru_cache(maxsize=1024)
def masked(text: str) -> str:
    """The text with a NUL for each character that is quoted or bracketed, where nothing is cut."""
    text = _QUOTED.sub(lambda quoted: "\0" * len(quoted[0]), text)
    return _THOUSANDS.sub("\0", text) if ", " in text else text


def separator_of(text: str, *also: Separator) -> Separator | None:
    """The first of the clear separators, and then of `also`, that cuts the text."""
    return next((each for each in (*CLEAR, *also) if each.width(text[:2000]) > 1), None)


def unquote(cell: str) -> str:
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"').replace('\\"', '"')
    return cell.strip()
