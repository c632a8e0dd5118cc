"""The ways in which one text can be read as a row of plain words."""

import re
import unicodedata
from functools import cache

from spyhost.game.word import fold

Phrase = tuple[str, ...]

_AMPERSAND_READINGS = (" and ", " et ", " y ", " und ", " e ", " en ", " dan ", " n ", " ")
_ELIDED = "(?:['`‘’ʼ]| \u0301)"  # the last is ´ once normalised
# Looked for while the accents are still there: "thé vert" has no article.
_ARTICLES = {
    "en": "(?:the|a|an) ",
    "fr": f"(?:le|la|les|un|une|des|du|de la) |(?:de l|l){_ELIDED}",
    "es": "(?:el|la|los|las|un|una|unos|unas) ",
    "de": "(?:der|die|das|ein|eine) ",
    "it": f"(?:il|lo|la|le|gli|un|uno|una) |(?:l|un){_ELIDED}",
    "nl": "(?:het|een) ",
    "pt": "(?:o|a|um|uma) ",
    "ar": r"ال(?=\w\w)",  # joined to the word
}
# These are words of their own in other languages, so they count only where the language is known.
_ARTICLES_AT_HOME = {
    "de": "(?:de[mns]|eine[mnrs]) ",
    "it": f"(?:i|del|dell[aeo]|dei|degli) |dell{_ELIDED}",
    "pt": "(?:os|as|uns|umas) ",
    "id": "(?:si|sang|para|suatu|se(?:buah|ekor|orang|butir|helai|lembar|batang)) ",
}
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
    articles = [each for its, each in _ARTICLES.items() if foreign_too or its == language]
    articles += [each for its, each in _ARTICLES_AT_HOME.items() if its == language]
    return re.compile(rf"^\W*(?:{'|'.join(['the ', *articles])})")


def overlap(these: set[Phrase], those: set[Phrase]) -> bool:
    """Whether one is among both. Spaces do not count."""
    return not set(map("".join, these)).isdisjoint(map("".join, those))


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", _DECORATION.sub("", text)).casefold()
    return _THOUSANDS_SEPARATOR.sub("", " ".join(text.split())).replace("♯", "#")


def _phrases(text: str) -> set[Phrase]:
    texts = {text.replace("&", reading) for reading in _AMPERSAND_READINGS}
    return {tuple(filter(None, map(fold, _split(each)))) for each in texts} - {()}


def _split(text: str) -> list[str]:
    text = _APOSTROPHE.sub("", text)
    kept = {found.start() for found in _MEANINGFUL.finditer(text)}
    spaced = "".join(
        " " if unicodedata.category(character).startswith("P") and index not in kept else character
        for index, character in enumerate(text)
    )
    return spaced.replace(",", ".").split()
