"""One row of a word list."""

from msgspec import Struct
from msgspec.structs import replace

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

    def with_the_meaning_of(self, other: "Entry") -> "Entry":
        """A second row of one word. Its hints and spellings come along, if its meaning is new."""
        if not other.meaning or f"; {other.meaning}; ".lower() in f"; {self.meaning}; ".lower():
            return self
        word, again = self.words[0], other.words[0]
        return replace(
            self,
            words=(replace(word, also=tuple(dict.fromkeys(word.also + again.also))),),
            shared_clues=tuple(dict.fromkeys(self.shared_clues + other.shared_clues)),
            meaning=fitted("; ".join(filter(None, (self.meaning, other.meaning)))),
        )


def fitted(meaning: str) -> str:
    is_too_long = len(meaning) > MAX_MEANING_LENGTH
    return meaning[: MAX_MEANING_LENGTH - 1] + "…" if is_too_long else meaning
