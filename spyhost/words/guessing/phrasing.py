"""Turning a text into plain words, without its capitals, punctuation, article or note."""

import re
import unicodedata
from functools import cache

from spyhost.game.word import fold
from spyhost.words import languages

Phrase = tuple[str, ...]  # words that have been through `fold`

_ELISION = "(?:['`‘’ʼ]| \u0301)"  # Normalising turns ´ into a space and an accent.
_NOTE = re.compile(r"[(（][^()（）]*[)）]|[\[［][^\[\]［］]*[\]］]|【[^【】]*】")
_DECORATION = re.compile("[©®™~～]")
_THOUSANDS_SEPARATOR = re.compile(r"(?<=\d)[.,](?=\d{3}(?!\d))")
# This punctuation makes another word, as in C#, 100%, 3.14 and 1/2.
_MEANINGFUL = re.compile(r"#(?!\w)|[%@]|(?<=\d)[.,/:](?=\d)")
_APOSTROPHE = re.compile("['‘’]")


def without_note(text: str) -> str:
    """A note is anything in brackets, as in `Queen (band)` or `金刚（电影）`."""
    return _NOTE.sub(" ", text)


def as_written(text: str) -> set[Phrase]:
    """The words without capitals, accents or punctuation, once for each meaning of an `&`."""
    return _phrases(_normalised(text))


def without_extras(text: str, language: str | None) -> set[Phrase]:
    """Like `as_written`, but without a note, without a leading article, and without both."""
    whole = _normalised(text)
    bare, article = without_note(whole), _leading_article(text, language)
    texts = {bare, article.sub("", whole), article.sub("", bare)}
    return {phrase for each in texts for phrase in _phrases(each)}


def with_accents(text: str) -> str:
    """The text without capitals or punctuation. It keeps the accents that tell Küche from Kuche."""
    words = _split(_normalised(text))
    return " ".join(filter(None, map(_with_latin_accents, words)))


def headword(text: str, language: str | None) -> str:
    """What a dictionary would list: the text `with_accents`, but without a note or an article."""
    bare = without_note(_normalised(text))
    return with_accents(_leading_article(text, language).sub("", bare))


def overlap(these: set[Phrase], those: set[Phrase]) -> bool:
    """Whether the two sets share a phrase. Spaces do not count."""
    return not set(map("".join, these)).isdisjoint(map("".join, those))


def without_ligatures(word: str) -> str:
    return word.replace("œ", "oe").replace("æ", "ae")


def _with_latin_accents(word: str) -> str:
    folded = fold(word)
    return without_ligatures(word) if folded.isascii() and word.isalpha() else folded


def _leading_article(text: str, language: str | None) -> re.Pattern[str]:
    """A foreign article may be dropped from "le frigo", but not from a name such as Die Hard."""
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


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", _DECORATION.sub("", text)).casefold()
    return _THOUSANDS_SEPARATOR.sub("", " ".join(text.split())).replace("♯", "#")


def _phrases(text: str) -> set[Phrase]:
    texts = {text.replace("&", " ")}
    if "&" in text:
        words = (word for each in languages.every() for word in each.ampersand)
        texts |= {text.replace("&", f" {word} ") for word in words}
    return {tuple(filter(None, map(fold, _split(each)))) for each in texts} - {()}


def _split(text: str) -> list[str]:
    text = _APOSTROPHE.sub("", text)
    kept = {found.start() for found in _MEANINGFUL.finditer(text)}
    spaced = "".join(
        " " if unicodedata.category(character).startswith("P") and index not in kept else character
        for index, character in enumerate(text)
    )
    return spaced.replace(",", ".").split()
