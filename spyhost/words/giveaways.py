"""Whether a typed clue holds its author's word."""

import re
import unicodedata

from spyhost.game.word import Word
from spyhost.words import number, scripts
from spyhost.words.habits import either_way
from spyhost.words.phrasing import Phrase, as_written, without_extras

# Thai, Lao, Khmer, kana, Chinese and Korean, in which no space says where a word ends.
_UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff]"
)
_ARABIC_ARTICLE = re.compile("^(?:[وبفك]?ال|لل)(?=..)")  # with what is joined in front of it
_APOSTROPHES = "'`‘’ʼ"


def holds_word(clue: str, word: Word, language: str | None) -> bool:
    """As a word, spelt in any way that a guess may be. "Teapot" does not hold Tea."""
    spellings, clues = either_way([word.text, *word.also], language), either_way([clue], language)
    meant = {p for each in spellings for p in as_written(each) | without_extras(each, language)}
    meant = scripts.in_common_script(meant)
    written = {p for each in clues for p in as_written(each) | as_written(_spaced_out(each))}
    if language == "ar":
        written |= {tuple(_ARABIC_ARTICLE.sub("", each) for each in phrase) for phrase in written}
    runs = _runs(scripts.in_common_script(written))
    said = {"".join(run) for run in runs}
    for text in map("".join, meant):
        if text in said or (_UNSPACED.search(text) and any(text in each for each in said)):
            return True
    return number.differ_in_number(runs, meant, language)


def _spaced_out(clue: str) -> str:
    """For a word that touches something else: l'eau, tea🍵, 喝tea."""
    return "".join(f" {each} " if _stands_alone(each) else each for each in clue)


def _stands_alone(character: str) -> bool:
    is_symbol = unicodedata.category(character).startswith("S") or character in "#@%"
    return is_symbol or character in _APOSTROPHES or _UNSPACED.match(character) is not None


def _runs(phrases: set[Phrase]) -> set[Phrase]:
    """Every stretch of words that stand side by side."""
    return {
        phrase[start:end]
        for phrase in phrases
        for start in range(len(phrase))
        for end in range(start + 1, len(phrase) + 1)
    }
