"""Checks the words that were found, drops repeats, and keeps the notes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from spyhost.game.word import MAX_WORD_LENGTH, Word, fold
from spyhost.words.entry import Entry
from spyhost.words.reader import limits
from spyhost.words.reader.formats import without_html
from spyhost.words.reader.notes import ListError, Note, Reading
from spyhost.words.reader.row import Row

# Controls, direction overrides, lone surrogates, and what is left of undecodable bytes.
_FORBIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffd]")
# Joiners stay: emoji and Persian need them.
_INVISIBLE = re.compile("[\xad\u061c\u200b\u200e\u200f\u2060\ufeff]")
_SPACES = re.compile(r"[^\S\x1c-\x1f]+")
_WRAPPERS = ('""', "''", "“”", "‘’", "«»", "„“", "「」", "『』", "《》", "**", "__", "``")
_PIECE_OF_JSON_OR_LINK = re.compile(r'^[\[{]"|"[]}]$|": ?["\[{]|\w://\w|\\\w+\\\w')
_PLACEHOLDER = re.compile(r"[-–—?？.…_*/\\|,;:\"' ]*|#?N/A|n/a|NULL|NaN|#[A-Z/0]+[!?]")


class Collector:
    def __init__(self, reading: Reading | None) -> None:
        self.reading = reading  # the host's, which overrules a guess
        self.plain_reading: Reading | None = None  # the one to report if nothing is in doubt
        self.sheet: str | None = None
        self._entries: dict[frozenset[str], Entry] = {}
        self._notes: list[Note] = []
        self._guesses: set[Note] = set()
        self._doubts: list[Reading] = []
        self._skips = self._cells = self._lines = 0

    def spend(self, *, lines: int = 0, cells: int = 0) -> None:
        """Counts work against the limits, before it is done."""
        self._lines += lines
        self._cells += cells
        if self._lines > limits.MAX_LINES or self._cells > limits.MAX_CELLS:
            raise ListError(Note("too_many_cells"))

    def guess(self, code: str, line: int | None = None, detail: str | None = None) -> None:
        note = Note(code, line, self.sheet, detail)
        if note not in self._guesses and len(self._guesses) < limits.MAX_NAMED_SKIPS:
            self._guesses.add(note)
            self._notes.append(note)

    def guess_separator(self, name: str, line: int | None = None) -> None:
        self.guess("separator" if name.strip() else "spaces", line, name.strip() or None)

    def doubt(self, *readings: Reading) -> None:
        """Each of these would make sense, and the first is the reader's guess."""
        self._doubts += readings
        if self.reading is None:
            self.guess("uncertain")

    def skip(self, code: str, line: int | None, detail: str | None = None) -> None:
        self._skips += 1
        if self._skips <= limits.MAX_NAMED_SKIPS:
            self._notes.append(Note(code, line, self.sheet, detail))

    def check(self, row: Row, texts: list[str]) -> bool:
        """Whether these tidied words can be dealt. If not, notes why."""
        if problem := _problem([text for text in texts if text]):
            self.skip(problem, row.line, str(MAX_WORD_LENGTH) if problem == "too_long" else None)
        return problem is None

    def add(
        self, row: Row, cells: Sequence[str], also: Sequence[str] = (), clues: Iterable[str] = ()
    ) -> int:
        """Keeps `cells` as an entry and returns its size, or notes why not and returns 0."""
        texts = [tidy(cell) for cell in cells]
        if not self.check(row, texts):
            return 0
        words: dict[str, Word] = {}
        for index, text in enumerate(texts):
            if key := fold(text):
                spellings = _usable(also[index].split("|")) if index < len(also) else ()
                words.setdefault(key, Word(text, spellings))
        if len(words) < (1 if self.reading == "singles" else 2):
            has_two = bool(words) and texts.count("") < len(texts) - 1
            self.skip("same_words" if has_two else "one_word", row.line)
            return 0
        if frozenset(words) in self._entries:
            self.skip("repeat", row.line)
            return 0
        if len(self._entries) == limits.MAX_PAIRS:
            raise ListError(Note("too_many_pairs", detail=str(limits.MAX_PAIRS)))
        entry = Entry(tuple(words.values()), label(row.theme), row.level, _usable(clues))
        self._entries[frozenset(words)] = entry
        return len(words)

    def entries(self) -> tuple[Entry, ...]:
        if not self._entries:
            causes = (note for note in self._notes if note.code == "unclear_columns")
            raise ListError(next(causes, Note("no_pairs")))
        return tuple(self._entries.values())

    def readings(self) -> tuple[Reading, ...]:
        has_groups = any(len(entry.words) > 2 for entry in self._entries.values())
        guesses = self._doubts or [self.plain_reading or ("groups" if has_groups else "pairs")]
        return tuple(dict.fromkeys([self.reading or guesses[0], *self._doubts]))

    def notes(self, without: Note | None = None) -> tuple[Note, ...]:
        """Sheet by sheet: what is about the whole of it, then line by line."""
        sheets = dict.fromkeys(note.sheet for note in self._notes)
        position = {sheet: index for index, sheet in enumerate(sheets)}
        notes = sorted(self._notes, key=lambda note: (position[note.sheet], note.line or 0))
        if self._skips > limits.MAX_NAMED_SKIPS:
            notes.append(Note("more_skipped", detail=str(self._skips - limits.MAX_NAMED_SKIPS)))
        return tuple(note for note in notes if note != without)


def tidy(cell: str) -> str:
    """The word in a cell, without the spacing, quotes and emphasis around it."""
    text = _SPACES.sub(" ", _INVISIBLE.sub("", without_html(cell))).strip(" ")
    if len(text) > 4 * MAX_WORD_LENGTH:
        return text  # too long whatever is done to it, and normalising is not linear
    if text.startswith('="'):  # how exports stop Excel from reading 007 as a number
        text = text[1:]
    text = text.rstrip(",;，；。、 ")
    while len(text) > 2 and text[0] + text[-1] in _WRAPPERS and text[0] not in text[2:-2]:
        text = text[1:-1].strip(" ")
    return "" if _PLACEHOLDER.fullmatch(text) else unicodedata.normalize("NFC", text)


def label(name: str | None) -> str | None:
    """The name of a theme or a sheet, made fit to show."""
    return (_FORBIDDEN.sub("", tidy(name))[:MAX_WORD_LENGTH].strip() or None) if name else None


def _problem(texts: list[str]) -> str | None:
    if len(texts) > limits.MAX_GROUP_WORDS:
        return "unclear_line"
    for text in texts:
        if _FORBIDDEN.search(text):
            return "bad_characters"
        if len(text) > MAX_WORD_LENGTH:
            return "too_long"
        if (text.startswith('"') and text.count('"') % 2) or _PIECE_OF_JSON_OR_LINK.search(text):
            return "unclear_line"
    return None


def _usable(cells: Iterable[str]) -> tuple[str, ...]:
    texts = (tidy(cell) for cell in cells if cell)
    return tuple(text for text in texts if text and not _problem([text]))
