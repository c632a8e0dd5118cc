"""What people may type: names, clues and guesses."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from spyhost.game.refusal import ErrorCode, Refused
from spyhost.game.word import MAX_WORD_LENGTH, fold
from spyhost.words import scripts

MAX_NAME_LENGTH = 20
MAX_CLUE_LENGTH = 40
MAX_FILE_NAME_LENGTH = 255
MAX_MARKS_ON_A_LETTER = 3  # Hebrew, Tibetan and the Indic scripts can need that many

_CONTROLS_AND_OVERRIDES = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u206f\ud800-\udfff]")
# Fillers and the empty Braille cell are letters or symbols to Unicode, and draw nothing.
_DRAWS_NOTHING = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
# Phones know emoji that are newer than Python's Unicode tables.
_EMOJI_BLOCKS = re.compile("[\U0001f000-\U0001faff]")


def checked_name(text: str) -> str:
    return _checked(text, MAX_NAME_LENGTH, "bad_name")


def checked_clue(text: str) -> str:
    return _checked(text, MAX_CLUE_LENGTH, "bad_message")


def checked_guess(text: str) -> str:
    return _checked(text, MAX_WORD_LENGTH, "bad_message")


def checked_list_name(text: str) -> str:
    return _checked(text, MAX_FILE_NAME_LENGTH, "bad_name")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for the ways in which people type one name."""
    folded = scripts.plainest(fold(_DRAWS_NOTHING.sub("", name)))
    return "".join(c for c in folded if unicodedata.category(c)[0] != "P") or folded or name


def code_as_typed(text: str) -> str:
    """A table's code without the spaces and wide letters that a keyboard may add."""
    return "".join(unicodedata.normalize("NFKC", text).split()).upper()


def _checked(text: str, longest: int, code: ErrorCode) -> str:
    text = text.strip()
    if len(text) > longest or _CONTROLS_AND_OVERRIDES.search(text) or not _is_visible(text):
        raise Refused(code)
    return "".join(_without_towers(text))


def _without_towers(text: str) -> Iterator[str]:
    """Marks stack up, over whatever stands above the text."""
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
    drawn = _DRAWS_NOTHING.sub("", text)
    return any(unicodedata.category(c)[0] in "LNPS" or _EMOJI_BLOCKS.match(c) for c in drawn)
