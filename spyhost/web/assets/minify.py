"""Takes the comments and the layout out of our own scripts and style sheets.

No minifier library has wheels for every system. This is not a general one: it relies on Prettier,
which ends each statement with a semicolon and puts a space after a division. A test parses all
that is served, and compares it with its source.
"""

import re
from collections.abc import Sequence

_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_BLOCK_COMMENT = r"/\*(?s:.*?)\*/"
_PATTERN = r"/(?![\s=/*])(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\])+/"
_TEMPLATE = r"`(?:\\.|\$\{(?:`[^`]*`|[^`}])*\}|[^`\\])*`"  # with those that are inside it

# Comments, and in a group what must stay as it is.
_IN_A_SCRIPT = re.compile(rf"//.*|{_BLOCK_COMMENT}|({_STRING}|{_PATTERN}|{_TEMPLATE})")
_IN_A_SHEET = re.compile(rf"{_BLOCK_COMMENT}|({_STRING})")
_KEPT = "\0"

_SCRIPT_CUTS = (
    # Every space, but for one between two words, two plus signs or two minus signs.
    r" (?!(?<=[\w$] )[\w$]|(?<=\+ )\+|(?<=- )-)",
    r",(?<![,\[],)(?=[\])}])",  # the comma that ends a list
    r";(?=})",
    r"\((?<![\w$]\()(\w+)\)(?==>)",  # the brackets around an arrow's one parameter
)
_SHEET_CUTS = (r" (?:(?<=[{};:,>(/] )|(?=[{};,>)/!]))", r";(?=})")


def minified_script(source: str) -> str:
    return _minified(source, _IN_A_SCRIPT, _SCRIPT_CUTS)


def minified_sheet(source: str) -> str:
    return _minified(source, _IN_A_SHEET, _SHEET_CUTS)


def _minified(source: str, not_code: re.Pattern[str], cuts: Sequence[str]) -> str:
    """Each cut is taken out of the code, but for its group if it has one."""
    kept = iter([text for text in not_code.findall(source) if text])
    code = " ".join(not_code.sub(lambda found: _KEPT if found[1] else " ", source).split())
    for cut in map(re.compile, cuts):
        code = cut.sub(r"\1" if cut.groups else "", code)
    return re.sub(_KEPT, lambda _: next(kept), code)
