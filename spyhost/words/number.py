"""Singular and plural, for words without capitals or accents.

Plurals are only ever made, never undone: cutting endings off would make Chess the plural of "ches".
"""

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from spyhost.words.phrasing import Phrase

if TYPE_CHECKING:
    from pluralizer import Pluralizer

_USUAL = ("en", "fr", "es")  # where the language is not known
_LATIN_WORD = re.compile("[a-z0-9]{2,}")
# An ending, and what it becomes. Every rule that fits gives a plural.
_ENDINGS = {
    # The library knows one plural of each word. These are the second ones.
    "en": [
        (r"(?<=..[^sxzw])$", "s"),
        (r"(?<=..[^aeiou]o)$|(?<=..[sx])$|(?<=.sh)$", "es"),
        (r"(?<=....)us$", "i"),
        (r"(?<=....)a$", "ae"),
    ],
    "fr": [
        (r"(?<=..[^sxzw])$|(?<=.e)$", "s"),
        (r"(?<=[aeo]u)$", "x"),
        (r"(?<=..)ai?l$", "aux"),
        (r"^aieul$", "aieux"),
        (r"^ciel$", "cieux"),
        (r"^oeil$", "yeux"),
        (r"^(?:mon(?=sieur$)|ma(?=dame$|demoiselle$))(.+)", r"mes\1s"),
        (r"(?<=[nl])homme$", "shommes"),
    ],
    "es": [
        (r"(?<=..[^dlrsxzw])$|(?<=.e)$", "s"),
        (r"(?<=[aeiou][djlnrsxy])$|(?<=..[iu])$|(?<=ch)$", "es"),
        (r"z$", "ces"),
    ],
    # An umlaut that the plural adds has gone with the accents.
    "de": [
        (r"(?<=.e)$|(?<=.e[lr])$", "n"),
        (r"(?<=..[^aeiou])$|(?<=.ai)$", "e"),
        (r"(?<=..[^aeiou])(?<!e[lnr])$|(?<=.au)$|(?<=.ei)$", "en"),
        (r"(?<=..[^aeiou])(?<!e[lnr])$|(?<=^ei)$", "er"),
        (r"(?<=..[^esxz])$", "s"),
        (r"(?<=..in)$", "nen"),
        (r"(?<=.[iu]s)$", "se"),
        (r"(?<=....)(?:a|um|us)$", "en"),
        (r"mann$", "leute"),
    ],
    "it": [
        (r"(?<=..)i?o$|(?<=..)e$|(?:(?<=.m)|(?<=ist)|(?<=at))a$", "i"),
        (r"(?<=.[^cg])a$|(?<=.[cg])ia$", "e"),
        (r"(?<=.[cg])a$", "he"),
        (r"(?<=.[cg])o$", "hi"),
        (r"(?<=.i)o$", "i"),
        (r"^uomo$", "uomini"),
        (r"^(uov|dit|bracci|ginocchi|labbr|oss|lenzuol)o$", r"\1a"),
    ],
    "pt": [
        (r"(?<=.[^mrsxz])$", "s"),
        (r"(?<=..[rsz])$", "es"),
        (r"m$", "ns"),
        (r"(?<=[aeou])l$", "is"),
        (r"(?<=..)il$", "is"),
        (r"(?<=..)il$", "eis"),
        (r"(?<=..)ao$", "oes"),
        (r"(?<=.)(?<!^m)ao$", "aes"),
    ],
    # The sound plurals and the dual. The bank lists the broken ones.
    "ar": [(r"(?<=...)[ةه]?$", "ات"), (r"(?<=....)$", "ون"), (r"(?<=....)$", "ين")],
    "id": [(r"^(.{2,})$", r"\1\1"), (r"(?<=...)$", "nya")],
    "ja": [(r"$", "たち"), (r"$", "达")],  # 達, in the common script
    "ko": [(r"$", "들")],
}
# Here a word may merely look like a plural: mata-mata is a spy, and mata an eye.
_ONLY_A_GUESS_IS_PLURAL = ("id", "ja", "ko")


def differ_in_number(typed: set[Phrase], meant: set[Phrase], language: str | None) -> bool:
    if _has_plural(typed, meant, language):
        return True
    return language not in _ONLY_A_GUESS_IS_PLURAL and _has_plural(meant, typed, language)


def _has_plural(phrases: set[Phrase], singulars: set[Phrase], language: str | None) -> bool:
    """Whether one of `phrases` is the plural of one of `singulars`. Spaces do not count."""
    texts = {"".join(phrase) for phrase in phrases}
    languages = [language] if language in _ENDINGS else _USUAL
    return any("" in _after(singular, texts, each) for singular in singulars for each in languages)


def prepare(text: str) -> None:
    if _LATIN_WORD.search(text):
        _english()


def _after(phrase: Phrase, texts: set[str], language: str) -> set[str]:
    """What follows `phrase` in `texts`. Any word may take the plural: "pommes de terre"."""
    for word in phrase:
        forms = {word, *_plurals(word, language)}
        texts = {text[len(form) :] for text in texts for form in forms if text.startswith(form)}
    return texts


@lru_cache(maxsize=1024)
def _plurals(word: str, language: str) -> set[str]:
    if language in _USUAL and not _LATIN_WORD.fullmatch(word):
        return set()
    plurals = {re.sub(ending, plural, word) for ending, plural in _ENDINGS[language]}
    if language == "en":
        plural = _english().plural(word)
        if _english().singular(plural) != plural:  # "news" is not the plural of "new"
            plurals.add(plural)
    return plurals


@cache
def _english() -> "Pluralizer":
    from pluralizer import Pluralizer

    return Pluralizer()  # type: ignore[no-untyped-call]


def for_own_lists(language: str) -> str | None:
    """Which plurals count in a host's list, whose language only the table's setting hints at."""
    return None if language in _USUAL else language
