"""Checking what people type: names, clues, remarks and guesses."""

import re
import unicodedata
from collections.abc import Iterator
from functools import partial

from spyhost.game.refusal import ErrorCode, Refused
from spyhost.game.word import MAX_WORD_LENGTH
from spyhost.wire.classroom import MAX_FILTER_WORD_LENGTH, MAX_FULL_NAME_LENGTH
from spyhost.wire.collection import MAX_TITLE_LENGTH

MAX_NAME_LENGTH = 20
MAX_CLUE_LENGTH = 40
MAX_REMARK_LENGTH = 80
MAX_FILE_NAME_LENGTH = 255
MAX_MARKS_ON_A_LETTER = 3  # Hebrew, Tibetan and the Indic scripts can need that many

_CONTROLS_AND_OVERRIDES = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff]")
# Fillers, the empty Braille cell and the like are letters or symbols, and draw nothing.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\ufffc\U00013441\U00013442\U0001d159\U000e0100-\U000e01ef]"
)
# Phones know emoji that are newer than Python's Unicode tables.
_EMOJI_BLOCKS = re.compile("[\U0001f000-\U0001faff]")


def without_blanks(text: str) -> str:
    return _BLANKS.sub("", text)


def _checked(text: str, longest: int, code: ErrorCode) -> str:
    text = text.strip()
    if len(text) > longest or _CONTROLS_AND_OVERRIDES.search(text) or not _is_visible(text):
        raise Refused(code)
    return "".join(_without_stacked_marks(text))


def _without_stacked_marks(text: str) -> Iterator[str]:
    """A tall stack of combining marks would cover whatever stands above the text."""
    height = 0
    for character in text:
        category = unicodedata.category(character)
        if category in ("Mn", "Me"):
            height += 1
        elif category != "Cf":
            height = 0
        if height <= MAX_MARKS_ON_A_LETTER:
            yield character


def _is_visible(text: str) -> bool:
    text = without_blanks(text)
    return any(unicodedata.category(c)[0] in "LNPS" or _EMOJI_BLOCKS.match(c) for c in text)


checked_name = partial(_checked, longest=MAX_NAME_LENGTH, code="bad_name")
checked_full_name = partial(_checked, longest=MAX_FULL_NAME_LENGTH, code="bad_name")
checked_clue = partial(_checked, longest=MAX_CLUE_LENGTH, code="bad_message")
checked_remark = partial(_checked, longest=MAX_REMARK_LENGTH, code="bad_message")
checked_guess = partial(_checked, longest=MAX_WORD_LENGTH, code="bad_message")
checked_word = partial(_checked, longest=MAX_WORD_LENGTH, code="bad_words")
checked_filter_word = partial(_checked, longest=MAX_FILTER_WORD_LENGTH, code="bad_words")
checked_title = partial(_checked, longest=MAX_TITLE_LENGTH, code="bad_name")
checked_list_name = partial(_checked, longest=MAX_FILE_NAME_LENGTH, code="bad_name")
