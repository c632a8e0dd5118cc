"""Checks the words that were found, drops repeats, and keeps the notes and the doubts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from spyhost.game.word import MAX_WORD_LENGTH, Word, fold
from spyhost.words import reader
from spyhost.words.entry import Entry, fitted
from spyhost.words.reader import ListError, ListKind, Note, Options, Reading
from spyhost.words.reader.rows import Row, fault_in, label, tidy

MAX_SKIPPABLE_LINES = 5  # The host is asked about no more than these.
_MAX_NOTES = 1_000  # of skipped lines, and again of guesses


class Collector:
    def __init__(self, kind: ListKind, options: Options) -> None:
        self.kind = kind
        self.options = options  # They are the host's, and overrule a guess.
        self.entries: dict[frozenset[str], Entry] = {}
        self.sheet: str | None = None
        self.separator: str | None = None  # the name of the one that most lines have
        self.cuts_names = False  # That separator also occurs in a name, as in "Harry Potter".
        self.kinds: Counter[tuple[ListKind, ...]] = Counter()  # how many rows fit these kinds
        # Each of these readings would make sense, and the first is the guess.
        self.column_doubts: list[Reading] = []
        self.header_doubts: list[Reading] = []
        self.doubts_a_line = self.has_header = self.has_theme_column = False
        self.words_above_pairs = 0  # They were skipped as titles.
        self.skips: Counter[str] = Counter()
        self.skippable: dict[int, bool] = {}  # whether each of these lines was skipped
        self._themes: dict[str, str] = {}
        self._notes: list[Note] = []
        self._guesses: set[Note] = set()

    def guess(self, code: str, line: int | None = None, detail: str | None = None) -> None:
        note = Note(code, line, self.sheet, detail)
        if note not in self._guesses and len(self._guesses) < _MAX_NOTES:
            self._guesses.add(note)
            self._notes.append(note)

    def guess_separator(self, name: str, line: int | None = None) -> None:
        self.guess("separator" if name.strip() else "spaces", line, name.strip() or None)

    def skip(self, code: str, *lines: int | None) -> None:
        detail = str(MAX_WORD_LENGTH) if code == "too_long" else None
        room = max(0, _MAX_NOTES - self.skips.total())
        self._notes += [Note(code, line, self.sheet, detail) for line in lines[:room]]
        self.skips.update(code for _ in lines)

    def without(self, code: str, unwanted: Iterable[Row], rows: list[Row]) -> list[Row]:
        """Skips the unwanted rows, with a note for each, and returns the others."""
        skipped = set(unwanted)
        self.skip(code, *(row.line for row in rows if row in skipped))
        return [row for row in rows if row not in skipped]

    def leaves_out(self, line: int, *, is_likely: bool, is_in_doubt: bool = True) -> bool:
        """Whether a line that may be a header or a remark is skipped. The host may have said."""
        if line not in self.skippable and len(self.skippable) == MAX_SKIPPABLE_LINES:
            return is_likely
        self.doubts_a_line |= is_in_doubt
        is_skipped = is_likely if self.options.skip is None else line in self.options.skip
        self.skippable[line] = self.skippable.get(line, False) or is_skipped
        return is_skipped

    def theme(self, name: str | None) -> str | None:
        """The name as it was first spelled, so that "FOOD" and "Food." are one theme."""
        shown = label(name)
        return shown and self._themes.setdefault(fold(shown).rstrip(".:") or shown, shown)

    def can_deal(self, row: Row, words: list[str]) -> bool:
        """Whether these tidied words can be dealt. If not, notes why."""
        is_too_wide = len(words) > reader.MAX_GROUP_WORDS
        if fault := "unclear_line" if is_too_wide else next(filter(None, map(fault_in, words)), ""):
            self.skip(fault, row.line)
        return not fault

    def add(
        self,
        row: Row,
        cells: Sequence[str],
        also: Sequence[str] = (),
        clues: Sequence[str] = (),
        *,
        meaning: str = "",
        is_category: bool = False,
    ) -> int:
        """Keeps `cells` as an entry and returns its size, or notes why not and returns 0."""
        spelled = zip_longest(cells, also[: len(cells)], fillvalue="")
        texts = [(text, others) for cell, others in spelled if cell and (text := tidy(cell))]
        if not self.can_deal(row, [text for text, _ in texts]):
            return 0
        words: dict[str, Word] = {}
        for text, others in texts:
            if key := fold(text):
                words.setdefault(key, Word(text, _usable(others.split("|")) if others else ()))
        if len(words) < (2 if self.kind == "similar" and not is_category else 1):
            self.skip("same_words" if words and len(texts) > 1 else "one_word", row.line)
            return 0
        meaning = fitted(label(meaning, len(meaning)) or "")
        about = (self.theme(row.theme), row.level, _usable(clues), meaning, is_category)
        entry = Entry(tuple(words.values()), *about)
        is_taught = meaning or self.kind == "meanings"  # "ou" and "où" are then two words.
        known = self.entries.get(name := frozenset([texts[0][0].lower()] if is_taught else words))
        if known and (entry := known.with_the_meaning_of(entry)) is known:
            self.skip("repeat", row.line)
            return 0
        if len(self.entries) == reader.MAX_PAIRS and not known:
            raise ListError(Note("too_many_pairs", detail=str(reader.MAX_PAIRS)))
        if is_category and len(words) == 1:
            self.guess("alone", row.line)
        self.entries[name] = entry
        return len(words)

    def has_words(self) -> bool:
        """A list of similar words needs at least one pair."""
        return any(self.kind != "similar" or len(words) > 1 for words in self.entries)

    def refusal(self, cause: Note | None = None) -> ListError:
        """Without a cause, it says why there is no entry."""
        is_empty = self.has_header and not self.entries and self.skips.keys() <= {"title"}
        unclear = (note for note in self._notes if note.code == "unclear_columns")
        cause = cause or next(unclear, Note("empty" if is_empty else "no_pairs"))
        return ListError(cause, tuple(note for note in self.notes() if note != cause))

    def column_readings(self) -> list[Reading]:
        plain: Reading = "groups" if any(len(words) > 2 for words in self.entries) else "pairs"
        return self.column_doubts or ["themes" if self.has_theme_column else plain]

    def notes(self) -> tuple[Note, ...]:
        """Sheet by sheet: what is about the whole of it, then line by line."""
        sheets = list(dict.fromkeys(note.sheet for note in self._notes))
        notes = sorted(self._notes, key=lambda note: (sheets.index(note.sheet), note.line or 0))
        if (more := self.skips.total() - _MAX_NOTES) > 0:
            notes.append(Note("more_skipped", detail=str(more)))
        return tuple(notes)


def _usable(cells: Iterable[str]) -> tuple[str, ...]:
    return tuple(text for text in map(tidy, cells) if text and not fault_in(text))
