"""The ways in which one text can be read as a row of plain words."""

import re
import unicodedata

from spyhost.game.word import fold

Phrase = tuple[str, ...]

_AMPERSAND_READINGS = (" and ", " et ", " y ", " und ", " e ", " en ", " dan ", " n ", " ")
_ARTICLES = {
    "en": "the|a|an",
    "fr": "le|la|les|un|une|des|du|de la",
    "es": "el|la|los|las|un|una|unos|unas",
    "de": "der|die|das|ein|eine",
    "it": "il|lo|gli|uno",
    "nl": "het|een",
    "pt": "o|um|uma",
}
# Looked for while the accents are still there: "thé vert" has no article.
_LEADING_ARTICLE = re.compile(
    rf"""^\W*(?:
        (?:{"|".join(_ARTICLES.values()).replace(" ", "[ ]")})\s
        | (?:de[ ]l|l|un)(?:['`‘’ʼ]|[ ]\u0301)  # elided; the last is ´ once normalised
        | ال(?=\w\w)  # Arabic joins it to the word
    )""",
    re.VERBOSE,
)
# These are words of their own in other languages, so they count only where the language is known.
_ARTICLES_AT_HOME = {
    "de": re.compile(r"^(?:de[mns]|eine[mnrs]) "),
    "it": re.compile(r"^(?:(?:i|del|dell[aeo]|dei|degli) |dell['’])"),
    "pt": re.compile(r"^(?:os|as|uns|umas) "),
    "id": re.compile(r"^(?:si|sang|para|suatu|se(?:buah|ekor|orang|butir|helai|lembar|batang)) "),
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
    bare = _NOTE.sub(" ", whole)
    texts = {bare, _LEADING_ARTICLE.sub("", whole), _LEADING_ARTICLE.sub("", bare)}
    if article := _ARTICLES_AT_HOME.get(language or ""):
        texts |= {article.sub("", whole), article.sub("", bare)}
    return {phrase for each in texts for phrase in _phrases(each)}


def overlap(these: set[Phrase], those: set[Phrase]) -> bool:
    """Whether one is among both. Spaces do not count."""
    return not set(map("".join, these)).isdisjoint(map("".join, those))


def _normalised(text: str) -> str:
    text = unicodedata.normalize("NFKC", _DECORATION.sub("", text)).casefold()
    return _THOUSANDS_SEPARATOR.sub("", " ".join(text.split())).replace("♯", "#")


def _phrases(text: str) -> set[Phrase]:
    phrases = {_words(text.replace("&", reading)) for reading in _AMPERSAND_READINGS}
    return phrases - {()}


def _words(text: str) -> Phrase:
    text = _APOSTROPHE.sub("", text)
    kept = {found.start() for found in _MEANINGFUL.finditer(text)}
    spaced = "".join(
        " " if unicodedata.category(character).startswith("P") and index not in kept else character
        for index, character in enumerate(text)
    )
    words = map(fold, spaced.replace(",", ".").split())
    return tuple(word for word in words if word)
