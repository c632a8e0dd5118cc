"""Reads a list in the format that its content shows, and as the kind that its rows show."""

import re

import chardet

from spyhost.words import reader
from spyhost.words.reader import ListError, ListKind, Note, Options, Reading, WordList
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.columns import kinds, tables
from spyhost.words.reader.formats import office, syntax, trees
from spyhost.words.reader.text.lines import lines_of, split_text

_MARKUP = re.compile(  # A first line with a tab is a card from Anki, which may start with a tag.
    r"\s*+(?![^\n\t]*+\t)(?:(?P<HTML><(?i:!doctype html|html|head|meta|body|table"
    r"|div|ul|ol|li|p)[\s>])|(?P<XML><\?xml|<[\w:]++[^<>]*+>\s*+<))"
)


def read_list(data: bytes, options: Options | None = None) -> WordList:
    """The distinct entries in `data`. Raises `ListError` when it gives none."""
    options = options or Options()
    # Reading it as similar words shows its kind. A list of another kind is then read again.
    found = as_similar = _read_as("similar", data, options)
    likely = kinds.kinds_of_list(as_similar)
    if (kind := options.kind or likely[0]) != "similar":
        found = _read_as(kind, data, options)
    is_too_short = len(found.entries) < reader.FEWEST_SINGLE_WORDS
    if not options.kind and likely == ("singles",) and is_too_short:
        likely, found = ("similar",), as_similar
    if not found.has_words():
        raise found.refusal()

    readings: list[Reading] = []
    for each in dict.fromkeys([found.kind, *likely]):
        readings += as_similar.column_readings() if each == "similar" else [each]
    is_plain = len(readings) == 1 and found.kind == "similar"
    readings = (is_plain and found.header_doubts) or readings + found.header_doubts
    readings = list(dict.fromkeys([options.reading or readings[0], *readings]))
    is_settled = options.reading or options.skip is not None
    is_uncertain = (found.column_doubts or found.doubts_a_line) and not is_settled
    guesses = {"uncertain": is_uncertain, f"taken_as_{kind}": len(likely) > 1 and not options.kind}
    notes = (*(Note(code) for code, applies in guesses.items() if applies), *found.notes())
    is_asked = len(readings) > 1 or found.doubts_a_line
    skippable = tuple(reader.SkippableLine(*x) for x in sorted(found.skippable.items()) if is_asked)
    return WordList(tuple(found.entries.values()), notes, tuple(readings), found.kind, skippable)


def _read_as(kind: ListKind, data: bytes, options: Options) -> Collector:
    if len(data) > reader.MAX_LIST_BYTES:
        raise ListError(Note("too_big", detail=str(reader.MAX_LIST_BYTES // 2**20)))
    found, name = Collector(kind, options), office.format_of(data)
    if name not in ("workbook", "docx", None):
        raise ListError(Note("unsupported", detail=name))
    try:
        if name == "workbook":
            office.read_workbook(data, found)
        else:
            _read_text(office.text_of_document(data) if name else _decoded(data, found), found)
    except ListError as error:
        raise found.refusal(error.note) from None
    return found


def _decoded(data: bytes, found: Collector) -> str:
    if not (encoding := chardet.detect(data, max_bytes=reader.MAX_LIST_BYTES)["encoding"]):
        raise ListError(Note("binary"))
    if encoding.lower() not in ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"):
        found.guess("encoding", detail=encoding)
    return data.decode(encoding, "replace").replace("\ufeff", "")


def _read_text(text: str, found: Collector) -> None:
    if not (text := re.sub("\r{1,2}\n|[\r\x0b\x0c\x1a\x85\u2028\u2029]", "\n", text)).strip():
        raise ListError(Note("empty"))
    if markup := _MARKUP.match(text):
        raise ListError(Note("unsupported", detail=markup.lastgroup))
    if documents := syntax.json_documents(text, found) or syntax.yaml_documents(text):
        trees.read_trees(documents, found)
    else:
        tables.read_rows(split_text(lines_of(text, found), found), found)
