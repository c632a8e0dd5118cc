"""What computer players know of a language: its words, their clues, and what a typed clue means."""

from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spyhost.words.meaning.knowledge import Knowledge

_loaded: dict[str, "Knowledge"] = {}
_loading = Lock()


def load(language: str) -> "Knowledge":
    """The first call for a language reads its files, so keep that one off the socket thread."""
    if language not in _loaded:
        from spyhost.words.meaning.knowledge import Knowledge

        with _loading:
            if language not in _loaded:
                _loaded[language] = Knowledge(language)
    return _loaded[language]


def words_with_clues(language: str) -> frozenset[str]:
    """The bundled words that computer players know. This is quick, and loads no vectors."""
    from spyhost.words.meaning.stored import read_clues

    return frozenset(read_clues(language))
