"""Sends a list to the reader for its format."""

from spyhost.words.reader.collector import Collector
from spyhost.words.reader.decoding import decode
from spyhost.words.reader.formats import is_zip, refuse_documents, refuse_markup
from spyhost.words.reader.json_syntax import json_documents
from spyhost.words.reader.limits import MAX_LIST_BYTES
from spyhost.words.reader.lines import split_text
from spyhost.words.reader.notes import ListError, Note, too_big
from spyhost.words.reader.tables import read_rows
from spyhost.words.reader.trees import read_trees
from spyhost.words.reader.yaml_syntax import yaml_documents


def read_into(data: bytes, found: Collector) -> None:
    if len(data) > MAX_LIST_BYTES:
        raise too_big(MAX_LIST_BYTES)
    if is_zip(data):
        from spyhost.words.reader.workbook import read_workbook  # slow to import, seldom needed

        read_workbook(data, found)
        return
    refuse_documents(data)
    text, guessed_encoding = decode(data)
    if guessed_encoding:
        found.guess("encoding", detail=guessed_encoding)
    if not text.strip():
        raise ListError(Note("empty"))
    refuse_markup(text)
    if documents := json_documents(text, found) or yaml_documents(text, found):
        read_trees(documents, found)
    else:
        read_rows(split_text(text, found), found)
