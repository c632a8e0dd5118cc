"""Reads a word list from its bytes, however its author kept it.

Every format becomes rows (`formats`, `text`). `columns` sets aside the rows that are not words and
says what each column holds, `kinds` says what kind of list they make, and `collector` checks the
words and keeps notes. A list is first read as similar words, and again if it is of another kind.
"""

from spyhost.words.reader.limits import MAX_LIST_BYTES
from spyhost.words.reader.notes import ListError, Note
from spyhost.words.reader.readings import ListKind, Options, Reading, SkippableLine, WordList

__all__ = [
    "MAX_LIST_BYTES",
    "ListError",
    "ListKind",
    "Note",
    "Options",
    "Reading",
    "SkippableLine",
    "WordList",
    "read_list",
]


def read_list(data: bytes, options: Options | None = None) -> WordList:
    """The distinct entries in `data`. Raises `ListError` when it gives none."""
    # Here, because the server needs only the types: it reads lists through `words.reader_process`.
    from spyhost.words.reader.passes import read

    return read(data, options or Options())
