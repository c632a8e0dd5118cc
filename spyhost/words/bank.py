"""The bundled word bank, in the one format that `pairs/README.md` describes."""

import csv
import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from spyhost.game.word import MAX_WORD_LENGTH, Word, fold
from spyhost.words.entry import Entry

_PACKAGE = Path(__file__).parents[1]
# The bank is inside the package once that is installed, and beside it in a checkout.
FOLDER = _PACKAGE / "pairs" if (_PACKAGE / "pairs").is_dir() else _PACKAGE.parent / "pairs"
COLUMNS = ["word_a", "word_b", "level", "clue_1", "clue_2", "clue_3", "also_a", "also_b"]
# macOS and Office leave "._food.csv" and "~$food.csv" beside a file that is being edited.
_THEME_FILES = "[!.~]*.csv"


class BankError(Exception):
    """A file of the bank breaks the format."""

    def __init__(self, file: Path, line: int, cause: str) -> None:
        super().__init__(f"{file}, line {line}: {cause}")


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted({file.parent.name for file in FOLDER.glob(f"*/{_THEME_FILES}")}))


def theme_files(language: str) -> dict[str, Path]:
    """A language's files by theme. A language that the bank lacks has none."""
    files = (FOLDER / language).glob(_THEME_FILES) if language in languages() else ()
    return {file.stem: file for file in sorted(files)}


@cache
def theme_names() -> frozenset[str]:
    """The themes of all languages, found without reading their files."""
    return frozenset(name for language in languages() for name in theme_files(language))


@cache
def themes(language: str) -> Mapping[str, tuple[Entry, ...]]:
    return {name: read_theme(file) for name, file in theme_files(language).items()}


def read_theme(file: Path) -> tuple[Entry, ...]:
    """Raises `BankError` at the first line that breaks the format."""
    rows = csv.reader(io.StringIO(_text_of(file), newline=""), strict=True)
    try:
        if next(rows, None) != COLUMNS:
            raise ValueError(f"the header must be {','.join(COLUMNS)}")
        entries = tuple(_entry(row) for row in rows)
        if not entries:
            raise ValueError("the header must be followed by pairs")
    except (ValueError, csv.Error) as error:
        raise BankError(file, max(rows.line_num, 1), str(error)) from None
    return entries


def _text_of(file: Path) -> str:
    try:
        return file.read_bytes().decode("utf-8-sig")  # Excel's "CSV UTF-8" starts with a BOM
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BankError(file, line, "the text must be UTF-8") from None


def _entry(row: list[str]) -> Entry:
    if len(row) != len(COLUMNS):
        raise ValueError(f"a row must have {len(COLUMNS)} cells, not {len(row)}")
    word_a, word_b, level, *clues, also_a, also_b = row
    words = _word(word_a, also_a), _word(word_b, also_b)
    if fold(word_a) == fold(word_b):
        raise ValueError("the two words must differ")
    if level not in ("1", "2", "3"):
        raise ValueError("the level must be 1, 2 or 3")
    return Entry(words, level=int(level), shared_clues=tuple(map(_checked, clues)))


def _word(text: str, also: str) -> Word:
    spellings = also.split("|") if also else []
    return Word(_checked(text), tuple(map(_checked, spellings)))


def _checked(text: str) -> str:
    if not 0 < len(text) <= MAX_WORD_LENGTH:
        raise ValueError(f"a word or a clue must have 1 to {MAX_WORD_LENGTH} characters")
    if text != " ".join(text.split()):
        raise ValueError(f"{text!r} has a stray space or line break")
    return text
