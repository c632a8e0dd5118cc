"""What the words themselves say about a list. The bundled banks serve as its dictionary."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Literal

from spyhost.game.word import fold
from spyhost.words import bank
from spyhost.words.reader.names import ARTICLES
from spyhost.words.reader.rows import mostly

Cells = list[list[str]]  # a word and what follows it, row by row

_ROWS_JUDGED = 200
_THEMES_OF_LIKE_THINGS = ("animals", "food", "jobs", "movies", "music", "sport")
_PART = re.compile(r"[\u3400-\u9fff]|\w{3,}")


def is_known(text: str) -> bool:
    return bool(_known("languages", text))


def is_a_bank_pair(cells: list[str]) -> bool:
    return len(cells) == 2 and _key(cells[1]) in _known("partners", cells[0])


def are_similar(rows: Cells) -> bool:
    """Half of the rows hold things of one sort, or a quarter hold pairs of a bank."""
    scores = [min(_likenesses(*row), default=0) for row in rows[:_ROWS_JUDGED]]
    return sum(scores) >= len(scores) / 2


def are_hints(rows: Cells) -> bool:
    """In half of the rows, a bank has one of the later cells as a clue to the first."""
    rows = rows[:_ROWS_JUDGED]
    return sum(-1 in _likenesses(*row) for row in rows) >= len(rows) / 2


def are_translations(rows: Cells, *, surely: bool = False) -> bool:
    """The first two columns differ in script or language, or only one of them has articles.

    Names do so too, as in "KFC, 麦当劳" or "The Beatles, Queen", so `surely` takes plain nouns.
    """
    pairs = [row[:2] for row in rows[:_ROWS_JUDGED]]
    if surely and not mostly(any(map(_is_in_small_letters, pair)) for pair in pairs):
        return False
    sides = list(zip(*pairs, strict=True))
    fewer, more = sorted(sum(map(_has_article, side)) / len(pairs) for side in sides)
    left, right = (Counter(code for x in side for code in _known("languages", x)) for side in sides)
    leads = [max(lead.values(), default=0) for lead in (left - right, right - left)]
    return (
        mostly(len({*map(_script, pair)} - {""}) == 2 for pair in pairs)
        or (fewer < 0.25 and more >= 0.75)
        or min(leads) >= max(2, len(pairs) / 4)
    )


def _likenesses(word: str, *others: str) -> Iterator[int]:
    """2 for its partner in a bank, -1 for a clue to it, and 1 for a word that shares a trait."""
    clues, themes = _known("clues", word), _known("themes", word)
    parts = set(_PART.findall(word.lower())) - ARTICLES  # Spider-Man and Ant-Man share one.
    for other in (each for each in others if each != word):  # "lion, lion" is a translation.
        shared = clues & _known("clues", other) or themes & _known("themes", other)
        is_alike = bool(shared or parts.intersection(_PART.findall(other.lower())))
        yield 2 if is_a_bank_pair([word, other]) else -1 if _key(other) in clues else is_alike


def _is_in_small_letters(text: str) -> bool:
    """Like "owl", "die Eule" or "La chouette"."""
    return text.islower() or (_has_article(text) and (text[0].islower() or text[1:].islower()))


def _has_article(text: str) -> bool:
    first, _, rest = text.lower().partition(" ")
    return (bool(rest) and first in ARTICLES) or first.startswith(("l'", "l’"))


def _script(text: str) -> str:
    name = unicodedata.name(next(filter(str.isalpha, reversed(text)), "\0"), "")  # not the T of T恤
    return re.sub("(HIRAGANA|KATAKANA|IDEOGRAPHIC).*", "CJK", name.partition(" ")[0])


def _key(text: str) -> str:
    """The folded word, without an article or a remark as in "Queen (band)"."""
    text = re.sub(" ?[(（].*", "", text)
    return fold(re.sub(r"^\w+[ '’]", "", text) if _has_article(text) else text)


def _known(fact: Literal["languages", "partners", "clues", "themes"], text: str) -> set[str]:
    return _facts().get((fact, _key(text[:100])), set())


@cache
def _facts() -> dict[tuple[str, str], set[str]]:
    facts: dict[tuple[str, str], set[str]] = defaultdict(set)
    for language in bank.languages():
        for theme, entries in bank.themes(language).items():
            for entry in entries:
                clues = {clue.lower().replace(" ", "") for clue in entry.shared_clues}
                for key in (keys := {_key(word.text) for word in entry.words}):
                    facts["languages", key].add(language)
                    facts["partners", key] |= keys - {key}
                    facts["clues", key] |= clues
                    if theme in _THEMES_OF_LIKE_THINGS:
                        facts["themes", key].add(f"{language} {theme}")
    return facts
