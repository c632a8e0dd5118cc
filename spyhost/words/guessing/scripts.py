"""Letters that are the same whichever way they are written: Chinese, kana and Arabic."""

from functools import cache
from pathlib import Path

from spyhost.words.guessing.phrasing import Phrase
from spyhost.words.guessing.spelling import KATAKANA_AS_HIRAGANA

# Two lines of characters: each of the first is a form of the one below it.
CHINESE_FORMS = Path(__file__).parents[2] / "data" / "chinese-characters.txt"

_TATWEEL = "\u0640"
# A hamza is either left off its seat, or put on another.
_SEAT_ALONE = str.maketrans("أإآٱؤئ", "ااااوي", _TATWEEL)
_HAMZA_ALONE = str.maketrans("أإؤئ", "ءءءء", _TATWEEL)


def in_common_script(phrases: set[Phrase]) -> set[Phrase]:
    """Two ways to write one word have one of these in common. They are not fit to be shown."""
    return {
        tuple(_one_form(word).translate(hamza) for word in phrase)
        for phrase in phrases
        for hamza in (_SEAT_ALONE, _HAMZA_ALONE)
    }


def plainest(text: str) -> str:
    """As `in_common_script`, where one form has to do."""
    return _one_form(text).translate(_SEAT_ALONE)


def prepare(text: str) -> None:
    if _has_chinese(text):
        _chinese_characters()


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
    """Each character to one that stands for all its forms.

    Converting whole words would not do: a converter picks one form, and people type any.
    """
    return str.maketrans(*CHINESE_FORMS.read_text(encoding="utf-8").split())
