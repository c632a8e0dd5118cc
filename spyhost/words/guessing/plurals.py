"""The regular plurals of each language, for words without capitals or accents.

Plurals are only ever made, never undone: cutting endings off would make Chess the plural of "ches".
A rule cannot know that Eisen is no plural of Eis. `forms` does.
"""

import re
from functools import lru_cache

from spyhost.words.guessing.phrasing import Phrase

_USUAL = ("en", "fr", "es")  # where the language is not known
_LATIN_WORD = re.compile("[a-z0-9]{2,}")
# Only these take -er, which after any other noun makes a new word: Fisch and Fischer.
_GERMAN_IN_ER = (
    "amt|bad|band|bild|blatt|brett|buch|dach|dorf|fach|fass|feld|geist|gesicht|gespenst|glas|gott"
    "|grab|gras|haus|holz|horn|huhn|kalb|kind|kleid|korn|kraut|lamm|land|licht|lied|loch|mann|mund"
    "|nest|rad|rand|rind|schild|schloss|schwert|strauch|tal|tuch|volk|wald|wort|wurm"
)
# An ending, and what it becomes. Every rule that fits gives a plural.
_ENDINGS = {
    "en": [
        (r"(?<=..[^sxz])(?<!sh)$|(?<=^(?:tv|cd|dj|pc))$", "s"),
        (r"(?<=.[^aeiou]o)$|(?<=.[sxz])$|(?<=.[cs]h)$", "es"),
        (r"(?<=.[^aeiou])y$|(?<=qu)y$", "ies"),
        (r"(?<=quiz)$", "zes"),
        (r"(?:(?<=[aeo]l)|(?<=[eo]a)|(?<=ar)|(?<=hie)|(?<=hoo))f$|(?<=[nlw]i)fe$", "ves"),
        (r"(?<=....)us$", "i"),
        (r"(?:(?<=[^aeiou][vn])|(?<=ul)|(?<=alg)|(?<=br))a$", "ae"),
        (r"(?<=..s)is$|(?<=^ax)is$", "es"),
        (r"(?:(?<=teri)|(?<=ari)|(?<=adi)|(?<=enni))um$|(?:(?<=omen)|(?<=teri))on$", "a"),
        (r"(?:(?<=ind)|(?<=end)|(?<=atr)|(?<=rt))[ei]x$", "ices"),
        (r"(?<=eau)$", "x"),
        (r"man$", "men"),
        (r"person$", "people"),
        (r"(?<=child)$", "ren"),
        (r"(?<=^ox)$", "en"),
        (r"(?<=m)ouse$|(?<=^l)ouse$|(?<=^d)ie$", "ice"),
        (r"oo(?=t$)(?<=foo)|oo(?=th$)(?<=too)|oo(?=se$)(?<=goo)", "ee"),
    ],
    "fr": [
        (r"(?<=..[^sxz])$|(?<=.e)$", "s"),
        (r"(?<=[aeo]u)$", "x"),
        (r"(?<=..)ai?l$", "aux"),
        (r"^aieul$", "aieux"),
        (r"^ciel$", "cieux"),
        (r"^oeil$", "yeux"),
        (r"^(?:mon(?=sieur$)|ma(?=dame$|demoiselle$))(.+)", r"mes\1s"),
        (r"(?<=[nl])homme$", "shommes"),
    ],
    "es": [
        (r"(?<=..[^dlrsxz])$|(?<=...[dlr])$|(?<=[^aeiou][dlr])$|(?<=.e)$", "s"),
        (r"(?<=[aeiou][djlnrsxy])$|(?<=..[iu])$|(?<=ch)$", "es"),
        (r"z$", "ces"),
    ],
    # An umlaut that the plural adds has gone with the accents.
    "de": [
        (r"(?<=.e)$|(?<=.e[lr])$", "n"),
        (r"(?<=..[^aeiou])$|(?<=.ai)$", "e"),
        (r"(?<=..[^aeiou])(?<!e[lnr])$|(?<=.au)$|(?<=.ei)$", "en"),
        (rf"({_GERMAN_IN_ER}|ei)$", r"\1er"),
        (r"(?<=..[^sxz])$", "s"),
        (r"(?<=..in)$", "nen"),
        (r"(?<=.[iu]s)$", "se"),
        (r"(?<=....)(?:a|um|us)$", "en"),
        (r"mann$", "leute"),
    ],
    "it": [
        (r"(?<=..)i?o$|(?<=..)e$|(?:(?<=.m)|(?<=ist)|(?<=at)|(?<=[eo]t))a$", "i"),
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


def languages_for(language: str | None) -> tuple[str, ...]:
    """Those whose plurals count."""
    return (language,) if language in _ENDINGS else _USUAL


def for_own_lists(language: str) -> str | None:
    """A host's list is taken to be in the table's language, if that has plurals at all."""
    return language if language in _ENDINGS else None


def has_plural(typed: set[Phrase], meant: set[Phrase], language: str | None) -> bool:
    """Whether one of `typed` is the plural of one of `meant`. Spaces do not count."""
    texts = {"".join(phrase) for phrase in typed}
    languages = languages_for(language)
    return any("" in _after(singular, texts, each) for singular in meant for each in languages)


def has_singular(typed: set[Phrase], meant: set[Phrase], language: str | None) -> bool:
    return language not in _ONLY_A_GUESS_IS_PLURAL and has_plural(meant, typed, language)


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
    return {re.sub(ending, plural, word, count=1) for ending, plural in _ENDINGS[language]} - {word}
