"""Takes the comments and the layout out of our own scripts and style sheets, and renames variables.

No minifier library has wheels for every system. This is not a general one: it relies on Prettier,
which ends each statement with a semicolon and puts a space after a division. A test parses all
that is served, and compares it with its source.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count, pairwise
from string import ascii_lowercase, ascii_uppercase

_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_BLOCK_COMMENT = r"/\*(?s:.*?)\*/"
_REGEX = r"/(?![\s=/*])(?:\\.|\[(?:\\.|[^\]\\])*\]|[^/\\])+/\w*"
_TOKEN = re.compile(
    rf"(?:\s+|//.*|{_BLOCK_COMMENT})*+([\w$]+|{_STRING}|{_REGEX}|\.\.\.|=>|\+\+|--|.)"
)
_TEMPLATE_TEXT = re.compile(r"(?:\\.|[^\\])*?(?:`|\$\{)")
_ONE_PARAMETER = re.compile(r"(?<![\w$])\(\w+\)$")  # whose brackets an arrow can do without
_RUN_TOGETHER = re.compile(r"[\w$]{2}|\+\+|--")

_BEFORE_A_BLOCK = frozenset({")", "=>", "else", "try", "catch", "finally", "do"})
_BEFORE_A_KEY = frozenset({"{", ",", "async", "get", "set"})
_AFTER_A_SHORTHAND = frozenset({",", "}", "="})

_TOP_LEVEL_STATEMENT = re.compile(r"^(?=\w)", re.MULTILINE)
_COMMENT_LINE = re.compile(rf"^ *(?://.*|{_BLOCK_COMMENT})", re.MULTILINE)
# Variables and parameters. Those that are taken out of an object keep their names.
_LOCALS = re.compile(
    r"(?<=.)\b(?:const|let) (\w+|\[[\w, ]*\]) (?:=|of)"
    r"|function \w+\(([\w, ]*)\)|\(([\w, \[\]]*)\) =>"
)
_DECLARES = re.compile(r"let\b ?")
# A function may use these both ways, so they keep their names. A test finds any other such name.
_ALSO_GLOBAL = frozenset({"close", "history", "location", "print", "screen"})

_SHEET_CUTS = re.compile(rf"({_STRING})| (?:(?<=[{{}};:,>(/] )|(?=[{{}};,>)/!]))|; ?(?=}})")


def minified_sheet(source: str) -> str:
    code = re.sub(rf"({_STRING})|(?:\s|{_BLOCK_COMMENT})+", lambda found: found[1] or " ", source)
    return _SHEET_CUTS.sub(r"\1", code.strip())


def minified_module(source: str, top_level_names: Mapping[str, str]) -> str:
    """Local variables start again at `a` in each top-level statement, which compresses best.

    `const` becomes the shorter `let`, since the linter has refused any assignment to a constant.
    """
    joined, follows_a_declaration = "", False
    for statement in _TOP_LEVEL_STATEMENT.split(_COMMENT_LINE.sub("", source)):
        names = {"const": "let", **_local_names(statement), **top_level_names}
        code = minified_script(statement, names)
        keyword = _DECLARES.match(code)
        if keyword and follows_a_declaration:  # `let a;let b;` becomes `let a,b;`
            joined, code = joined.removesuffix(";") + ",", code[keyword.end() :]
        joined += code
        follows_a_declaration = bool(keyword)
    return joined


def _local_names(code: str) -> dict[str, str]:
    found = re.findall(r"\w+", " ".join(chain(*_LOCALS.findall(code))))
    names = [name for name in dict.fromkeys(found) if len(name) > 1 and name not in _ALSO_GLOBAL]
    taken = set(re.findall(r"\b[a-z]\d*\b", code))
    unused = (name for name in _numbered(ascii_lowercase) if name not in taken)
    return dict(zip(names, unused, strict=False))


def short_names() -> Iterator[str]:
    """A to Z, then Aa to Az, Ba to Bz and so on: neighbours that start alike compress best."""
    pairs = [first + second for first in "_" + ascii_uppercase for second in ascii_lowercase]
    return chain(ascii_uppercase, _numbered(pairs))


def _numbered(names: Sequence[str]) -> Iterator[str]:
    """The names, then each with 0, then with 1, and so on."""
    for number in chain([""], map(str, count())):
        yield from (name + number for name in names)


def minified_script(source: str, new_names: Mapping[str, str]) -> str:
    """Each variable in `new_names` is renamed in every scope, so none can come to hide another."""
    kept = ["", "", "", ""]
    for token in _renamed(_tokens(source), new_names):
        last = kept[-1]
        ends_a_list = last == "," and token in (")", "]", "}") and kept[-2] not in (",", "[")
        if ends_a_list or (last == ";" and token == "}"):
            kept.pop()
        elif token == "=>" and _ONE_PARAMETER.search("".join(kept[-4:])):
            kept[-3:] = [kept[-2]]
        elif _RUN_TOGETHER.match(last[-1:] + token[0]):
            kept.append(" ")
        kept.append(token)
    return "".join(kept)


def _tokens(source: str) -> Iterator[tuple[str, bool]]:
    """Each token, and whether the innermost bracket around it is that of an object."""
    brackets, last, position = ["block"], "", 0
    while found := _TOKEN.match(source, position):
        token, position, inside = found[1], found.end(), brackets[-1]
        if token in (")", "]", "}"):
            brackets.pop()
        if token == "`" or (token == "}" and inside == "template"):
            text = _TEMPLATE_TEXT.match(source, position)
            assert text
            token, position = token + text[0], text.end()
            if token.endswith("${"):
                brackets.append("template")
        elif token == "{":
            brackets.append("block" if last in _BEFORE_A_BLOCK else "object")
        elif token in ("(", "["):
            brackets.append("list")
        yield token, inside == "object"
        last = token


def _renamed(tokens: Iterator[tuple[str, bool]], new_names: Mapping[str, str]) -> Iterator[str]:
    last = ""
    for (token, is_in_object), (following, _) in pairwise([*tokens, ("", False)]):
        if token not in new_names or last == ".":
            yield token
        elif not (is_in_object and last in _BEFORE_A_KEY):
            yield new_names[token]
        elif following in _AFTER_A_SHORTHAND:
            yield f"{token}:{new_names[token]}"
        else:
            yield token
        last = token
