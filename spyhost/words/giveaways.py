"""Whether a typed clue holds its author's word."""

import re
import unicodedata

from spyhost.game.word import Word
from spyhost.words import number, scripts
from spyhost.words.habits import either_way
from spyhost.words.phrasing import Phrase, as_written, overlap, without_extras

# Thai, Lao, Khmer, kana, Chinese and Korean, in which no space says where a word ends.
# Such wide ranges take milliseconds to compile, so that waits for their first use.
_UNSPACED = (
    "[\u0e00-\u0eff\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003ffff]"
)
_ARABIC_ARTICLE = re.compile("^(?:[وبفك]?ال|لل)(?=..)")  # with what is joined in front of it
_KANA = re.compile("[\u3040-\u30ff]+")
_HANGUL = "[\uac00-\ud7af]"
_APOSTROPHES = "'`‘’ʼ"


def holds_word(clue: str, word: Word, language: str | None) -> bool:
    """As a word, spelt in any way that a guess may be. "Teapot" does not hold Tea."""
    spellings = {word.text, *word.also}
    short = {each for each in spellings if _is_part_of_many_words(each, word)}
    clues = either_way([clue], language)
    whole_words = {phrase for each in clues for phrase in as_written(each)}
    if language == "ar":
        whole_words |= {tuple(_ARABIC_ARTICLE.sub("", w) for w in each) for each in whole_words}
    pieces = whole_words | {phrase for each in clues for phrase in as_written(_spaced_out(each))}
    return _holds(pieces, spellings - short, language) or _holds(whole_words, short, language)


def _is_part_of_many_words(spelling: str, word: Word) -> bool:
    """One syllable, or the two of a reading such as たい for 鯛."""
    most = 1 if spelling == word.text else 2
    return bool(
        re.fullmatch(_HANGUL, spelling) or (_KANA.fullmatch(spelling) and len(spelling) <= most)
    )


def _holds(written: set[Phrase], spellings: set[str], language: str | None) -> bool:
    texts = either_way(spellings, language)
    meant = {each for text in texts for each in as_written(text) | without_extras(text, language)}
    meant, runs = scripts.in_common_script(meant), _runs(scripts.in_common_script(written))
    return overlap(runs, meant) or number.differ_in_number(runs, meant, language)


def _spaced_out(clue: str) -> str:
    """For a word that touches something else: l'eau, tea🍵, 喝tea."""
    return "".join(f" {each} " if _stands_alone(each) else each for each in clue)


def _stands_alone(character: str) -> bool:
    is_symbol = unicodedata.category(character).startswith("S") or character in "#@%"
    return is_symbol or character in _APOSTROPHES or bool(re.match(_UNSPACED, character))


def _runs(phrases: set[Phrase]) -> set[Phrase]:
    """Every stretch of words that stand side by side."""
    return {
        phrase[start:end]
        for phrase in phrases
        for start in range(len(phrase))
        for end in range(start + 1, len(phrase) + 1)
    }
