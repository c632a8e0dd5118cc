"""Reads a word list from its bytes, however its author kept it.

Every format becomes rows (`lines`, `trees`, `workbook`). `headers` sets aside the rows that are
not words, `columns` says what each column holds, and `collector` checks the words and keeps notes.
"""

from collections.abc import Callable
from dataclasses import dataclass

from spyhost.words.entry import Entry
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.decoding import decode
from spyhost.words.reader.formats import is_zip, refuse_documents, refuse_markup
from spyhost.words.reader.json_syntax import json_documents
from spyhost.words.reader.limits import MAX_LIST_BYTES
from spyhost.words.reader.lines import split_text
from spyhost.words.reader.notes import ListError, Note, Reading, too_big
from spyhost.words.reader.tables import read_rows
from spyhost.words.reader.trees import read_trees
from spyhost.words.reader.yaml_syntax import yaml_documents

__all__ = [
    "MAX_LIST_BYTES",
    "ListError",
    "Note",
    "Reading",
    "WordList",
    "read_list",
    "single_words_instead",
]

FEWEST_SINGLE_WORDS = 3  # fewer are likelier a mistake than a list


@dataclass(frozen=True, slots=True)
class WordList:
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...]
    readings: tuple[Reading, ...]  # the one used, then the others that would make sense

    @property
    def reading(self) -> Reading:
        return self.readings[0]


def read_list(data: bytes, reading: Reading | None = None) -> WordList:
    """The distinct pairs and groups in `data`. Raises `ListError` when it gives none."""
    found = Collector(reading)
    try:
        _read(data, found)
        return WordList(found.entries(), found.notes(), found.readings())
    except ListError as error:
        raise ListError(error.note, found.notes(without=error.note)) from None


def single_words_instead(refusal: ListError, read: Callable[[], WordList]) -> WordList | None:
    """For a list that gave no pair. `read` reads it again, as `singles`."""
    if refusal.note.code != "no_pairs":
        return None
    try:
        singles = read()
    except ListError:
        return None
    return singles if len(singles.entries) >= FEWEST_SINGLE_WORDS else None


def _read(data: bytes, found: Collector) -> None:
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
