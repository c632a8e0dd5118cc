"""One row of a word list."""

from msgspec import Struct

from spyhost.game.word import Word


class Entry(Struct, frozen=True):
    """A pair, a group of which a deal takes two, or a single word for Imposter."""

    words: tuple[Word, ...]
    theme: str | None = None
    level: int | None = None  # 1 is far apart, 3 is tight
    shared_clues: tuple[str, ...] = ()
