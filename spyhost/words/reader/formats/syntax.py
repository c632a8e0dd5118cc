"""Finds JSON or YAML in a text, and has `json` or `yaml` parse it into a tree.

JSON may stand on its own, in a chat's answer or in source code, and have comments, trailing commas,
other quotes and bare keys. Its tokens are made strict before it is parsed.
"""

import json
import re
from collections.abc import Iterator
from itertools import count
from typing import Any

from spyhost.words.reader import MAX_CELLS, ListError, Note
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.names import WORD_FIELDS, field_of, is_a_detail
from spyhost.words.reader.rows import check_size

_DEEPEST = 32
_BLANK = r"(?:\s++|(?://|#|```\w*+ *+(?m:$))[^\n]*+|/\*(?s:.*?)(?:\*/|\Z))*+"  # or a comment
_OPENING = rf"""(?=[\[{{]{_BLANK}(?:["'“`\[{{(]|[\]}}]\s*+\Z|\Z)|\{{{_BLANK}\w++ ?:)"""
# Such as "export const pairs: Pair[] = Object.freeze(", up to the first bracket
_ASSIGNMENT = (
    r"(?!(?:export )?type )(?:[\w$. \[\]]{1,80}+(?::[^=\n]{1,200}+)?=|export default|return)\s*+"
    rf"""(?:[\w.]++\()?(?:{_OPENING}|(?=\({_BLANK}[(\[{{]))"""
)
_DOCUMENT = rf"""{_OPENING}|(?=\[ *\d+,|\(["'])"""
_IS_SOURCE = re.compile(rf"(?m)^[ \t]*+{_ASSIGNMENT}")
# At the top, under one line of title, or in a code fence
_IS_JSON = re.compile(rf"(?m)(?:\A(?:{_BLANK}[^\n]++)??|^```\w*+ *+$){_BLANK}{_OPENING}")
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|“[^“”\n]*+”|`[^`\n]*+`"""
_TOKEN = re.compile(
    rf"{_BLANK}(?:,{_BLANK}(?=[])}}]))?"  # A trailing comma counts as blank.
    rf"(?:(?:(?P<string>{_STRING})|(?P<bare>[\w$.+-]++))(?P<colon>{_BLANK}:)?|(?P<mark>.))"
)
_BETWEEN_DOCUMENTS = re.compile(f"(?:{_BLANK}[,;])*+{_BLANK}")
_UNFINISHED_LINE = re.compile(r"[\[{,:](?:\s++(?://|#).*+)?\s*+\Z")
# `json` does not report lines, so each value is given to it as [line, value].
_MARKS = {"[": "[#,[", "(": "[#,[", "{": "[#,{", "]": "]]", ")": "]]", "}": "}]", ",": ","}
_NO_TEXT = ("null", "None", "undefined", "NaN", "true", "false", "True", "False")

_YAML_KEY = re.compile(r"(?m)^[ -]*+([\w-]++):(?: |$)")
_YAML_BLOCK = re.compile(r"(?m)^ *+[\w-]++: *+\n\s*?[ -]++(?:\[|[^\n:]++:)")
_YAML_RECORD = re.compile(r"(?m)^ *+- ++[\w-]++: .*+\n ++[\w-]++:")
# "key: [", "- {key:", "- key:" with its value below, and "- - item"
_NESTING = re.compile(r"(?m)^[ -]*+\w++: [\[{]|^ *+- (?:\{ *\w++:|\w++:\n ++- |- [^-\s].*+\n ++- )")


class Node:
    """A scalar, an array or an object. A number is text as it was written, and null is empty."""

    def __init__(self, line: int, key: str, value: "str | list[Node]", *, is_object: bool = False):
        self.line, self.key, self.is_object = line, key.strip(), is_object
        self.text, self.children = (value.strip(), []) if isinstance(value, str) else ("", value)
        # A scalar has depth 0, and an array or object of scalars has depth 1.
        below = max((child.depth for child in self.children), default=0)
        self.depth: int = 0 if isinstance(value, str) else below + 1


def json_documents(text: str, found: Collector) -> list[Node]:
    """The outermost arrays and objects, if `text` is any kind of JSON. Other lines are skipped."""
    is_source = _IS_SOURCE.search(text)
    if not is_source and not _IS_JSON.search(text):
        return []
    lead_in = re.compile(_ASSIGNMENT if is_source else _DOCUMENT)
    documents, errors, line, start, end = [], list[ListError](), 1, 0, 0
    while (blank := _BETWEEN_DOCUMENTS.match(text, end)) and blank.end() < len(text):
        line, start = line + text.count("\n", start, blank.end()), blank.end()
        end = text.find("\n", start) + 1 or len(text)
        try:
            if match := lead_in.match(text, start):
                document, end = _parse(text, match.end(), line + match[0].count("\n"))
                documents.append(document)
            else:
                found.skip("title", line)
        except ListError as error:
            is_alone = not documents and end == len(text)
            if not is_source and (is_alone or _UNFINISHED_LINE.search(text, start, end)):
                raise  # Only source code and JSON lines have other documents to go on with.
            errors.append(error)
            found.skip("unclear_line", line)
    if errors and not documents:
        raise errors[0]
    # Beside a list of lists, a flat literal is something else, such as `__all__` or settings.
    shallowest = 2 if is_source and any(each.depth > 1 for each in documents) else 1
    found.skip("title", *(each.line for each in documents if each.depth < shallowest))
    return [each for each in documents if each.depth >= shallowest]


def _parse(text: str, start: int, first_line: int) -> tuple[Node, int]:
    """The array or object that opens at `start`, and where it ends."""
    strict, line, depth, end = [], first_line, 0, start
    while token := _TOKEN.match(text, end):
        end = token.end()
        line += (breaks := token[0].count("\n"))
        strict.append("\n" * breaks + _as_strict_json(token, line))
        depth += (token["mark"] in ("[", "(", "{")) - (token["mark"] in ("]", ")", "}"))
        if not 0 < depth <= _DEEPEST:
            break
    try:
        value = json.loads("".join(strict), object_pairs_hook=tuple, strict=False)  # Keys repeat.
    except json.JSONDecodeError as error:
        raise ListError(Note("bad_json", first_line + error.lineno - 1)) from None
    return _json_tree("", *value), end


def _as_strict_json(token: re.Match[str], line: int) -> str:
    if token["mark"]:
        return _MARKS.get(token["mark"], "?").replace("#", str(line))
    text = token["bare"] or token["string"][1:-1]
    text = re.sub(r'\\.|"', lambda each: {"\\'": "'", '"': '\\"'}.get(each[0], each[0]), text)
    if token["colon"]:
        return f'"{text}":'
    return f'[{line},"{"" if token["bare"] in _NO_TEXT else text}"]'


def _json_tree(key: str, line: int, value: Any) -> Node:
    if isinstance(value, tuple):
        return Node(line, key, [_json_tree(name, *each) for name, each in value], is_object=True)
    return Node(line, key, value if isinstance(value, str) else [_json_tree("", *x) for x in value])


def yaml_documents(text: str) -> list[Node]:
    """The documents, if `text` is YAML. Most typed lists are so by chance, and are left alone."""
    text = re.sub(r"(?m)^```\w*+ *+$", "", text).replace("\xa0", " ").expandtabs(2)
    keys = set(_YAML_KEY.findall(text))
    words = {key for key in keys if field_of(key) in WORD_FIELDS}
    is_labelled = len(words) > 1 and {*map(field_of, keys - words)} <= {"theme", "level"}
    has_details = any(map(is_a_detail, keys)) and _YAML_BLOCK.search(text)
    has_records = not is_labelled and _YAML_RECORD.search(text)
    if not (has_details or has_records or _NESTING.search(text)):
        return []
    import yaml  # It is slow to import, and seldom needed.

    try:
        nodes = yaml.compose_all(text, yaml.BaseLoader)
        return [_yaml_tree("", node, count()) for node in nodes if not isinstance(node.value, str)]
    except (yaml.YAMLError, RecursionError):
        return []


def _yaml_tree(key: str, node: Any, counter: Iterator[int]) -> Node:
    check_size(next(counter), MAX_CELLS)  # Aliases can multiply a short text.
    line, is_object = node.start_mark.line + 1, node.id == "mapping"
    if node.id == "scalar":
        return Node(line, key, "" if node.value in ("null", "~") else node.value)
    items = [(str(x[0].value), x[1]) if is_object else ("", x) for x in node.value]
    return Node(line, key, [_yaml_tree(*item, counter) for item in items], is_object=is_object)
