"""Reads a word list from its bytes, however its author kept it.

Every format becomes rows (`lines`, `json_lists`, `workbook`), `tables` finds the words in the
rows, and `collector` checks them and keeps the notes.
"""

from dataclasses import dataclass

from spyhost.words.entry import Entry
from spyhost.words.reader.collector import Collector
from spyhost.words.reader.decoding import decode
from spyhost.words.reader.formats import is_zip, refuse_documents, refuse_markup
from spyhost.words.reader.json_lists import read_json
from spyhost.words.reader.json_syntax import json_in
from spyhost.words.reader.limits import MAX_LIST_BYTES, MAX_PAIRS
from spyhost.words.reader.lines import split_text
from spyhost.words.reader.notes import TOO_BIG, ListError, Note
from spyhost.words.reader.readings import READINGS, Reading
from spyhost.words.reader.tables import read_rows

__all__ = [
    "MAX_LIST_BYTES",
    "MAX_PAIRS",
    "READINGS",
    "ListError",
    "Note",
    "Reading",
    "WordList",
    "read_list",
]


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


def _read(data: bytes, found: Collector) -> None:
    if len(data) > MAX_LIST_BYTES:
        raise ListError(TOO_BIG)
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
    if json_text := json_in(text, found):
        read_json(json_text, found)
    else:
        read_rows(split_text(text, found), found)
