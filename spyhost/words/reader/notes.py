"""What the reader says about a list. Notes are projected, so they never quote a word."""

from dataclasses import dataclass

from spyhost.words.reader.limits import MAX_LIST_BYTES, MEGABYTE

SENTENCES: dict[str, str] = {
    # A line that was left out.
    "title": "skipped, it looks like a title, a header or a comment",
    "one_word": "skipped, it does not hold two words",
    "same_words": "skipped, its words are the same",
    "repeat": "skipped, it repeats an earlier pair",
    "too_long": "skipped, a word has more than {detail} characters",
    "bad_characters": "skipped, it has control or damaged characters",
    "unclear_line": "skipped, it is not clear where its words begin and end",
    "more_skipped": "{detail} more lines were skipped",
    # A guess.
    "encoding": "the text was read as {detail}; if it looks wrong, save it as UTF-8",
    "spaces": "spaces were taken to separate the words",
    "separator": "“{detail}” was taken to separate the words",
    "several": "read as several pairs",
    "heading": "read as the name of a theme",
    "keys": "each key was paired with its value",
    "group": "three or more words were read as a group, of which a deal takes two",
    "theme_column": "column {detail} was read as the theme",
    "level_column": "column {detail} was read as the level",
    "ignored_column": "column {detail} was not read as words",
    "uncertain": "the list can be read in more than one way; check a few rows",
    # A refusal.
    "empty": "the list is empty",
    "no_pairs": "no pair was found; put two words on each line, with a comma between them",
    "unclear_columns": "it is not clear which columns hold the words; name them word 1 and word 2",
    "unclear_encoding": "the text encoding is not clear; save the list as UTF-8",
    "bad_json": "the JSON is broken or nested too deeply",
    "bad_workbook": "the workbook is damaged or has a password",
    "unsupported": "{detail} files cannot be read; save the list as text, CSV or xlsx",
    "binary": "this is not text or an xlsx workbook",
    "too_big": "the list is larger than {detail} MB",
    "too_many_pairs": "the list has more than {detail} pairs",
    "too_many_cells": "the list has too many lines or cells",
    "gave_up": "reading it took too much time or memory; save it as CSV and try again",
}


@dataclass(frozen=True, slots=True)
class Note:
    code: str
    line: int | None = None
    sheet: str | None = None
    detail: str | None = None  # an encoding, a format, a column number or a limit

    def describe(self) -> str:
        """The note in English, for the terminal."""
        place = [f"sheet {self.sheet}"] if self.sheet else []
        if self.line is not None:
            place.append(f"line {self.line}")
        sentence = SENTENCES[self.code].format(detail=self.detail)
        return f"{', '.join(place)}: {sentence}" if place else sentence


TOO_BIG = Note("too_big", detail=str(MAX_LIST_BYTES // MEGABYTE))


class ListError(Exception):
    """A refusal: `note` is the cause, and `notes` is what had been noted before it."""

    def __init__(self, note: Note, notes: tuple[Note, ...] = ()) -> None:
        super().__init__(note.describe())
        self.note = note
        self.notes = notes
