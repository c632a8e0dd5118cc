"""The ways in which one text can be read as a row of plain words."""

import re
import unicodedata
from functools import cache

from spyhost.game.word import fold
from spyhost.words import languages

Phrase = tuple[str, ...]

_ELISION = "(?:['`‘’ʼ]| \u0301)"  # the last is ´ once normalised
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|【[^【】]*】")
_DECORATION = re.compile("[©®™~～]")
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d)[.,](?=\d{3}(?!\d))")
# Punctuation that makes another word: C#, 100%, 3.14, 1/2.
_MEANINGFUL = re.compile(r"#(?!\w)|[%@]|(?<=\d)[.,/:](?=\d)")
_APOSTROPHE = re.compile("['‘’]")


def as_written(text: str) -> set[Phrase]:
    """Whatever the capitals, accents and punctuation."""
    return _phrases(_normalised(text))


def without_extras(text: str, language: str | None) -> set[Phrase]:
    """The same without a bracketed note, a leading article, or both."""
    whole = _normalised(text)
    bare, article = _NOTE.sub(" ", whole), _leading_article(text, language)
    texts = {bare, article.sub("", whole), article.sub("", bare)}
    return {phrase for each in texts for phrase in _phrases(each)}


def spelt(text: str) -> str:
    """Without capitals and punctuation, but with the accents that tell Küchen from Kuchen."""
    words = _split(_normalised(text))
    return " ".join(filter(None, map(_with_latin_accents, words)))


def headword(text: str, language: str | None) -> str:
    """As `spelt`, and without a note or an article: what a dictionary would list."""
    bare = _NOTE.sub(" ", _normalised(text))
    return spelt(_leading_article(text, language).sub("", bare))


def without_ligatures(word: str) -> str:
    return word.replace("œ", "oe").replace("æ", "ae")


def _with_latin_accents(word: str) -> str:
    folded = fold(word)
    return without_ligatures(word) if folded.isascii() and word.isalpha() else folded


def _leading_article(text: str, language: str | None) -> re.Pattern[str]:
    """That of another language is part of a name, as in Die Hard, but not of "le frigo"."""
    is_a_name = sum(word[0].isupper() for word in text.split()[:2]) == 2
    return _articles(language, foreign_too=language is None or not is_a_name)


@cache
def _articles(language: str | None, *, foreign_too: bool) -> re.Pattern[str]:
    own = languages.get(language)
    articles = {"the", *own.articles, *own.ambiguous_articles}
    if foreign_too:
        articles.update(*(each.articles for each in languages.every()))
    patterns = map(_article_pattern, sorted(articles, key=len, reverse=True))
    return re.compile(rf"^\W*(?:{'|'.join(patterns)})")


def _article_pattern(article: str) -> str:
    """It is looked for while the accents are still there, because "thé vert" has no article."""
    if article.endswith("'"):
        return article[:-1] + _ELISION
    if article.endswith("-"):
        return article[:-1] + r"(?=\w\w)"
    return f"{article} "


def overlap(these: set[Phrase], those: set[Phrase]) -> bool:
    """Whether one is among both. Spaces do not count."""
    return not set(map("".join, these)).isdisjoint(map("".join, those))


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", _DECORATION.sub("", text)).casefold()
    return _THOUSANDS_SEPARATOR.sub("", " ".join(text.split())).replace("♯", "#")


def _phrases(text: str) -> set[Phrase]:
    texts = {text.replace("&", " ")}
    if "&" in text:
        texts |= {
            text.replace("&", f" {it} ") for each in languages.every() for it in each.ampersand
        }
    return {tuple(filter(None, map(fold, _split(each)))) for each in texts} - {()}


def _split(text: str) -> list[str]:
    text = _APOSTROPHE.sub("", text)
    kept = {found.start() for found in _MEANINGFUL.finditer(text)}
    spaced = "".join(
        " " if unicodedata.category(character).startswith("P") and index not in kept else character
        for index, character in enumerate(text)
    )
    return spaced.replace(",", ".").split()
