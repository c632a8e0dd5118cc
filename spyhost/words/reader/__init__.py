"""Reads a word list from its bytes, however its author kept it.

`read.read_list` does the work. Every format becomes rows (`formats`, `text`), `columns` works out
which rows and columns hold the words, and `collector` checks the words and keeps the notes. This
module has only the limits and the types, because the server reads lists in a child process.
"""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from spyhost.words.entry import Entry

MAX_LIST_BYTES = 2 * 2**20
MAX_UNPACKED_BYTES = 20 * 2**20
MAX_PAIRS = 20_000
MAX_GROUP_WORDS = 100
MAX_LINES = 100_000
MAX_CELLS = 500_000
FEWEST_SINGLE_WORDS = 3  # Fewer are likelier a mistake than a list.

# An entry of the last three kinds has one word, so only Imposter plays it.
ListKind = Literal["similar", "singles", "hints", "meanings"]
# How to read a list that no header explains. A reading answers one question, about the columns or
# about the first row, and leaves the other to the reader. The locales say what each one means.
Reading = Literal[
    "pairs", "groups", "themes", "singles", "hints", "meanings", "header", "no_header"
]
ABOUT_THE_FIRST_ROW = ("header", "no_header")


class Options(Struct, frozen=True):
    reading: Reading | None = None
    skip: frozenset[int] | None = None  # which of the skippable lines to leave out
    for_imposter: bool = False  # A list in doubt then gives its first column alone.
    for_a_class: bool = False  # Two columns in doubt are then words with meanings.

    @property
    def kind(self) -> ListKind | None:
        if self.reading in ("singles", "hints", "meanings"):
            return self.reading
        return "similar" if self.reading in ("pairs", "groups", "themes") else None


@dataclass(frozen=True, slots=True)
class Note:
    """What the reader says about a list. Notes are projected, so they never quote a word."""

    code: str  # Its sentence is "list.<code>" in the locales.
    line: int | None = None
    sheet: str | None = None
    detail: str | None = None  # an encoding, a format, a column number or a limit


class SkippableLine(Struct, frozen=True):
    """It may be a header or a remark, or words to play."""

    line: int
    skipped: bool


class WordList(Struct, frozen=True):
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...]
    readings: tuple[Reading, ...]  # the one used, then the others that would make sense
    kind: ListKind
    skippable: tuple[SkippableLine, ...] = ()  # none, unless something is in doubt

    def counted_entries(self) -> tuple[Entry, ...]:
        """Leaves out a word that is alone in its category, because it makes no pair."""
        fewest = 2 if self.kind == "similar" else 1
        return tuple(entry for entry in self.entries if len(entry.words) >= fewest)

    @property
    def choices(self) -> tuple[Reading, ...]:
        """The readings of its columns to ask the host about, or none if there is only one."""
        # Beside `hints`, `singles` is only a safe guess for when there is nobody to ask.
        unwanted = (*ABOUT_THE_FIRST_ROW, "singles" if "hints" in self.readings else None)
        choices = tuple(each for each in self.readings if each not in unwanted)
        return choices if len(choices) > 1 else ()


class ListError(Exception):
    """A refusal: `note` is the cause, and `notes` is what had been noted before it."""

    def __init__(self, note: Note, notes: tuple[Note, ...] = ()) -> None:
        self.note, self.notes = note, notes
