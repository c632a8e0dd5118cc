"""The clues that each word of the practice theme carries. Computer players know no others."""

from collections.abc import Mapping
from functools import cache

import msgspec

from spyhost.words import bank

THEME = "practice"


@cache
def clues(language: str) -> Mapping[str, tuple[str, ...]]:
    """Each word's clues. They are sorted, so that their order does not tell which are shared."""
    file = bank.FOLDER / language / f"{THEME}.toml"
    listed = msgspec.toml.decode(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    return {word: tuple(sorted(its_clues)) for word, its_clues in listed.items()}
