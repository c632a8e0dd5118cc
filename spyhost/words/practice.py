"""The clues that each word of the practice theme carries. They are all that a stand-in knows."""

from collections.abc import Mapping
from functools import cache

from spyhost.words import bank

THEME = "practice"


@cache
def clues(language: str) -> Mapping[str, tuple[str, ...]]:
    """By word. Sorted, so that their order does not tell which also fit the other word."""
    import tomllib  # few parties need it, and all would wait for it at the start

    file = bank.FOLDER / language / f"{THEME}.toml"
    listed = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    return {word: tuple(sorted(its_clues)) for word, its_clues in listed.items()}
