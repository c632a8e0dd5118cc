"""Word lists on disk: the bundled bank, and the files that a host names."""

import stat
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from spyhost.words.entry import Entry
from spyhost.words.reader import MAX_LIST_BYTES, ListError, Note, WordList, read_list
from spyhost.words.reader.notes import TOO_BIG

_LEFT_BY_FILE_MANAGERS = frozenset({"desktop.ini", "thumbs.db"})


class UnreadableList(Exception):
    """Its text names the file and the cause; `notes` has the lines skipped before that."""

    def __init__(self, path: Path, cause: str, notes: tuple[Note, ...] = ()) -> None:
        super().__init__(f"Cannot read {path}: {cause}.")
        self.notes = notes


@cache
def languages() -> tuple[str, ...]:
    folders = (folder for folder in files("spyhost.pairs").iterdir() if folder.is_dir())
    return tuple(sorted(folder.name for folder in folders if _theme_files(folder)))


@cache
def theme_names() -> frozenset[str]:
    """Of every language, without reading a list."""
    folders = (files("spyhost.pairs") / language for language in languages())
    return frozenset(_theme_name(file) for folder in folders for file in _theme_files(folder))


def themes(language: str) -> dict[str, tuple[Entry, ...]]:
    """The bundled themes of a language by name; none for a language that the bank lacks."""
    return dict(_load_themes(language)) if language in languages() else {}


@cache
def _load_themes(language: str) -> dict[str, tuple[Entry, ...]]:
    return {
        _theme_name(file): read_list(file.read_bytes()).entries
        for file in _theme_files(files("spyhost.pairs") / language)
    }


def _theme_name(file: Traversable) -> str:
    return file.name.removesuffix(".csv")


def _theme_files(folder: Traversable) -> list[Traversable]:
    lists = (file for file in folder.iterdir() if file.name.endswith(".csv"))
    return sorted((file for file in lists if not _is_hidden(file.name)), key=lambda f: f.name)


def read_paths(paths: Iterable[Path]) -> Iterator[tuple[Path, WordList]]:
    """Reads each file, and the files of each folder in order of name."""
    for path in paths:
        for file in list_files(path):
            yield file, read_file(file)


def list_files(path: Path) -> list[Path]:
    """The path itself, or for a folder the visible files directly in it."""
    try:
        if not path.is_dir():
            return [path]
        found = sorted(f for f in path.iterdir() if not _is_hidden(f.name) and f.is_file())
    except OSError as error:
        raise UnreadableList(path, _cause(error)) from error
    if not found:
        raise UnreadableList(path, "the folder has no files directly in it")
    return found


def read_file(path: Path) -> WordList:
    try:
        status = path.stat()
        if stat.S_ISREG(status.st_mode) and status.st_size > MAX_LIST_BYTES:
            raise ListError(TOO_BIG)
        with path.open("rb") as file:
            # A pipe has no size to check, so the read is bounded too.
            return read_list(file.read(MAX_LIST_BYTES + 1))
    except OSError as error:
        raise UnreadableList(path, _cause(error)) from error
    except ListError as error:
        raise UnreadableList(path, error.note.describe(), error.notes) from error


def _is_hidden(name: str) -> bool:
    # Office keeps a ~$ file beside each open document.
    return name.startswith((".", "~$")) or name.lower() in _LEFT_BY_FILE_MANAGERS


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file or folder"
    if isinstance(error, PermissionError):
        return "permission is denied, or another program has it open"
    return (error.strerror or "it cannot be opened").lower()
