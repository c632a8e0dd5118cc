"""What people may type: names and guesses."""

import re
import unicodedata

from spyhost.game.refusal import ErrorCode, Refused
from spyhost.game.word import MAX_WORD_LENGTH

MAX_NAME_LENGTH = 20
MAX_FILE_NAME_LENGTH = 255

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


def checked_guess(text: str) -> str:
    return _checked(text, MAX_WORD_LENGTH, "bad_message")


def checked_list_name(text: str) -> str:
    return _checked(text, MAX_FILE_NAME_LENGTH, "bad_name")


def name_key(name: str) -> str:
    """Equal for two names that differ only in case or in what cannot be seen."""
    folded = _DRAWS_NOTHING.sub("", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())


def _checked(text: str, longest: int, code: ErrorCode) -> str:
    text = text.strip()
    if len(text) > longest or _CONTROLS_AND_OVERRIDES.search(text) or not _is_visible(text):
        raise Refused(code)
    return text


def _is_visible(text: str) -> bool:
    drawn = _DRAWS_NOTHING.sub("", text)
    return any(unicodedata.category(c)[0] in "LNPS" or _EMOJI_BLOCKS.match(c) for c in drawn)
