"""The two files of a language: its written clues, and the vectors that are built from them."""

from collections.abc import Sequence
from math import dist, hypot
from pathlib import Path
from typing import NamedTuple

import msgspec

from spyhost.words import bank

DIMENSIONS = 128
VECTOR_BYTES = DIMENSIONS // 2
STEP = 0.335 / DIMENSIONS**0.5  # between two of the 16 values of a component
NEAR_TERMS = 10  # kept for each term

Tiers = tuple[tuple[str, ...], ...]  # a word's vague, middling and telling clues

_VALUES = [(code - 7.5) * STEP for code in range(16)]
_HIGH = bytes(code >> 4 for code in range(256))
_LOW = bytes(code & 15 for code in range(256))


class Stored(msgspec.Struct, frozen=True):
    """A term is known by its place in `terms`, and a word by its place in `words`."""

    terms: list[str] = []  # sorted
    term_vectors: bytes = b""
    weights: bytes = b""  # from 0 for "the" to 255 for a rare term
    near: bytes = b""  # for each term, the closest terms of the written clues
    nearness: bytes = b""  # how close each of those is, up to 255
    familiarity: bytes = b""  # how close each term is to the closest word, up to 255
    words: list[str] = []
    word_vectors: bytes = b""
    word_terms: list[bytes] = []  # the terms of each word and of its clues


class Vector(NamedTuple):
    components: tuple[float, ...]
    length: float

    def cosine(self, unit: Sequence[float]) -> float:
        """By way of the distance, which Python works out several times sooner than a product."""
        return (1 + self.length**2 - dist(self.components, unit) ** 2) / (2 * self.length)


def clues_file(language: str) -> Path:
    return bank.FOLDER / language / "clues.tsv"


def vectors_file(language: str) -> Path:
    return Path(__file__).parents[2] / "data" / "meaning" / f"{language}.msgpack"


def read_vectors(language: str) -> Stored:
    """A language that has none knows nothing."""
    file = vectors_file(language)
    return msgspec.msgpack.decode(file.read_bytes(), type=Stored) if file.is_file() else Stored()


def read_clues(language: str) -> dict[str, str]:
    """Each word's row, for `tiers_of`. Split rows would take four times the memory."""
    file = clues_file(language)
    _, *rows = file.read_text(encoding="utf-8-sig").splitlines() if file.is_file() else [""]
    return {word: clues for word, _, clues in (row.partition("\t") for row in rows)}


def tiers_of(row: str) -> Tiers:
    return tuple(tuple(filter(None, cell.split("|"))) for cell in row.split("\t"))


def vector_at(vectors: bytes, place: int) -> Vector:
    packed = vectors[place * VECTOR_BYTES : (place + 1) * VECTOR_BYTES]
    components = tuple([_VALUES[code] for code in packed.translate(_HIGH) + packed.translate(_LOW)])
    return Vector(components, hypot(*components))


def places_in(packed: bytes) -> Sequence[int]:
    """They are little-endian, as every system that spyhost runs on is."""
    return memoryview(packed).cast("H")


def unit(components: Sequence[float]) -> tuple[float, ...]:
    length = hypot(*components) or 1
    return tuple([each / length for each in components])
