"""When two names are the same, or could be taken for each other."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from spyhost.game.word import fold
from spyhost.party.typed_text import MAX_NAME_LENGTH, without_blanks
from spyhost.words.guessing import scripts

_PLACEHOLDER = re.compile(r"\D+\d\d?")


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Equal for the ways in which people type one name."""
    folded = scripts.plainest(fold(without_blanks(name)))
    return "".join(c for c in folded if unicodedata.category(c)[0] != "P") or folded or name


def look_alike(name: str, other: str) -> bool:
    return any(one == two for one, two in zip(_skeletons(name), _skeletons(other), strict=True))


def is_placeholder(name: str) -> bool:
    """Like "Player 3", in any language."""
    return _PLACEHOLDER.fullmatch(name) is not None


def numbered(name: str, is_taken: Callable[[str], object]) -> str:
    """A class can have two Anas, and the second is then Ana 2."""
    free, number = name, 1
    while is_taken(free):
        number += 1
        free = f"{name[: MAX_NAME_LENGTH - 3]} {number}"
    return free


@lru_cache(maxsize=1024)
def _skeletons(name: str) -> tuple[str, str]:
    """One without capitals, one with them: BiII looks like Bill, but Ian not like Lan."""
    letters = unicodedata.normalize("NFKD", without_blanks(name))
    with_capitals = "".join(c for c in letters if not _is_easily_missed(c))
    return _skeleton(name_key(name)), _skeleton(with_capitals or name)


def _is_easily_missed(character: str) -> bool:
    is_accent = "\u0300" <= character <= "\u036f" and character != "\u0306"  # й is not и
    return is_accent or unicodedata.category(character).startswith(("Z", "P", "Cf"))


def _skeleton(text: str) -> str:
    """As Unicode Technical Standard 39 defines it."""
    return unicodedata.normalize(
        "NFD", unicodedata.normalize("NFD", text).translate(scripts.prototypes())
    )
