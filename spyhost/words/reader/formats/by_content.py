"""Tells a list's format from its content, and reads it as that or refuses it by name."""

import re

import chardet

from spyhost.words.reader import MAX_LIST_BYTES, ListError, ListKind, Note, Options
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns.tables import read_rows
from spyhost.words.reader.formats import office
from spyhost.words.reader.formats.syntax import json_documents, yaml_documents
from spyhost.words.reader.formats.trees import read_trees
from spyhost.words.reader.text.lines import lines_of, split_text

_SIGNATURES = {b"%PDF-": "PDF", b"{\\rtf": "RTF", b"\x1f\x8b\x08": "gzip", b"Rar!\x1a": "RAR"}
_MARKUP = re.compile(
    r"\s*+(?:(?P<HTML><(?i:!doctype html|html|head|meta|body|table|div|ul|ol|li|p)[\s>])"
    r"|(?P<XML><\?xml|<[\w:]++[^<>]*+>\s*+<))"
)
_NO_GUESS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
_LINE_END = re.compile("\r{1,2}\n|[\r\x0b\x0c\x1a\x85\u2028\u2029]")


def read_as(kind: ListKind, data: bytes, options: Options) -> Collector:
    found = Collector(kind, options)
    try:
        _read(data, found)
    except ListError as error:
        raise found.refusal(error.note) from None
    return found


def _read(data: bytes, found: Collector) -> None:
    if len(data) > MAX_LIST_BYTES:
        raise ListError(Note("too_big", detail=str(MAX_LIST_BYTES // 2**20)))
    name = office.format_of(data) or next(
        (n for s, n in _SIGNATURES.items() if data.startswith(s)), ""
    )
    if name == "workbook":
        office.read_workbook(data, found)
    elif name in ("docx", ""):
        _read_text(office.text_of_document(data) if name else _decoded(data, found), found)
    else:
        raise ListError(Note("unsupported", detail=name))


def _decoded(data: bytes, found: Collector) -> str:
    encoding = chardet.detect(data, max_bytes=MAX_LIST_BYTES)["encoding"]
    if encoding is None:
        raise ListError(Note("binary"))
    if encoding.lower() not in _NO_GUESS:
        found.guess("encoding", detail=encoding)
    return data.decode(encoding, "replace").replace("\ufeff", "")


def _read_text(text: str, found: Collector) -> None:
    text = _LINE_END.sub("\n", text)
    if not text.strip():
        raise ListError(Note("empty"))
    if markup := _MARKUP.match(text):
        raise ListError(Note("unsupported", detail=markup.lastgroup))
    if documents := json_documents(text, found) or yaml_documents(text):
        read_trees(documents, found)
    else:
        read_rows(split_text(lines_of(text, found), found), found)
