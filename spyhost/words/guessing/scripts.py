"""Other ways to write a word: Chinese characters, kana, the hamza, and habits like "oe" for ö."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from spyhost.words import languages
from spyhost.words.guessing.phrasing import Phrase

# The file has two lines. Each character of the first is a form of the one below it.
CHINESE_FORMS = Path(__file__).parents[2] / "data" / "chinese-characters.txt"
KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in (*range(0x30A1, 0x30F7), 0x30FD, 0x30FE)}

_CONFUSABLES = CHINESE_FORMS.with_name("confusables.txt")
_TATWEEL = "\u0640"
# People either leave a hamza off the letter that carries it, or put it on another letter.
_WITHOUT_HAMZA = str.maketrans("أإآٱؤئ", "ااااوي", _TATWEEL)
_WITHOUT_CARRIER = str.maketrans("أإؤئ", "ءءءء", _TATWEEL)


def with_respelling(text: str, language: str | None) -> set[str]:
    """The text, and a form that all ways to type it share. That form is not fit to be shown."""
    rules = languages.get(language).spellings
    if not rules:
        return {text}
    respelt = unicodedata.normalize("NFKC", text).casefold().translate(KATAKANA_AS_HIRAGANA)
    for pattern, replacement in rules:
        respelt = re.sub(pattern, replacement, respelt)
    return {text, respelt}


def in_common_script(phrases: set[Phrase]) -> set[Phrase]:
    """Two ways to write one word have one of these in common. They are not fit to be shown."""
    return {
        tuple(_one_form(word).translate(hamza) for word in phrase)
        for phrase in phrases
        for hamza in (_WITHOUT_HAMZA, _WITHOUT_CARRIER)
    }


def plainest(text: str) -> str:
    """Like `in_common_script`, for a caller that needs a single form."""
    return _one_form(text).translate(_WITHOUT_HAMZA)


def prepare(text: str) -> None:
    if _has_chinese(text):
        _chinese_characters()


@cache
def prototypes() -> dict[int, str]:
    """For each character that Unicode lists as confusable, what it looks like."""
    lines = _CONFUSABLES.read_text(encoding="utf-8").splitlines()
    rows = (line.split(";") for line in lines if not line.startswith("#"))
    return {
        int(source, 16): "".join(chr(int(code, 16)) for code in target.split())
        for source, target in rows
    }


def _has_chinese(text: str) -> bool:
    # A regular expression with ranges this wide takes milliseconds to compile.
    return any(
        "\u3400" <= each <= "\u9fff" or "\U00020000" <= each <= "\U0003ffff" for each in text
    )


def _one_form(word: str) -> str:
    if _has_chinese(word):
        word = word.translate(_chinese_characters())
    return word.translate(KATAKANA_AS_HIRAGANA)


@cache
def _chinese_characters() -> dict[int, int]:
    """Maps each character to one that stands for all its forms.

    Converting whole words would not do: a converter picks one form, and people type any.
    """
    return str.maketrans(*CHINESE_FORMS.read_text(encoding="utf-8").split())
