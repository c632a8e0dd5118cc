"""Whether Mister White's guess is the civilians' word."""

import unicodedata
from collections.abc import Iterator
from enum import IntEnum

from spyhost.game.word import Word, fold
from spyhost.words import bank, languages, pictures
from spyhost.words.guessing import forms, plurals, scripts
from spyhost.words.guessing.phrasing import (
    Phrase,
    as_written,
    headword,
    overlap,
    with_accents,
    without_extras,
)

_LONGEST_PLURAL_ENDING = 3


class _Distance(IntEnum):
    """How much has to be overlooked for a guess to match a word."""

    NOTHING = 0
    CAPITALS_AND_ACCENTS = 1
    LISTED_SPELLING = 2
    PUNCTUATION = 3
    SCRIPT = 4
    ARTICLE_AND_NOTE = 5
    PLURAL = 6
    ANOTHER_WORD = 7


def is_right(
    guess: str, word: Word, *, spy_word: Word, plurals: bool = True, language: str | None = None
) -> bool:
    """A guess that could be either word of the pair counts for the closer, and a tie loses.

    If the words' `language` is not known, English, French and Spanish plurals count.
    """
    distance = _distance(guess, word, language)
    if distance is _Distance.NOTHING:
        return True
    if distance is _Distance.ANOTHER_WORD or (distance is _Distance.PLURAL and not plurals):
        return False
    return distance < _distance(guess, spy_word, language)


def names_the_picture(guess: str, word: Word, *, spy_word: Word, plurals: bool = True) -> bool:
    """Whether the guess is the picture's name in any language.

    A foreign name must not fit another picture as well, so the French "foot" does not name ⚽.
    """
    for language, named in pictures.in_every_language(word).items():
        other = pictures.in_language(spy_word, language)
        if is_right(guess, named, spy_word=other, plurals=plurals, language=language):
            distance = _distance(guess, named, language)
            if named == word or all(distance < each for each in _to_other_pictures(guess, word)):
                return True
    return False


def prepare(language: str | None, *texts: str) -> None:
    """Load what judging these words and guesses needs, so that `is_right` reads no file."""
    languages.every()
    scripts.prepare(fold("".join(texts)))
    forms.prepare(language)


def variants(text: str, language: str | None) -> set[Phrase]:
    """Every phrase that `text` may stand for, other than its singular or plural."""
    texts = scripts.with_respelling(text, language)
    phrases = {each for it in texts for each in as_written(it) | without_extras(it, language)}
    return scripts.in_common_script(phrases)


def has_other_number(typed: set[Phrase], spelling: str, language: str | None) -> bool:
    """Whether one of `typed` is the singular or plural of `spelling`.

    The ending of a listed word is never taken off by rule, so Kuchen has no singular "Kuche".
    """
    meant = variants(spelling, language)
    if plurals.has_plural(typed, meant, language):
        return True
    if listed := forms.of(headword(spelling, language), language):
        return any(overlap(typed, variants(form, language)) for form in listed)
    is_reversible = not languages.get(language).has_false_plurals
    return is_reversible and plurals.has_plural(meant, typed, language)


def _distance(guess: str, word: Word, language: str | None) -> _Distance:
    if guess.strip() == word.text:
        return _Distance.NOTHING
    if not fold(guess):
        return _Distance.ANOTHER_WORD
    to_others = (_to_spelling(guess, each, language) for each in word.also)
    return min(
        _to_spelling(guess, word.text, language),
        max(_Distance.LISTED_SPELLING, min(to_others, default=_Distance.ANOTHER_WORD)),
    )


def _to_spelling(guess: str, spelling: str, language: str | None) -> _Distance:
    distance = _by_rules(guess, spelling, language)
    if distance is _Distance.ANOTHER_WORD:
        return distance
    typed = {with_accents(guess), headword(guess, language)}
    # A name is listed whole where its article or note matters: The Scream, Cars (film).
    whole = with_accents(spelling)
    meant = whole if forms.of(whole, language) else headword(spelling, language)
    return _Distance.ANOTHER_WORD if forms.is_another_word(typed, meant, language) else distance


def _by_rules(guess: str, spelling: str, language: str | None) -> _Distance:
    if fold(guess) == fold(spelling):
        return _Distance.CAPITALS_AND_ACCENTS
    if overlap(as_written(guess), as_written(spelling)):
        return _Distance.PUNCTUATION
    if overlap(_in_any_script(guess, language), _in_any_script(spelling, language)):
        return _Distance.SCRIPT
    guessed = variants(guess, language)
    if overlap(guessed, variants(spelling, language)):
        return _Distance.ARTICLE_AND_NOTE
    if has_other_number(guessed, spelling, language):
        return _Distance.PLURAL
    return _Distance.ANOTHER_WORD


def _in_any_script(text: str, language: str | None) -> set[Phrase]:
    texts = scripts.with_respelling(text, language)
    return scripts.in_common_script({phrase for each in texts for phrase in as_written(each)})


def _to_other_pictures(guess: str, word: Word) -> Iterator[_Distance]:
    """Judging thousands of names would be slow, so only those near the guess in spelling are."""
    for language in bank.languages():
        bare = headword(guess, language)
        first_letters = _first_letters(bare)
        for other in pictures.names(language).values():
            if other.picture != word.picture and any(
                abs(len(name) - len(bare)) <= _LONGEST_PLURAL_ENDING
                and _first_letters(name) == first_letters
                for name in (other.text, *other.also)
            ):
                yield _distance(guess, other, language)


def _first_letters(text: str) -> str:
    letters = unicodedata.normalize("NFD", text[:3].casefold())
    return letters.encode("ascii", "ignore").decode() or text[:2]
