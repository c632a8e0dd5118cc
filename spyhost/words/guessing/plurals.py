"""Applies a language's rules for regular plurals, to words without capitals or accents.

Endings are only added, because cutting them off would make Chess the plural of "ches".
A rule cannot know that Eisen is not the plural of Eis. The tables in `forms` know that.
"""

import re
from functools import lru_cache

from spyhost.words import languages
from spyhost.words.guessing.phrasing import Phrase

_FALLBACK = ("en", "fr", "es")  # for a language that is not known, or that has no plurals
_LATIN_WORD = re.compile("[a-z0-9]{2,}")


def languages_for(language: str | None) -> tuple[str, ...]:
    """The languages whose plurals count for a word of `language`."""
    return (language,) if language and languages.get(language).plurals else _FALLBACK


def for_own_lists(language: str) -> str | None:
    """A host's list is taken to be in the table's language, if that has plurals at all."""
    return language if languages.get(language).plurals else None


def has_plural(typed: set[Phrase], meant: set[Phrase], language: str | None) -> bool:
    """Whether one of `typed` is the plural of one of `meant`. Spaces do not count."""
    texts = {"".join(phrase) for phrase in typed}
    codes = languages_for(language)
    return any("" in _rest_after(singular, texts, each) for singular in meant for each in codes)


def _rest_after(phrase: Phrase, texts: set[str], language: str) -> set[str]:
    """What follows `phrase` in `texts`. Any of its words may be plural: "pommes de terre"."""
    for word in phrase:
        forms = {word, *of(word, language)}
        texts = {text[len(form) :] for text in texts for form in forms if text.startswith(form)}
        if not texts:
            break
    return texts


@lru_cache(maxsize=1024)
def of(word: str, language: str) -> set[str]:
    """Every plural that the rules allow. Usually only one of them is a real word."""
    if language in _FALLBACK and not _LATIN_WORD.fullmatch(word):
        return set()
    rules = languages.get(language).plurals
    return {re.sub(ending, plural, word, count=1) for ending, plural in rules} - {word}
