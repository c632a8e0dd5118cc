"""Whether Mister White's guess is the civilians' word."""

from enum import IntEnum

from spyhost.game.word import Word, fold
from spyhost.words import number, scripts
from spyhost.words.habits import either_way
from spyhost.words.phrasing import as_written, overlap, without_extras


class _Distance(IntEnum):
    """How much has to be overlooked for a guess to be a word."""

    NOTHING = 0
    CAPITALS_AND_ACCENTS = 1
    LISTED_SPELLING = 2
    PUNCTUATION = 3
    SCRIPT = 4
    ARTICLE_AND_NOTE = 5
    NUMBER = 6
    ANOTHER_WORD = 7


def is_right(
    guess: str, word: Word, *, spy_word: Word, plurals: bool = True, language: str | None = None
) -> bool:
    """A guess that could be either word of the pair counts for the closer, and a tie loses.

    Without the words' `language`, English, French and Spanish plurals count: "planes" is Plan.
    """
    distance = _distance(guess, word, language)
    if distance is _Distance.NOTHING:
        return True
    if distance is _Distance.NUMBER and not plurals:
        return False
    return distance < _distance(guess, spy_word, language)


def prepare(*texts: str) -> None:
    """Load what judging these words and guesses needs, so that `is_right` reads no file."""
    letters = fold("".join(texts))
    scripts.prepare(letters)
    number.prepare(letters)


def _distance(guess: str, word: Word, language: str | None) -> _Distance:
    spellings = {word.text, *word.also}
    if guess.strip() == word.text:
        return _Distance.NOTHING
    if not fold(guess):
        return _Distance.ANOTHER_WORD
    if fold(guess) == fold(word.text):
        return _Distance.CAPITALS_AND_ACCENTS
    if fold(guess) in map(fold, spellings):
        return _Distance.LISTED_SPELLING

    guessed = as_written(guess)
    meant = {phrase for spelling in spellings for phrase in as_written(spelling)}
    if overlap(guessed, meant):
        return _Distance.PUNCTUATION

    guesses, spellings = either_way([guess], language), either_way(spellings, language)
    guessed = scripts.in_common_script({each for text in guesses for each in as_written(text)})
    meant = scripts.in_common_script({each for text in spellings for each in as_written(text)})
    if overlap(guessed, meant):
        return _Distance.SCRIPT

    for text in guesses:
        guessed |= scripts.in_common_script(without_extras(text, language))
    for text in spellings:
        meant |= scripts.in_common_script(without_extras(text, language))
    if overlap(guessed, meant):
        return _Distance.ARTICLE_AND_NOTE

    if number.differ_in_number(guessed, meant, language):
        return _Distance.NUMBER
    return _Distance.ANOTHER_WORD
