"""The two files of a language: its written clues, and the vectors that are built from them."""

from collections.abc import Sequence
from itertools import chain, product
from math import dist, hypot, log2
from pathlib import Path
from typing import NamedTuple

import msgspec

from spyhost.words import bank

DIMENSIONS = 128
NEAR_TERMS = 10  # kept for each term
NEAREST = 15  # the greatest `nearness`. With so few values it deflates well.

Tiers = tuple[tuple[str, ...], ...]  # a word's vague, middling and telling clues


class Stored(msgspec.Struct, frozen=True):
    """A term is known by its place in `terms`, and a word by its place in `words`."""

    terms: list[str] = []  # sorted
    term_vectors: bytes = b""
    weights: bytes = b""  # from 0 for "the" to 255 for a rare term
    near: bytes = b""  # for each term, the closest terms of the written clues
    nearness: bytes = b""  # how close each of those is
    familiarity: bytes = b""  # in English, how close each term is to the closest word, up to 255
    words: list[str] = []
    word_vectors: bytes = b""
    word_terms: list[bytes] = []  # the terms of each word and of its clues


class Vector(NamedTuple):
    components: tuple[float, ...]
    length: float

    def cosine(self, unit: Sequence[float]) -> float:
        """By way of the distance, which Python works out several times sooner than a product."""
        return (1 + self.length**2 - dist(self.components, unit) ** 2) / (2 * self.length)


class Coding:
    """Packed vectors: each component has one of a few values, and several share a byte."""

    def __init__(self, deviations: Sequence[float]) -> None:
        """The values, ascending, in standard deviations of a component of a unit vector."""
        self.values = [each / DIMENSIONS**0.5 for each in deviations]
        self.in_a_byte = 8 // int(log2(len(deviations)))
        self._of_byte = list(product(self.values, repeat=self.in_a_byte))

    def vector_at(self, vectors: bytes, place: int) -> Vector:
        size = DIMENSIONS // self.in_a_byte
        packed = vectors[place * size : (place + 1) * size]
        components = tuple(chain.from_iterable(map(self._of_byte.__getitem__, packed)))
        return Vector(components, hypot(*components))


# Terms are most of the data, so they get 2 bits: the four values that suit a normal distribution.
TERM_CODING = Coding((-1.51, -0.453, 0.453, 1.51))
WORD_CODING = Coding([(code - 7.5) * 0.335 for code in range(16)])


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


def places_in(packed: bytes) -> Sequence[int]:
    """They are little-endian, as every system that spyhost runs on is."""
    return memoryview(packed).cast("H")


def unit(components: Sequence[float]) -> tuple[float, ...]:
    length = hypot(*components) or 1
    return tuple([each / length for each in components])
