"""Reads a word list from its bytes."""

import csv
from dataclasses import dataclass

from spyhost.game.word import Word
from spyhost.words.entry import Entry
from spyhost.words.reader.limits import MAX_LIST_BYTES, MAX_PAIRS
from spyhost.words.reader.notes import ListError, Note

__all__ = ["MAX_LIST_BYTES", "MAX_PAIRS", "ListError", "Note", "WordList", "read_list"]


@dataclass(frozen=True, slots=True)
class WordList:
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...]


def read_list(data: bytes) -> WordList:
    entries = []
    for row in csv.reader(data.decode("utf-8-sig", "replace").splitlines()):
        if len(row) == 8 and row[2].isdigit():
            words = tuple(Word(row[i], tuple(filter(None, row[6 + i].split("|")))) for i in (0, 1))
            entries.append(Entry(words, None, int(row[2]), tuple(row[3:6])))
        elif len(row) == 2:
            entries.append(Entry((Word(row[0].strip()), Word(row[1].strip()))))
    if not entries:
        raise ListError(Note("no_pairs"))
    return WordList(tuple(entries), ())
