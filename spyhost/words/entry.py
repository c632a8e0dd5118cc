"""One row of a word list."""

from msgspec import Struct

from spyhost.game.word import Word

MAX_MEANING_LENGTH = 300


class Entry(Struct, frozen=True):
    """A pair, a group of which a deal takes two, or a single word for Imposter."""

    words: tuple[Word, ...]
    theme: str | None = None
    level: int | None = None  # 1 is far apart, 3 is tight
    shared_clues: tuple[str, ...] = ()  # for a single word, its hints
    meaning: str = ""  # a single word's definition or translation
    # The words are one theme's single words: a pair game plays them as a group, and Imposter
    # plays each of them once.
    is_category: bool = False
    partner: str = ""  # in a list with meanings, the word with which this one makes a pair
