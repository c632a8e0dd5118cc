"""Reads a word list from its bytes, however its author kept it.

Every format becomes rows (`lines`, `trees`, `workbook`). `titles` and `headers` set aside the rows
that are not words, `columns` says what each column holds, and `collector` checks the words and
keeps notes.
"""

from collections.abc import Callable

from msgspec import Struct

from spyhost.words.entry import Entry
from spyhost.words.reader.limits import MAX_LIST_BYTES
from spyhost.words.reader.notes import ListError, Note, Reading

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


class WordList(Struct, frozen=True):
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...]
    readings: tuple[Reading, ...]  # the one used, then the others that would make sense

    @property
    def reading(self) -> Reading:
        return self.readings[0]


def read_list(data: bytes, reading: Reading | None = None) -> WordList:
    """The distinct pairs and groups in `data`. Raises `ListError` when it gives none."""
    # Here, because the patterns take long to compile and most parties have no list of their own.
    from spyhost.words.reader.by_format import read_into
    from spyhost.words.reader.collector import Collector

    found = Collector(reading)
    try:
        read_into(data, found)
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
