"""The words that a guest has typed, held to the limits of a list's words."""

import unicodedata
from collections.abc import Sequence

from spyhost.game.refusal import Refused
from spyhost.game.word import MAX_WORD_LENGTH, fold
from spyhost.party.collection.collection import refusal
from spyhost.party.typed_text import checked_word, without_blanks


def checked_words(typed: Sequence[str]) -> tuple[str, ...]:
    words = tuple(map(_checked, typed))
    if len(set(map(fold, words))) < len(words):
        raise refusal("same_words")
    return words


def _checked(typed: str) -> str:
    word = " ".join(typed.split())
    if len(word) <= 4 * MAX_WORD_LENGTH:  # normalising is not linear
        word = unicodedata.normalize("NFC", word)
    if len(word) > MAX_WORD_LENGTH:
        raise refusal("too_long")
    if not fold(without_blanks(word)):
        raise refusal("no_word")
    try:
        return checked_word(word)
    except Refused:
        raise refusal("bad_characters") from None
