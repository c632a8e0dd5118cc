"""What a word and its meaning say, without their articles and notes."""

import re
from functools import cache, lru_cache

from spyhost.game.word import fold
from spyhost.words import languages
from spyhost.words.guessing import forms, plurals, scripts
from spyhost.words.guessing.phrasing import Phrase, without_note

_BETWEEN_SENSES = re.compile("[,;/，、；،]| or ")
_TOKEN = re.compile(r"[\u3400-\u9fff]|[^\W\u3400-\u9fff]+")
_LONGEST_SENSE = 3  # in words. A definition with a longer part is not a list of translations.


def article_and_rest(text: str) -> tuple[str, str]:
    text = without_note(text).lower().strip(" .!?。").replace("’", "'")
    found = _article().match(text)
    return (found[0].strip(), text[found.end() :]) if found else ("", text)


def bare(text: str) -> str:
    """The same for "The cat (animal)" and "a cat"."""
    return fold(article_and_rest(text)[1])


def senses_of(meaning: str) -> set[str]:
    """Each translation of "a car, an automobile", or a definition as a whole."""
    parts = _BETWEEN_SENSES.split(without_note(meaning))
    is_a_list = all(len(part.split()) <= _LONGEST_SENSE for part in parts)
    return set(map(bare, parts if is_a_list else [meaning])) - {""}


def terms_of(text: str) -> set[str]:
    return set(_TOKEN.findall(article_and_rest(text)[1]))


def is_a_form_of(text: str, word: str, language: str | None) -> bool:
    """Whether it is that word in another script or number, by the guess judge's quicker rules."""
    typed, meant = _phrase(text), _phrase(word)
    if "".join(typed) == "".join(meant) or plurals.has_plural({typed}, {meant}, language):
        return True
    is_near = len(meant) == 1 and "".join(typed)[:1] == meant[0][:1]
    return is_near and article_and_rest(text)[1] in forms.of(article_and_rest(word)[1], language)


@lru_cache(maxsize=4)
def _phrase(text: str) -> Phrase:
    terms = _TOKEN.findall(article_and_rest(text)[1].replace("'", ""))
    return tuple(scripts.plainest(fold(each)) for each in terms)


@cache
def _article() -> re.Pattern[str]:
    """The "to" of an English verb counts as one."""
    articles = {"to", "a", "an", *(it for each in languages.every() for it in each.articles)}
    patterns = (each if each.endswith("'") else f"{each} " for each in sorted(articles))
    return re.compile(f"(?:{'|'.join(patterns)})(?=.)")
