"""Whether a typed clue holds its author's word."""

import re
import unicodedata

from spyhost.game.word import Word
from spyhost.words import languages
from spyhost.words.guessing import forms, scripts
from spyhost.words.guessing.guesses import has_other_number, variants
from spyhost.words.guessing.phrasing import Phrase, as_written, headword, overlap, with_accents

_HANGUL = range(0xAC00, 0xD7B0)
# In Thai, Lao, Khmer, kana, Chinese and Korean, no space says where a word ends.
# A regular expression with ranges this wide would take milliseconds to compile.
_UNSPACED = (
    *(range(0x0E00, 0x0F00), range(0x1780, 0x1800), range(0x3040, 0x3100)),
    *(range(0x3400, 0xA000), _HANGUL, range(0x20000, 0x40000)),
)
_KANA = re.compile("[\u3040-\u30ff]+")
_WORD = re.compile(r"[\w\u0300-\u036f\u064b-\u0652]+")  # with its accents and vowel points
_APOSTROPHES = "'`‘’ʼ"


def holds_word(clue: str, word: Word, language: str | None) -> bool:
    """It may be spelt in any way that a guess may be, but "teapot" does not hold Tea."""
    # The first check is seldom true, which saves looking up every word of the clue in the second.
    return any(
        _holds(clue, spelling, word, language)
        and _holds(_without_look_alikes(clue, spelling, language), spelling, word, language)
        for spelling in {word.text, *word.also}
    )


def _holds(clue: str, spelling: str, word: Word, language: str | None) -> bool:
    clues = scripts.with_respelling(clue, language)
    written = {phrase for each in clues for phrase in as_written(each)}
    if prefixes := languages.get(language).prefixes:
        prefix = re.compile(f"^(?:{prefixes})(?=..)")
        written |= {tuple(prefix.sub("", each) for each in phrase) for phrase in written}
    if not _is_part_of_many_words(spelling, word):
        written |= {phrase for each in clues for phrase in as_written(_spaced_out(each))}
    runs = _runs(scripts.in_common_script(written))
    return overlap(runs, variants(spelling, language)) or has_other_number(runs, spelling, language)


def _without_look_alikes(clue: str, spelling: str, language: str | None) -> str:
    """Küche is not a form of Kuchen. A placeholder replaces it, to keep its neighbours apart."""
    meant = headword(spelling, language)

    def unless_another_word(found: re.Match[str]) -> str:
        typed = {with_accents(found[0]), headword(found[0], language)}
        return "\ufffc" if forms.is_another_word(typed, meant, language) else found[0]

    return clue if " " in meant else _WORD.sub(unless_another_word, clue)


def _is_part_of_many_words(spelling: str, word: Word) -> bool:
    """True of one Japanese or Korean syllable, and of a two-kana spelling like たい for 鯛."""
    bare = headword(spelling, None)
    if _KANA.fullmatch(bare):
        return len(bare) <= (1 if spelling == word.text else 2)
    return len(bare) == 1 and ord(bare) in _HANGUL


def _spaced_out(clue: str) -> str:
    """Adds spaces where a word may end without one, as in l'eau, tea🍵 and 喝tea."""
    return "".join(f" {each} " if _stands_alone(each) else each for each in clue)


def _stands_alone(character: str) -> bool:
    is_symbol = unicodedata.category(character).startswith("S") or character in "#@%"
    is_unspaced = any(ord(character) in script for script in _UNSPACED)
    return is_symbol or is_unspaced or character in _APOSTROPHES


def _runs(phrases: set[Phrase]) -> set[Phrase]:
    """Every stretch of words that stand side by side."""
    return {
        phrase[start:end]
        for phrase in phrases
        for start in range(len(phrase))
        for end in range(start + 1, len(phrase) + 1)
    }
