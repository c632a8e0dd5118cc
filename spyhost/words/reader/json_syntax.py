"""Parses JSON as people write it, keeping what the standard parser drops.

Notes need line numbers, a key may repeat, and hand-written lists have comments, trailing commas,
single quotes and bare keys.
"""

import json
import re
from dataclasses import dataclass, field

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.notes import ListError, Note

_DEEPEST = 32
_SKIPPED = r"(?:\s++|(?://|#)[^\n]*+|/\*(?s:.*?)\*/)*+"
_ASSIGNMENT = r"(?:(?:(?:export|default|const|let|var) )*+(?:[\w.]++ ?= ?)?)"
_PROLOGUE = re.compile(_SKIPPED + _ASSIGNMENT)
_OPENING = re.compile(rf"""[\[{{]{_SKIPPED}(?:["'“\[{{]|[\]}}]\s*+\Z|\Z|\(["'])|\{{\s*+\w++ ?:""")
_TOKEN = re.compile(
    _SKIPPED + r"""(?:(?P<mark>[][{}():,;])|(?P<text>"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""
    r"""|“[^“”\n]*+”)|(?P<bare>[\w$.+-]++)|(?P<end>\Z))"""
)
_FENCE = re.compile(r"^```\w*+ *+$", re.MULTILINE)
_FIRST_LINE = re.compile(r"\s*+[^\n]++")
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_NO_TEXT = frozenset({"null", "None", "undefined", "NaN", "true", "false", "True", "False"})


@dataclass(slots=True)
class Branch:
    """An array, or an object if it has `keys`. Numbers are text, and null is empty text."""

    line: int
    values: list["Branch | str"] = field(default_factory=list)
    keys: list[str] | None = None
    lines: list[int] = field(default_factory=list)  # where each value starts


def json_in(text: str, found: Collector) -> str | None:
    """`text` if it is JSON, with a title or the chat around a code fence blanked out."""
    if _looks_like_json(text):
        return text
    parts = _FENCE.split(text)
    if len(parts) == 1 and (title := _FIRST_LINE.match(text)):
        parts = [title[0], text[title.end() :]]
    if len(parts) == 1 or not _looks_like_json(parts[1]):
        return None
    line = 1
    for index, part in enumerate(parts):
        if index % 2 == 0:
            for number, outside in enumerate(part.split("\n"), start=line):
                if outside.strip():
                    found.skip("title", number)
            parts[index] = "\n" * part.count("\n")
        line += part.count("\n")
    return "".join(parts)


def _looks_like_json(text: str) -> bool:
    return _OPENING.match(text, _after_prologue(text)) is not None


def parse(text: str, found: Collector) -> list[Branch]:
    """The one document of a JSON file, or the documents of JSON lines."""
    try:
        return _Parser(text, 1, found).documents()
    except ListError as error:
        if error.note.code != "bad_json" or not _has_a_document_a_line(text):
            raise
    documents = []
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            documents += _Parser(line, number, found).documents() if line.strip() else []
        except ListError as error:
            if error.note.code != "bad_json":
                raise
            found.skip("unclear_line", number)
    return documents


def _after_prologue(text: str) -> int:
    match = _PROLOGUE.match(text)
    return match.end() if match else 0


def _has_a_document_a_line(text: str) -> bool:
    lines = [stripped for line in text.split("\n") if (stripped := line.strip())]
    whole = sum(line[0] in "[{" and line[-1] in "]}" for line in lines)
    return len(lines) > 1 and whole >= len(lines) / 2 and lines[0][-1] not in "[{,"


class _Parser:
    def __init__(self, text: str, first_line: int, found: Collector) -> None:
        self._text = text
        self._found = found
        self._position = _after_prologue(text)
        self._line = first_line + text.count("\n", 0, self._position)
        self._kind = self._token = ""
        self._advance()

    def documents(self) -> list[Branch]:
        documents = []
        while self._kind != "end":
            documents.append(self._branch(depth=0))
            self._accept(",")
            self._accept(";")
        return documents

    def _advance(self) -> None:
        match = _TOKEN.match(self._text, self._position)
        if match is None:
            rest = self._text[self._position :]
            self._line += rest.count("\n", 0, len(rest) - len(rest.lstrip()))
            raise self._broken()
        self._kind = match.lastgroup or ""
        self._token = match[self._kind]
        if self._kind != "end":
            self._line += self._text.count("\n", self._position, match.end())
        self._position = match.end()

    def _accept(self, mark: str) -> bool:
        if self._token != mark:
            return False
        self._advance()
        return True

    def _branch(self, depth: int) -> Branch:
        closer = _CLOSERS.get(self._token)
        if closer is None or depth > _DEEPEST:
            raise self._broken()
        self._found.spend(cells=1)
        branch = Branch(self._line, keys=[] if closer == "}" else None)
        self._advance()
        while not self._accept(closer):
            branch.lines.append(self._line)
            if branch.keys is not None:
                branch.keys.append(self._scalar(is_key=True))
                if not self._accept(":"):
                    raise self._broken()
            branch.values.append(
                self._branch(depth + 1) if self._kind == "mark" else self._scalar()
            )
            if not self._accept(",") and self._token != closer:
                raise self._broken()
        return branch

    def _scalar(self, *, is_key: bool = False) -> str:
        token = self._token
        if self._kind == "text":
            text = self._unescape(token[1:-1]).strip()
        elif self._kind == "bare":
            text = "" if token in _NO_TEXT and not is_key else token
        else:
            raise self._broken()
        self._found.spend(cells=not is_key)
        self._advance()
        return text

    def _unescape(self, text: str) -> str:
        if "\\" not in text:
            return text
        as_json = re.sub(r'\\.|"', lambda m: {"\\'": "'", '"': '\\"'}.get(m[0], m[0]), text)
        try:
            return str(json.loads(f'"{as_json}"', strict=False))
        except ValueError:
            raise self._broken() from None

    def _broken(self) -> ListError:
        return ListError(Note("bad_json", self._line))
