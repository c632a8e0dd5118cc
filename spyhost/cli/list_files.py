"""The word lists that a host names on the command line."""

import re
from pathlib import Path

from spyhost.cli.english import describe
from spyhost.words.reader import MAX_LIST_BYTES, ListError, Note, Options, Reading, WordList
from spyhost.words.reader_process import read_in_a_process

# Office keeps a ~$ file beside each open document, and file managers leave the last two.
_HIDDEN = re.compile(r"(?i)\.|~\$|(?:desktop\.ini|thumbs\.db)$")


class UnreadableList(Exception):
    """Its text names the file and the cause; `notes` has the lines skipped before that."""

    def __init__(self, path: Path, cause: str, notes: tuple[Note, ...] = ()) -> None:
        super().__init__(f"Cannot read {path}: {cause}.")
        self.notes = notes


def files_at(path: Path) -> list[Path]:
    """The path itself, or for a folder the visible files directly in it."""
    try:
        if not path.is_dir():
            return [path]
        found = sorted(f for f in path.iterdir() if not _HIDDEN.match(f.name) and f.is_file())
    except OSError as error:
        raise UnreadableList(path, _cause(error)) from error
    if not found:
        raise UnreadableList(path, "the folder has no files directly in it")
    return found


def read_file(path: Path, reading: Reading | None = None) -> WordList:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_LIST_BYTES + 1)  # One byte too many is enough for a refusal.
        return read_in_a_process(data, Options(reading))
    except OSError as error:
        raise UnreadableList(path, _cause(error)) from error
    except ListError as error:
        raise UnreadableList(path, describe(error.note), error.notes) from error


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file or folder"
    if isinstance(error, PermissionError):
        return "permission is denied, or another program has it open"
    return (error.strerror or "it cannot be opened").lower()
