"""The regular plurals of each language, for words without capitals or accents.

Plurals are only ever made, never undone: cutting endings off would make Chess the plural of "ches".
A rule cannot know that Eisen is no plural of Eis. `forms` does.
"""

import re
from functools import lru_cache

from spyhost.words import languages
from spyhost.words.guessing.phrasing import Phrase

_USUAL = ("en", "fr", "es")  # where the language is not known
_LATIN_WORD = re.compile("[a-z0-9]{2,}")


def languages_for(language: str | None) -> tuple[str, ...]:
    """Those whose plurals count."""
    return (language,) if language and languages.get(language).plurals else _USUAL


def for_own_lists(language: str) -> str | None:
    """A host's list is taken to be in the table's language, if that has plurals at all."""
    return language if languages.get(language).plurals else None


def has_plural(typed: set[Phrase], meant: set[Phrase], language: str | None) -> bool:
    """Whether one of `typed` is the plural of one of `meant`. Spaces do not count."""
    texts = {"".join(phrase) for phrase in typed}
    codes = languages_for(language)
    return any("" in _after(singular, texts, each) for singular in meant for each in codes)


def has_singular(typed: set[Phrase], meant: set[Phrase], language: str | None) -> bool:
    return not languages.get(language).has_false_plurals and has_plural(meant, typed, language)


def _after(phrase: Phrase, texts: set[str], language: str) -> set[str]:
    """What follows `phrase` in `texts`. Any word may take the plural: "pommes de terre"."""
    for word in phrase:
        forms = {word, *plurals(word, language)}
        texts = {text[len(form) :] for text in texts for form in forms if text.startswith(form)}
        if not texts:
            break
    return texts


@lru_cache(maxsize=1024)
def plurals(word: str, language: str) -> set[str]:
    """All that the rules allow. Most words have only one of them."""
    if language in _USUAL and not _LATIN_WORD.fullmatch(word):
        return set()
    rules = languages.get(language).plurals
    return {re.sub(ending, plural, word, count=1) for ending, plural in rules} - {word}
